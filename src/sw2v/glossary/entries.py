"""Glossary entries, and the files that hold them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from sw2v.errors import InputError
from sw2v.glossary.brackets import without_brackets
from sw2v.io.tables import Column, read_number, read_table, write_table
from sw2v.lexicon.lexicon import NOUN, PARTS_OF_SPEECH
from sw2v.lexicon.tsv import one_line, read_pos, split_list

CONFIDENT = 0.6
"""The score from which an extracted entry becomes a sense."""
_SHORT = 3
"""The most words of a usual term."""

_COLUMNS = (
    Column("term", ("keyword", "word", "name", "headword", "entry", "concept", "lemma")),
    Column(
        "definition",
        ("gloss", "meaning", "description", "explanation"),
        may_be_blank=True,
    ),
    Column("score", optional=True),
    Column("source", optional=True),
    Column("line", optional=True),
    Column("sentence", ("example",), optional=True),
    Column(
        "variants",
        ("synonyms", "alias", "aliases", "acronyms", "abbreviations", "short form"),
        optional=True,
        is_list=True,
    ),
    Column("genus", ("hypernym",), optional=True),
    Column("pos", ("part of speech",), optional=True),
    Column("sense", ("synset",), optional=True),
)


@dataclass(frozen=True)
class Entry:
    """One meaning of a term."""

    term: str
    definition: str
    """Empty in a user's glossary to keep the term from getting a new sense."""
    score: float = 1.0
    """About the chance that this is a real term with a real definition."""
    source: str = ""
    line: int | None = None
    sentence: str = ""
    variants: tuple[str, ...] = ()
    """Other spellings and acronyms."""
    genus: str = ""
    """The kind of thing that the term is. If empty, it is looked for in the definition."""
    pos: str = PARTS_OF_SPEECH[NOUN]
    sense: str = ""
    """The name of the lexicon's synset that the term means, if the user gives one."""
    correction: str = ""
    """`keep` or `edit` if the user has corrected the extracted glossary here."""

    @property
    def is_approved(self) -> bool:
        """Whether a correction has made this entry the user's own."""
        return bool(self.correction) and self.score >= 1


def write_glossary(path: str | Path, entries: Iterable[Entry]) -> None:
    """Write TSV that is safe in a spreadsheet, with each entry on one line."""
    write_table(
        path,
        [column.name for column in _COLUMNS],
        (
            [
                one_line(entry.term),
                one_line(entry.definition),
                round(float(entry.score), 3),
                entry.source,
                entry.line,
                one_line(entry.sentence),
                one_line(" | ".join(entry.variants)),
                one_line(entry.genus),
                entry.pos,
                entry.sense,
            ]
            for entry in entries
        ),
    )


def read_glossary(path: str | Path) -> list[Entry]:
    """A CSV or TSV with terms and definitions, such as a corrected `glossary.tsv`."""
    path = Path(path)
    entries = []
    for at, cells in read_table(path, _COLUMNS, header_optional=True):
        term, definition, score, source, line, sentence, variants, genus, pos, sense = cells
        if not any(map(str.isalnum, term)):
            raise InputError.at(path, at, f"the term {term!r} has no letter or digit.")
        names = [one_line(term), *split_list(one_line(variants).replace(";", "|"))]
        term, *others = dict.fromkeys(chain.from_iterable(map(without_brackets, names)))
        entries.append(
            Entry(
                term,
                one_line(definition),
                read_number(path, at, score) if score else 1.0,
                source,
                int(line) if line.isdecimal() else None,
                one_line(sentence),
                tuple(others),
                genus,
                PARTS_OF_SPEECH[read_pos(path, at, pos)],
                sense,
            )
        )
    if 2 * sum(map(_is_swapped, entries)) > len(entries):
        raise InputError.at(
            path, None, "the terms look like definitions. Name the columns in a header row."
        )
    return entries


def _is_swapped(entry: Entry) -> bool:
    return 0 < len(entry.definition.split()) <= _SHORT < len(entry.term.split())
