"""The copies of glossary.tsv that a run keeps, against which edited ones are read.

Only the file that a user started from can tell a deleted row from a term that came later. So each
row's id names its edition, and every edition is kept. The workflow imports this as it starts.
"""

import hashlib
import re
from pathlib import Path

from sw2v.errors import ConfigError
from sw2v.io.atomic import atomic_path, write_text

CORRECTIONS = "corrections.tsv"
FOLDER = "glossary-editions"
PUBLISHED, EDITED, UNMARKED = "e", "edited-", "old-"
"""How names start. A letter keeps a spreadsheet from taking a row's id for a number or date."""

_LATEST = "latest.txt"
_ROW_ID = re.compile(rf"({PUBLISHED}[0-9a-f]{{10}})-\d+")


def name_of(content: bytes, kind: str) -> str:
    return kind + hashlib.sha256(content).hexdigest()[:10]


def edition_of(row_id: str) -> str | None:
    found = _ROW_ID.fullmatch(row_id)
    return found[1] if found else None


def path_of(glossary: Path, name: str) -> Path:
    return glossary.parent / FOLDER / f"{name}.tsv"


def keep(glossary: Path, name: str, content: bytes) -> Path:
    with atomic_path(path_of(glossary, name)) as draft:
        draft.write_bytes(content)
    return path_of(glossary, name)


def latest(glossary: Path) -> str | None:
    """The edition that was last published at this path."""
    path = glossary.parent / FOLDER / _LATEST
    return path.read_text(encoding="utf-8").strip() if path.exists() else None


def was_changed(glossary: Path) -> bool:
    """Whether the file exists and is not what was last published."""
    if not glossary.exists():
        return False
    published = path_of(glossary, latest(glossary) or "")
    return not published.exists() or published.read_bytes() != glossary.read_bytes()


def set_latest(glossary: Path, name: str) -> None:
    write_text(glossary.parent / FOLDER / _LATEST, name + "\n")


def in_any_run(pattern: str) -> list[Path]:
    """A copy may serve a run of another name, or `sw2v.train`."""
    return sorted(Path("results").glob(f"*/{FOLDER}/{pattern}.tsv"))


def refuse_as_own(own: str | None, published: str) -> None:
    if own is not None and Path(own).resolve() == Path(published).resolve():
        raise ConfigError(
            f"The glossary {own} is the file that this run writes. Leave `glossary` unset: "
            "your edits to that file are taken as corrections."
        )
