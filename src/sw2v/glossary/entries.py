"""Glossary entries, and the files that hold them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from sw2v.errors import InputError
from sw2v.glossary.brackets import without_brackets
from sw2v.io.tables import Column, columns_of, has_columns, read_number, read_table, write_table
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
    Column("kind", optional=True),
    Column("correction", optional=True),
)
HEADER = [column.name for column in _COLUMNS]
ROW_ID = "row_id"
"""The column of a published glossary that says which edition a row is from, and which row."""
_BESIDE_SYNSET = ("sense", "score", ROW_ID)
TERM, ACRONYM, NAME = "term", "acronym", "name"
SYNSET = "synset"
"""The column of a published glossary that shows each entry's synset in the model."""
KEEP, REJECT, EDIT = "keep", "reject", "edit"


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
    kind: str = ""
    """`term`, `acronym` (only its long form is known) or `name`; a user may write any other."""

    @property
    def is_approved(self) -> bool:
        """Whether a correction has made this entry the user's own."""
        return bool(self.correction) and self.score >= 1


@dataclass(frozen=True)
class GlossaryRows:
    """A glossary file, with what it says beside its entries."""

    entries: list[Entry]
    extras: list[list[str]]
    """Each entry's cells in the further columns that were asked for."""
    columns: set[str]
    """The names of the columns that the file has."""
    synsets: Sequence[str] = ()
    """Each entry's cell under `SYNSET`, if the file is or was a published glossary."""


def cells_of(entry: Entry) -> list[object]:
    """An entry on one line, in the order of `HEADER`."""
    return [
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
        one_line(entry.kind),
        entry.correction,
    ]


def write_glossary(path: str | Path, entries: Iterable[Entry]) -> None:
    """Write TSV that is safe in a spreadsheet."""
    write_table(path, HEADER, map(cells_of, entries))


def read_glossary(path: str | Path) -> list[Entry]:
    """The rows of a CSV or TSV with terms and definitions, as they stand."""
    return read_glossary_table(Path(path), [ROW_ID]).entries


def read_glossary_table(
    path: Path, extras: Sequence[str] = (), quiet: bool = False
) -> GlossaryRows:
    columns = [*_COLUMNS, *(Column(name, optional=True) for name in extras)]
    # In a user's own file, `synset` is another name for `sense`.
    if is_published := any(
        has_columns(path, [Column(SYNSET), Column(name)]) for name in _BESIDE_SYNSET
    ):
        columns[HEADER.index("sense")] = Column("sense", optional=True)
        columns.append(Column(SYNSET, optional=True))
    term, definition = _COLUMNS[:2]
    if any(has_columns(path, [term, Column(name)]) for name in ("sense", "correction")):
        columns[1] = replace(definition, optional=True)
    present = columns_of(path, columns, header_optional=True)
    rows = list(read_table(path, columns, header_optional=True, quiet=quiet))
    entries = [_entry(path, line, cells[: len(_COLUMNS)]) for line, cells in rows]
    if 2 * sum(map(_is_swapped, entries)) > len(entries) and not has_columns(path, columns):
        raise InputError.at(
            path, None, "the terms look like definitions. Name the columns in a header row."
        )
    further = [cells[len(_COLUMNS) :][: len(extras)] for _, cells in rows]
    return GlossaryRows(entries, further, present, [cells[-1] for _, cells in rows if is_published])


def _entry(path: Path, at: int, cells: list[str]) -> Entry:
    term, definition, score, source, line, sentence, variants, genus, pos, *rest = cells
    sense, kind, correction = rest
    if not any(map(str.isalnum, term)):
        raise InputError.at(path, at, f"the term {term!r} has no letter or digit.")
    if correction.lower() not in ("", KEEP, REJECT, EDIT):
        raise InputError.at(path, at, f"{correction!r} is no correction. Use keep, reject or edit.")
    names = [one_line(term), *split_list(one_line(variants).replace(";", "|"))]
    term, *others = dict.fromkeys(chain.from_iterable(map(without_brackets, names)))
    return Entry(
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
        correction.lower(),
        kind,
    )


def _is_swapped(entry: Entry) -> bool:
    return 0 < len(entry.definition.split()) <= _SHORT < len(entry.term.split())
