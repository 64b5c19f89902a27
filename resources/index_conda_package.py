"""Print catalogue.conda.toml: where the catalogue's NLTK corpora lie in conda-forge's package.

python resources/index_conda_package.py nltk_data-2022.05.27-ha770c72_0.tar.bz2
"""

import bz2
import sys
import tarfile
from bisect import bisect_left, bisect_right
from collections.abc import Collection
from itertools import accumulate, pairwise
from pathlib import Path

from sw2v.data.catalogue import catalogue
from sw2v.data.conda_forge import unpack_blocks
from sw2v.data.fetch import content_digest

FOLDER = "lib/nltk_data/corpora/"
BLOCK_MARK, END_MARK = 0x314159265359, 0x177245385090

TEMPLATE = """\
# Where NLTK's corpora lie in conda-forge's nltk_data. Written by index_conda_package.py.

package = "{package}"
folder = "{folder}"

# Runs of bzip2 blocks: the first bit, the bit after the last, and the number of unpacked bytes
# before the header of the first file that we need.
stretches = [
{stretches}]

# The SHA-256 of each corpus's file names and contents.
[sha256]
{pins}"""


def bits_of(mark: int, packed: bytes) -> list[int]:
    """Every bit at which a 48-bit mark starts. At each shift it fills five whole bytes."""
    found = []
    for shift in range(8):
        middle, at = (mark << 8 - shift).to_bytes(7)[1:6], 0
        while (at := packed.find(middle, at + 1)) > 0:
            if int.from_bytes(packed[at - 1 : at + 6]) >> 8 - shift & 2**48 - 1 == mark:
                found.append(8 * (at - 1) + shift)
    return sorted(found)


def block_bounds(packed: bytes) -> tuple[list[int], list[int]]:
    """Where each block starts and the last ends: in packed bits, and in unpacked bytes."""
    bits = [*bits_of(BLOCK_MARK, packed), bits_of(END_MARK, packed)[-1]]
    sizes = (
        len(unpack_blocks(packed[start // 8 : end // 8 + 3], start % 8))
        for start, end in pairwise(bits)
    )
    return bits, [0, *accumulate(sizes)]


def index(package: Path, names: Collection[str]) -> str:
    bits, offsets = block_bounds(package.read_bytes())
    corpora: dict[str, dict[str, bytes]] = {name: {} for name in sorted(names)}
    stretches: list[list[int]] = []
    with bz2.open(package) as unpacked, tarfile.open(fileobj=unpacked, mode="r:") as archive:
        for member in archive:
            path = member.name.removeprefix(FOLDER)
            name = path.partition("/")[0]
            if path != member.name and name in corpora and (file := archive.extractfile(member)):
                corpora[name][path] = file.read()
                first = bisect_right(offsets, member.offset) - 1
                end = bits[bisect_left(offsets, member.offset_data + member.size)]
                if stretches and bits[first] <= stretches[-1][1]:
                    stretches[-1][1] = end
                else:
                    stretches.append([bits[first], end, member.offset - offsets[first]])
    if missing := [name for name, files in corpora.items() if not files]:
        sys.exit(f"Error: {package} lacks {', '.join(missing)}.")
    return TEMPLATE.format(
        package=package.name,
        folder=FOLDER,
        stretches="".join(f"    {stretch},\n" for stretch in stretches),
        pins="".join(f'{name} = "{content_digest(files)}"\n' for name, files in corpora.items()),
    )


if __name__ == "__main__":
    wanted = [name for name, entry in catalogue().items() if entry.nltk]
    print(index(Path(sys.argv[1]), wanted), end="")
