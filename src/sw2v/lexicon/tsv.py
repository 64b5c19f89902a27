"""Any semantic network as a table with one row a synset."""

from array import array
from itertools import compress
from pathlib import Path

import numpy as np

from sw2v.errors import InputError
from sw2v.io.tables import Column, read_table
from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.lexicon import NOUN, OTHER, POS_CODES, Inventory, lemma_of
from sw2v.lexicon.wordnet import RELATIONS

_SYNSET_COLUMNS = (
    Column("id", ("synset", "synset id", "concept", "concept id")),
    Column("lemmas", ("terms", "labels", "words", "synonyms"), may_be_blank=True, is_list=True),
    Column("pos", ("part of speech",), optional=True),
    Column("definition", ("gloss", "description"), optional=True),
    Column("examples", optional=True, is_list=True),
)
_ALIASES = {
    "related": ("neighbours", "neighbors", "relations", "edges"),
    "hypernym": ("parent", "broader", "is a"),
    "hyponym": ("child", "children", "narrower"),
}
_RELATION_COLUMNS = [
    Column(name, (*names, *(f"{other} id" for other in names)), optional=True, is_list=True)
    for name in ("related", *RELATIONS.values())
    for names in [(name, *_ALIASES.get(name, ()))]
]
_POS_NAMES = {"": NOUN, "noun": NOUN, "other": OTHER} | {
    name: POS_CODES[letter]
    for letter, names in {"v": "verb", "a": "adj adjective", "r": "adv adverb"}.items()
    for name in names.split()
}


def read_tsv(path: Path, language: str) -> Inventory:
    """Reads the file twice, since holding every id that a row points to would take far more
    memory than the finished arrays."""
    builder = InventoryBuilder()
    synsets: dict[str, int] = {}
    for line, cells in read_table(path, [*_SYNSET_COLUMNS, *_RELATION_COLUMNS]):
        name, lemmas, pos, definition, examples = cells[: len(_SYNSET_COLUMNS)]
        if name in synsets:
            raise InputError.at(path, line, f"the id {name!r} has a row already. Merge the two.")
        synsets[name] = len(synsets)
        builder.add_synset(
            name, read_pos(path, line, pos), one_line(definition), split_list(examples)
        )
        for spelling in distinct_spellings(split_list(one_line(lemmas))):
            builder.add_sense(spelling)
    _add_relations(builder, path, synsets)
    del synsets
    return builder.build(path.name, "", language)


def one_line(text: str) -> str:
    """Plain spaces for line breaks, no-break spaces and the like."""
    return " ".join(text.split())


def split_list(cell: str) -> list[str]:
    """The items of a cell such as `car | auto`."""
    return list(filter(None, map(str.strip, cell.split("|"))))


def distinct_spellings(spellings: list[str]) -> list[str]:
    """The first spelling of each lemma."""
    firsts: dict[str, str] = {}
    for spelling in spellings:
        firsts.setdefault(lemma_of(spelling), spelling)
    return list(firsts.values())


def read_pos(path: Path, line: int, cell: str) -> int:
    """The code of a part of speech. An empty cell means a noun."""
    pos = POS_CODES.get(cell.lower(), _POS_NAMES.get(cell.lower()))
    if pos is None:
        raise InputError.at(
            path, line, f"{cell!r} is no part of speech. Use n, v, a, r or x (other)."
        )
    return pos


def _add_relations(builder: InventoryBuilder, path: Path, synsets: dict[str, int]) -> None:
    ends = [(array("i"), array("i")) for _ in _RELATION_COLUMNS]
    rows = read_table(path, [*_RELATION_COLUMNS, *_SYNSET_COLUMNS[:2]], quiet=True)
    for source, (line, cells) in enumerate(rows):
        for cell, (sources, targets) in zip(
            filter(None, cells), compress(ends, cells), strict=False
        ):
            try:
                found = [synsets[name] for name in split_list(cell)]
            except KeyError as error:
                raise InputError.at(
                    path, line, f"no row has the id {error}. Add one, or separate ids with '|'."
                ) from None
            targets.extend(found)
            sources.extend([source] * len(found))
    for column, (sources, targets) in zip(_RELATION_COLUMNS, ends, strict=True):
        if sources:
            builder.relations.append((column.name, np.asarray(sources), np.asarray(targets)))
