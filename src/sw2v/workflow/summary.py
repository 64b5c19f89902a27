"""The words with which a run ends: what it made, and what to try next."""

import os
import shlex
from pathlib import Path

import numpy as np

from sw2v.io.terminal import plain
from sw2v.model.model import Model
from sw2v.report.ambiguous import ambiguous_words

_PRODUCTS = {
    "report.html": "start here: what the run found, and how good it is",
    "explorer.html": "look up words and their senses",
    "glossary.html": "search the glossary",
    "glossary.tsv": "{rows:,} entries",
    "metrics.tsv": "scores, beside their baselines",
    "study/tables.md": "the SW2V paper's tables",
    "bootstrap/curves.tsv": "the definition paper's learning curves",
}


def closing_summary(results: str | os.PathLike[str]) -> str:
    """Of whatever the folder holds."""
    folder = Path(os.path.relpath(results))
    made = {
        name: about.format(rows=_rows(folder / name) if "rows" in about else 0)
        for name, about in _PRODUCTS.items()
        if (folder / name).is_file()
    }
    next_steps = []
    if (folder / "model").is_dir():
        model = Model.load(folder / "model")
        made["model/"] = _describe(model)
        word = next(iter(ambiguous_words(model, 1)), model.words[0])
        next_steps = ["Try:", f"  sw2v senses {shlex.join([word, '-m', str(folder / 'model')])}"]
    width = max(map(len, made), default=0)
    lines = [f"  {name:{width}}  {about}" for name, about in made.items()]
    return "\n".join(map(plain, [f"In {folder}/:", *lines, *next_steps])) if made else ""


def _describe(model: Model) -> str:
    added = model.lexicon.synset_count - model.lexicon.source_synsets
    return (
        f"{len(model.words):,} words and {np.count_nonzero(model.sense_learned):,} senses learned "
        f"from {model.info['raw_tokens']:,} tokens; {added:,} new senses"
    )


def _rows(table: Path) -> int:
    with table.open("rb") as lines:
        return sum(1 for _ in lines) - 1
