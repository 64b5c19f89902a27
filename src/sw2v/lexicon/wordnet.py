"""Princeton WordNet, from NLTK's copy of its database files.

NLTK's reader makes an object of every synset and lemma, which takes many times as long, and
importing it takes half as long as all of this.
"""

import re
import zipfile
import zlib
from collections import Counter

import numpy as np

from sw2v.data.locate import locate
from sw2v.errors import ResourceError
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.lexicon import PARTS_OF_SPEECH, POS_CODES, Inventory

_SUFFIXES = dict(zip(PARTS_OF_SPEECH, ("noun", "verb", "adj", "adv"), strict=False))
_KEY_KINDS = dict(zip("12345", "nvars", strict=True))
_EXAMPLE = re.compile(r'"([^"]*)"')
_FIRST_EXAMPLE = re.compile(r'[;:,] *"')
RELATIONS = {
    "@": "hypernym",
    "~": "hyponym",
    "@i": "instance_hypernym",
    "~i": "instance_hyponym",
    "#m": "holo_member",
    "#s": "holo_substance",
    "#p": "holo_part",
    "%m": "mero_member",
    "%s": "mero_substance",
    "%p": "mero_part",
    ";c": "domain_topic",
    "-c": "has_domain_topic",
    ";r": "domain_region",
    "-r": "has_domain_region",
    ";u": "exemplifies",
    "-u": "is_exemplified_by",
    "=": "attribute",
    "*": "entails",
    ">": "causes",
    "^": "also",
    "$": "verb_group",
    "&": "similar",
    "!": "antonym",
    "+": "derivation",
    "\\": "pertainym",
    "<": "participle",
}
"""Pointer symbols and their names, which are WN-LMF's but for `verb_group`."""

_Senses = dict[str, list[str]]
"""Key, offset, sense number and tag count, by lemma, offset and type of synset run together."""


def read_wordnet() -> Inventory:
    files = _read_database()
    class_names = dict(line.split()[:2] for line in files["lexnames"])
    senses = _read_senses(files["index.sense"])
    numbers = _number_satellites(senses)
    builder = InventoryBuilder()
    pointers: list[str] = []
    pointer_counts = []
    for letter, suffix in _SUFFIXES.items():
        pos = POS_CODES[letter]
        for record in files[f"data.{suffix}"]:
            if record[0] == " ":
                continue
            columns, _, gloss = record.partition("|")
            offset, lexfile, kind, size, *rest = columns.split()
            end = 2 * int(size, 16)
            spellings = rest[:end:2]
            if letter == "a":
                # An adjective may carry a marker of position: "galore(ip)".
                spellings = [spelling.partition("(")[0] for spelling in spellings]
            head, place = spellings[0].lower(), offset + kind
            number = numbers[head + place] if kind == "s" else senses[head + place][2]
            cut = found.start() if (found := _FIRST_EXAMPLE.search(gloss)) else len(gloss)
            builder.add_synset(
                f"{head}.{kind}.{number:0>2}",
                pos,
                gloss[:cut].strip("; "),
                _EXAMPLE.findall(gloss, cut),
                f"{offset}-{letter}",
                class_names[lexfile],
            )
            for spelling in spellings:
                # Taken once, since "Earth" and "earth" of one synset are one sense.
                if sense := senses.pop(spelling.lower() + place, None):
                    builder.add_sense(spelling, int(sense[2]), sense[0], int(sense[3]))
            pointer_counts.append(int(rest[end]))
            pointers += rest[end + 1 : end + 1 + 4 * pointer_counts[-1]]
        for form, *bases in map(str.split, files[f"{suffix}.exc"]):
            builder.irregular += [(form, base, pos) for base in bases]
    _add_pointers(builder, pointers, pointer_counts)
    title = re.findall(r"WordNet \d\S*", "\n".join(files["LICENSE"]))[0]
    return builder.build(title, "https://wordnet.princeton.edu/license-and-commercial-use", "en")


def _read_database() -> dict[str, list[str]]:
    """The lines of each file."""
    names = ["LICENSE", "lexnames", "index.sense"]
    names += [name for suffix in _SUFFIXES.values() for name in (f"data.{suffix}", f"{suffix}.exc")]
    path = locate("wordnet")
    try:
        root = path if path.is_dir() else zipfile.Path(path, "wordnet/")
        return {name: (root / name).read_text(encoding="utf-8").splitlines() for name in names}
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise ResourceError(f"{path} is damaged ({error}). Delete or replace it.") from error


def _read_senses(lines: list[str]) -> _Senses:
    senses = {}
    for columns in map(str.split, lines):
        lemma, _, tail = columns[0].partition("%")
        senses[lemma + columns[1] + _KEY_KINDS[tail[0]]] = columns
    return senses


def _number_satellites(senses: _Senses) -> dict[str, int]:
    """NLTK numbers a lemma's satellites apart from its other adjective senses."""
    seen: Counter[str] = Counter()
    numbers = {}
    for sense in sorted((s for s in senses if s[-1] == "s"), key=lambda s: int(senses[s][2])):
        lemma = senses[sense][0].partition("%")[0]
        seen[lemma] += 1
        numbers[sense] = seen[lemma]
    return numbers


def _add_pointers(builder: InventoryBuilder, pointers: list[str], counts: list[int]) -> None:
    """A pointer is four items: symbol, offset, part of speech and the lemmas that it joins."""
    synsets = {alias: synset for synset, alias in enumerate(builder.aliases)}
    aliases = map("-".join, zip(pointers[1::4], pointers[2::4], strict=True))
    targets = np.fromiter(map(synsets.__getitem__, aliases), np.int32)
    sources = np.repeat(np.arange(len(counts)), counts)
    symbols = np.array(pointers[::4], "S2")
    for symbol, name in RELATIONS.items():
        chosen = symbols == symbol.encode()
        builder.add_relations(name, sources[chosen], targets[chosen])
