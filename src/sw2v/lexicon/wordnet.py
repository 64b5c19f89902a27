"""Princeton WordNet, from NLTK's copy of its database files.

NLTK's reader makes an object of every synset and lemma, which takes many times as long.
"""

import re
from collections import defaultdict
from collections.abc import Callable

from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.lexicon import PARTS_OF_SPEECH, POS_CODES, Inventory

_FILES = dict(zip(PARTS_OF_SPEECH, ("noun", "verb", "adj", "adv"), strict=False))
_KEY_POS = dict(zip("12345", "nvara", strict=True))
_EXAMPLE = re.compile(r'"([^"]*)"')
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

Lines = Callable[[str], list[str]]


def read_wordnet() -> Inventory:
    lines = _open_database()
    class_names = [line.split()[1] for line in lines("lexnames")]
    senses = _read_senses(lines)
    builder = InventoryBuilder()
    pointers: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for letter, suffix in _FILES.items():
        pos = POS_CODES[letter]
        records = [line for line in lines(f"data.{suffix}") if line[0] != " "]
        numbering = _number_synsets(lines(f"index.{suffix}"), records)
        for record in records:
            columns, _, gloss = record.partition("|")
            offset, lexfile, kind, size, *rest = columns.split()
            alias, end = f"{offset}-{letter}", 2 * int(size, 16)
            # An adjective may carry a marker of position: "galore(ip)".
            spellings = [spelling.partition("(")[0] for spelling in rest[:end:2]]
            head = spellings[0].lower()
            pieces = _EXAMPLE.split(gloss)
            builder.add_synset(
                f"{head}.{kind}.{numbering[kind][head].index(offset) + 1:02d}",
                pos,
                "".join(pieces[::2]).strip().strip("; "),
                pieces[1::2],
                alias,
                class_names[int(lexfile)],
            )
            for spelling in spellings:
                lemma = spelling.lower()
                # Taken once, since "Earth" and "earth" of one synset are one sense.
                if sense := senses.pop(lemma + alias, None):
                    rank = numbering[letter][lemma].index(offset)
                    builder.add_sense(spelling, rank, sense[0], int(sense[3]))
            synset = len(builder.names) - 1
            for at in range(end + 1, end + 1 + 4 * int(rest[end]), 4):
                pointers[rest[at]].append((synset, f"{rest[at + 1]}-{rest[at + 2]}"))
        for form, *bases in map(str.split, lines(f"{suffix}.exc")):
            builder.irregular += [(form, base, pos) for base in bases]

    synsets = {alias: synset for synset, alias in enumerate(builder.aliases)}
    for symbol, name in RELATIONS.items():
        builder.add_relations(name, [(source, synsets[to]) for source, to in pointers[symbol]])
    notice = "\n".join(lines("LICENSE"))
    title = re.findall(r"WordNet \d\S*", notice)[0]
    return builder.build(title, "https://wordnet.princeton.edu/license-and-commercial-use", "en")


def _open_database() -> Lines:
    import nltk.data

    from sw2v.resources import use_nltk_data

    use_nltk_data("wordnet")
    try:
        root = nltk.data.find("corpora/wordnet")
    except LookupError:
        root = nltk.data.find("corpora/wordnet.zip/wordnet/")

    def lines(name: str) -> list[str]:
        with root.join(name).open() as file:
            return file.read().decode().splitlines()

    return lines


def _read_senses(lines: Lines) -> dict[str, list[str]]:
    """Key, offset, sense number and tag count, by lemma and synset alias."""
    senses = {}
    for columns in map(str.split, lines("index.sense")):
        lemma, _, tail = columns[0].partition("%")
        senses[f"{lemma}{columns[1]}-{_KEY_POS[tail[0]]}"] = columns
    return senses


def _number_synsets(index: list[str], records: list[str]) -> dict[str, dict[str, list[str]]]:
    """Each lemma's offsets in sense order, by type of synset. NLTK numbers satellites apart."""
    rows = [line.split() for line in index if line[0] != " "]
    offsets = {row[0]: row[-int(row[2]) :] for row in rows}
    numbering = {rows[0][1]: offsets}
    if satellites := {record[:8] for record in records if record[12] == "s"}:
        numbering["s"] = {
            lemma: [offset for offset in listed if offset in satellites]
            for lemma, listed in offsets.items()
        }
    return numbering
