"""The words with which a run ends: what it made, and what to try next."""

import os
import shlex
from pathlib import Path

import numpy as np

from sw2v.io.terminal import plain
from sw2v.model.model import Model
from sw2v.report.ambiguous import ambiguous_words
from sw2v.report.products import products


def closing_summary(results: str | os.PathLike[str]) -> str:
    """Of whatever the folder holds."""
    folder = Path(os.path.relpath(results))
    made, notes, next_steps = products(folder), [], []
    if (folder / "model").is_dir():
        model = Model.load(folder / "model")
        made["model/"], notes = _describe(model), model.info.get("notes", [])
        word = next(iter(ambiguous_words(model, 1)), model.words[0])
        commands = [["senses", word, "-m", str(folder / "model")]]
        if "senses.tsv" in made:
            commands.append(["concordance", word, "-r", str(folder)])
        next_steps = ["Try:", *(f"  sw2v {shlex.join(command)}" for command in commands)]
    width = max(map(len, made), default=0)
    lines = [f"  {name:{width}}  {about}" for name, about in made.items()]
    return "\n".join(map(plain, [*notes, f"In {folder}/:", *lines, *next_steps])) if made else ""


def _describe(model: Model) -> str:
    """Without the words and senses that only the background has."""
    words = np.count_nonzero(model.word_counts)
    senses = np.count_nonzero(model.sense_learned & (model.sense_counts > 0))
    added = model.lexicon.synset_count - model.lexicon.source_synsets
    return (
        f"{words:,} words and {senses:,} senses learned "
        f"from {model.info['raw_tokens']:,} tokens; {added:,} new senses"
    )
