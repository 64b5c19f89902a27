"""The explorer: one offline page on which to look up words, their senses and the glossary."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np

from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.model.model import Model
from sw2v.report.ambiguous import ambiguous_words
from sw2v.report.examples import find_examples
from sw2v.report.glossary import Glossaries
from sw2v.report.page import columns, pack_vectors, write_page
from sw2v.report.vocabulary import Vocabulary
from sw2v.report.word_senses import ranks_in_runs
from sw2v.text.tokeniser import normalise_all

MAX_EXAMPLES = 70_000


def write_explorer(
    target: str | os.PathLike[str],
    model: Model,
    shards: Sequence[Shard],
    links: Sequence[Links],
    glossaries: Glossaries,
) -> None:
    """`links` are those of `shards`, one for one."""
    entries = glossaries.listing()
    entries["word"] = normalise_all(entries["term"], model.lexicon.lowercase)
    held = Vocabulary.of(model, entries["word"])
    examples = find_examples(model, shards, links, held.words[: held.mapped_words], held.senses)
    data = {
        **held.tables(),
        **_quote(shards, examples, held.senses),
        "entries": entries,
        "suggested": ambiguous_words(model, 8),
    }
    write_page(
        target,
        "explorer.html",
        name=model.info["name"],
        held=held,
        data=data,
        vectors=pack_vectors(held.vectors()),
        glossaries=glossaries,
    )


def _quote(shards: Sequence[Shard], examples: np.ndarray, senses: np.ndarray) -> dict[str, Any]:
    """The tables of examples, sentences and files. Every sense's best example has room first."""
    examples = examples[np.argsort(ranks_in_runs(examples["sense"]), kind="stable")[:MAX_EXAMPLES]]
    places: dict[tuple[int, int], int] = {}
    positions = [
        places.setdefault(place, len(places)) for place in examples[["shard", "sentence"]].tolist()
    ]
    sentences = [shards[shard].sentence(sentence) for shard, sentence in places]
    files: dict[str, int] = {}
    return {
        "examples": columns(
            sense=np.searchsorted(senses, examples["sense"]),
            sentence=positions,
            start=examples["start"],
            end=examples["end"],
        ),
        "sentences": columns(
            text=[sentence.text for sentence in sentences],
            file=[files.setdefault(sentence.file, len(files)) for sentence in sentences],
            line=[sentence.line for sentence in sentences],
        ),
        "files": list(files),
    }
