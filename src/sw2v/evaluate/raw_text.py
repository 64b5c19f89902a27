"""Tagging SemCor as raw text: the system must find the words, multiwords and parts of speech."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from sw2v.arrays import best_of_each, owners
from sw2v.evaluate.datasets import Dataset
from sw2v.evaluate.metrics import Metric
from sw2v.evaluate.scoring import Measures, Scorer
from sw2v.evaluate.statistics import ratio
from sw2v.evaluate.tagged import Document
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Matcher
from sw2v.model.model import Model
from sw2v.text.tokeniser import tokenise

Tags = Sequence[np.ndarray]
"""Each tag's document, start, end and sense."""


def score_raw_text(model: Model, scorer: Scorer, documents: list[Document]) -> Iterator[Metric]:
    """The tasks `raw-wsd` and `multiwords`. Intervals are over documents."""
    lexicon, texts = model.lexicon, [document.text for document in documents]
    data, everywhere = Dataset("semcor", np.ones(len(texts), bool)), np.ones(len(texts), bool)
    baseline = replace(scorer, system="first-sense")
    for system, tags in ((scorer, model.tag_arrays(texts)[:4]), (baseline, _first(lexicon, texts))):
        for task, (gold, tagged, spans, right) in zip(
            ("raw-wsd", "multiwords"), tally(lexicon, documents, tags), strict=True
        ):
            measures: Measures = {
                "f1": (ratio, 2 * right, tagged + gold),
                "precision": (ratio, right, tagged),
                "recall": (ratio, right, gold),
                "span_precision": (ratio, spans, tagged),
            }
            yield from system.rows(task, data, measures, everywhere)


def tally(lexicon: Lexicon, documents: list[Document], tags: Tags) -> np.ndarray:
    """For all tags and for multiwords, by document: the words that have senses, the tags, those
    that span such a word, and those that also have its sense.

    A tag within a name, or within a content word that SemCor leaves open, cannot be judged.
    """
    find, counts = cache(lexicon.find_synset), np.zeros((2, 4, len(documents)))

    def kinds(text: str) -> slice:
        return slice(2 if any(joiner in text for joiner in " _-") else 1)

    for number, document in enumerate(documents):
        for word in document.words:
            counts[kinds(word.text), 0, number] += bool(word.keys)
        starts, ends, senses = (column[tags[0] == number] for column in tags[1:])
        places = np.searchsorted(document.starts, starts, "right") - 1
        for place, start, end, synset in zip(
            *(column.tolist() for column in (places, starts, ends, lexicon.sense_synsets[senses])),
            strict=True,
        ):
            word, first = document.words[place], document.starts[place]
            if word.keys or not word.pos or end > first + len(word.text):
                is_word = bool(word.keys) and (start, end) == (first, first + len(word.text))
                is_right = is_word and synset in map(find, word.keys)
                counts[kinds(document.text[start:end]), 1:, number] += 1, is_word, is_right
    return counts


def _first(lexicon: Lexicon, texts: list[str]) -> Tags:
    """The longest match, in its most tagged sense."""
    tokens = tokenise(texts, lexicon.lowercase)
    found = Matcher(lexicon, tokens.types).find(tokens.ids, tokens.joined, True).longest()
    senses = lexicon.form_senses
    usage = lexicon.sense_tag_counts[senses] + 1 / (2 + lexicon.sense_ranks[senses])
    firsts = senses[best_of_each(owners(lexicon.form_starts), usage)]
    return (
        np.searchsorted(tokens.text_starts, found.starts, "right") - 1,
        tokens.starts[found.starts],
        tokens.ends[found.starts + found.lengths - 1],
        firsts[found.forms],
    )
