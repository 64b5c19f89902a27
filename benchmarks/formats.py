"""CPU time to read one textbook in each format, converters included.

python benchmarks/formats.py $SW2V_DATA/textbooks/astronomy.jsonl.xz
"""

import html
import os
import shutil
import sys
import tempfile
from itertools import islice
from pathlib import Path

import pypandoc

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.faults import Faults
from sw2v.corpus.read import read_files, read_paragraphs

PARAGRAPHS = 1200
WRITERS = {"html": "html", "md": "gfm", "docx": "docx", "odt": "odt", "tex": "latex", "rst": "rst"}


def measure(label: str, files: list[Path]) -> None:
    before = sum(os.times()[:4])
    with Faults() as faults:
        texts = [paragraph.text for paragraph in read_files(files, TextSettings(), faults)]
    seconds = sum(os.times()[:4]) - before
    print(f"{label}\t{sum(len(text.split()) for text in texts):,} words\t{seconds:.2f} s")


def main(book: str) -> None:
    paragraphs = islice(read_paragraphs(book, TextSettings()), PARAGRAPHS)
    page = [f"<p>{html.escape(paragraph.text)}</p>" for paragraph in paragraphs]
    with tempfile.TemporaryDirectory() as folder:
        for suffix, writer in WRITERS.items():
            file = Path(folder, f"book.{suffix}")
            pypandoc.convert_text("\n".join(page), writer, "html", outputfile=file)
            measure(suffix, [file])
        short = Path(folder, "short.docx")
        pypandoc.convert_text("\n".join(page[:20]), "docx", "html", outputfile=short)
        copies = [shutil.copy(short, Path(folder, f"{number}.docx")) for number in range(100)]
        measure("100 short Word files", copies)


if __name__ == "__main__":
    main(sys.argv[1])
