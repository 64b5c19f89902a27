"""The files of a run that users open."""

from pathlib import Path

_PRODUCTS = {
    "report.html": "start here: what the run found, and how good it is",
    "explorer.html": "look up words and their senses",
    "glossary.html": "search and correct the glossary",
    "glossary.tsv": "{rows:,} entries",
    "glossary.rdf": "the glossary as SKOS",
    "glossary.tbx": "the glossary as TBX",
    "terms.tsv": "{rows:,} terms of the field",
    "senses.tsv": "how often each of {rows:,} senses is used",
    "gaps.tsv": "{rows:,} nouns that the lexicon may fail",
    "tags.parquet": "every mention with its sense",
    "metrics.tsv": "scores, beside their baselines",
    "study/tables.md": "the SW2V paper's tables",
    "bootstrap/curves.tsv": "the definition paper's learning curves",
}


def products(folder: Path) -> dict[str, str]:
    """Those that the folder holds, each with a few words on it."""
    return {
        name: about.format(rows=_rows(folder / name) if "rows" in about else 0)
        for name, about in _PRODUCTS.items()
        if (folder / name).is_file()
    }


def _rows(table: Path) -> int:
    with table.open("rb") as lines:
        return sum(1 for _ in lines) - 1
