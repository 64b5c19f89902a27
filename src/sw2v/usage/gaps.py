"""The frequent words whose mentions fit none of their senses."""

import os
from itertools import islice

import numpy as np

from sw2v.arrays import best_of_each
from sw2v.io.tables import write_table
from sw2v.usage.concordance import Row, best_rows, check_limit, quote
from sw2v.usage.hits import hits_of
from sw2v.usage.run_folder import STARTER_RUN
from sw2v.usage.tagged_corpus import Run, TaggedCorpus

COLUMNS = (
    "word", "count", "score", "definition", "tagged_as", "tagged_gloss", "nearest",
    "example", "file", "line", "other_example",
)  # fmt: skip
"""No `synset`, `gloss` or `source`, to which a glossary would give meanings of its own."""

_LEAST_SCORE = 0.03
"""Low, since the list is a ranking: in a textbook, a third of true gaps score under 0.15."""
_LEAST_MENTIONS, _LEAST_RATE = 10, 2e-6
_NEIGHBOURS = 6


def gaps(run: Run = STARTER_RUN, *, limit: int | None = None) -> list[Row]:
    """A row for each noun that the lexicon may fail, the worst fit first.

    `score` is the chance that it does. `tagged_as` is the word's commonest tag, and
    `definition` is empty, for the user to write.
    """
    check_limit(limit)
    corpus = TaggedCorpus.open(run)
    model, lexicon = corpus.model, corpus.lexicon
    if model.tagger.gaps is None:
        return []
    odds = model.tagger.gaps[:, 0]
    senses = np.flatnonzero(np.isfinite(odds) & (corpus.counts > 0))
    senses = senses[np.argsort(lexicon.sense_lemmas[senses], kind="stable")]
    lemmas = lexicon.sense_lemmas[senses]
    usual = senses[best_of_each(lemmas, corpus.counts[senses])]
    counts = np.bincount(lemmas, corpus.counts[senses])[lexicon.sense_lemmas[usual]]
    scores = 1 / (1 + np.exp(-odds[usual], dtype=float))
    is_frequent = counts >= max(_LEAST_MENTIONS, _LEAST_RATE * model.info["raw_tokens"])
    listed = np.flatnonzero(is_frequent & (scores >= _LEAST_SCORE))
    listed = listed[np.argsort(-scores[listed], kind="stable")][:limit]

    hits = hits_of(corpus, usual[listed])
    # The surest use would be the least telling, so each is taken from the middle of the range.
    hits["confidence"] = 1 - abs(hits["confidence"] - _mean_by(hits["sense"], hits["confidence"]))
    examples = dict(best_rows(corpus, hits, hits["sense"], 2))
    words = [lexicon.lemmas[lemma] for lemma in lexicon.sense_lemmas[usual[listed]]]
    rows = []
    for position, word, nearest in zip(listed, words, _nearest(corpus, usual[listed]), strict=True):
        sense = usual[position]
        synset, (example, *others) = lexicon.sense_synsets[sense], examples[sense]
        cells = (
            word, int(counts[position]), round(float(scores[position]), 4), "",
            lexicon.synset_names[synset], lexicon.definitions[synset], ", ".join(nearest),
            quote(example), example["source"], example["line"], "".join(map(quote, others)),
        )  # fmt: skip
        rows.append(dict(zip(COLUMNS, cells, strict=True)))
    return rows


def write_gaps(corpus: TaggedCorpus, path: str | os.PathLike[str]) -> None:
    write_table(path, COLUMNS, (list(row.values()) for row in gaps(corpus)))


def _mean_by(keys: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.bincount(keys, values)[keys] / np.bincount(keys)[keys]


def _nearest(corpus: TaggedCorpus, senses: np.ndarray) -> list[list[str]]:
    """The words nearest to each sense's lemma, but for its own forms and phrases."""
    lexicon = corpus.lexicon
    words = [lexicon.sense_spellings[sense] for sense in senses]
    found = corpus.model.most_similar_batch(words, 8 * _NEIGHBOURS, "words")

    def is_other(key: str, sense: int) -> bool:
        return all(sense not in lexicon.senses_of_word(word) for word in key.split())

    return [
        list(islice((key for key, _ in near if is_other(key, sense)), _NEIGHBOURS))
        for sense, near in zip(senses.tolist(), found, strict=True)
    ]
