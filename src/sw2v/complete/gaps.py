"""The nouns that the corpus uses in a sense which the lexicon lacks."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from sw2v.arrays import expand, unit
from sw2v.complete.census import sample
from sw2v.complete.matrices import table
from sw2v.complete.priors import Entries
from sw2v.complete.recipe import FITTED
from sw2v.complete.surroundings import Spans, summed_surroundings
from sw2v.complete.words import Words
from sw2v.corpus.shard import Shard
from sw2v.lexicon.lexicon import NOUN, OTHER, Lexicon
from sw2v.lexicon.matcher import Mentions
from sw2v.model.tagger import Tagger
from sw2v.text.shapes import UNDERSCORED

_LEAST_MENTIONS = 10
_MOST_MENTIONS = 1_000_000
"""So many mentions show how the nouns are used, shared evenly among them."""
_SIGNATURES_SAMPLED, _BEST_SHARE = 4000, 0.002
_USUAL_ODDS = -1.0
"""Most nouns are in any lexicon. If the median's log odds are higher, the vectors are to blame."""
_MENTION_FIT = 15.0
"""What a mention's own fit, below its word's usual one, adds to the log odds."""


class Fits(NamedTuple):
    """An entry for each noun sense of the lemmas that were read."""

    senses: np.ndarray
    stated: np.ndarray
    """The cosine of the lemma's mean context and what the lexicon says of the sense: its gloss and
    relatives, without the word itself or what training made of it. NaN if it says nothing."""
    attainable: np.ndarray
    """The same for the best signatures of the whole lexicon. A vague word fits none of them."""
    usual: np.ndarray
    """The mean fit of the sense's signature to a mention."""


def with_gaps(entries: Entries, tagger: Tagger, fits: Fits) -> Tagger:
    """The tagger, able to doubt that any of a noun's senses is meant."""
    if not len(fits.senses):
        return tagger
    lexicon, weights = entries.lexicon, json.loads((FITTED / "gaps.json").read_bytes())
    read, of_sense = np.unique(lexicon.sense_lemmas[fits.senses], return_inverse=True)
    stated, attainable, usual = (
        np.maximum.reduceat(column, np.searchsorted(of_sense, range(len(read))))
        for column in (np.nan_to_num(fits.stated, nan=np.inf), fits.attainable, fits.usual)
    )
    is_judged = np.isfinite(stated)
    if not is_judged.any():
        return tagger
    odds = weights["bias"] + weights["stated"] * stated + weights["attainable"] * attainable
    odds -= max(0, np.median(odds[is_judged]) - _USUAL_ODDS)

    # A noun that the corpus hardly has is taken to be like its others.
    gaps = np.empty((len(lexicon.lemmas), 2), np.float32)
    gaps[:] = np.median(odds[is_judged]), np.median(usual)
    gaps[read] = np.column_stack([odds, usual])
    is_users = lexicon.is_users(lexicon.sense_synsets) | lexicon.sense_is_pinned
    gaps[lexicon.sense_lemmas[is_users], 0] = -np.inf
    gaps = gaps[lexicon.sense_lemmas]
    gaps[~_is_single_noun(lexicon), 0] = -np.inf
    return replace(tagger, gaps=gaps, weights=tagger.weights | {"gap_fit": _MENTION_FIT})


def noun_fits(
    entries: Entries,
    tagger: Tagger,
    words: Words,
    shards: Sequence[Shard],
    multiwords: Sequence[Mentions],
) -> Fits:
    """In the order of lemmas. `multiwords` are those that are meant, for each shard."""
    assert tagger.lexeme_priors is not None and tagger.counts is not None
    lexicon, forms = entries.lexicon, entries.of_forms
    is_noun, lemma_count = _is_single_noun(lexicon), len(lexicon.lemmas)
    lemmas = np.where(is_noun, lexicon.sense_lemmas, -1)[entries.senses[forms]]
    chances = np.exp(tagger.priors + tagger.lexeme_priors)[forms]
    spellings = table(lemmas, entries.rows[forms], chances, (lemma_count, len(words.counts))) > 0.5
    counts = np.bincount(lexicon.sense_lemmas, tagger.counts[entries.of_lemmas] * is_noun)
    read = np.flatnonzero((counts >= _LEAST_MENTIONS) & (spellings.sum(axis=1) > 0))
    spellings = spellings[read].astype(np.float32)
    means = _mean_contexts(words, spellings, shards, multiwords)

    owners, places = expand(lexicon.lemma_starts, read)
    is_kept = is_noun[lexicon.lemma_senses[places]] & means.any(axis=1)[owners]
    owners, senses = owners[is_kept], lexicon.lemma_senses[places[is_kept]]
    synsets, directions = lexicon.sense_synsets[senses], unit(means)
    said = _said(lexicon, tagger, synsets, spellings[owners])
    stated = np.where(said.any(axis=1), np.vecdot(said, directions[owners]), np.nan)
    every = slice(None, None, 1 + len(tagger.signatures) // _SIGNATURES_SAMPLED)
    others = directions @ unit(tagger.signatures[every].astype(np.float32)).T
    best = 1 + int(_BEST_SHARE * others.shape[1])
    attainable = np.partition(others, -best, axis=1)[:, -best:].mean(axis=1)
    usual = np.vecdot(means[owners], tagger.signatures[synsets]) * tagger.signature_scales[synsets]
    return Fits(senses, stated, attainable[owners], usual)


def _is_single_noun(lexicon: Lexicon) -> np.ndarray:
    """Of each sense. A verb's senses differ too little in the words around them."""
    forms = lexicon.sense_forms
    is_noun = np.isin(lexicon.synset_pos[lexicon.sense_synsets], (NOUN, OTHER))
    return is_noun & (forms >= 0) & (lexicon.form_words[1, forms] < 0)


def _mean_contexts(
    words: Words, spellings: csr_array, shards: Sequence[Shard], multiwords: Sequence[Mentions]
) -> np.ndarray:
    """For each row of `spellings`, which marks trained words: their mentions that stand alone."""
    lemma_of = np.full(len(words.counts) + 1, -1, np.int32)
    lemma_of[spellings.indices] = np.repeat(range(spellings.shape[0]), np.diff(spellings.indptr))
    tokens = sum(len(shard.ids) for shard in shards)
    sums = np.zeros((spellings.shape[0], words.vectors.shape[1]), np.float32)
    counts = np.zeros(len(sums))
    for shard, found in zip(shards, multiwords, strict=True):
        rows = words.index.rows(shard.types)[shard.ids]
        lemmas, glued = lemma_of[rows], np.flatnonzero(shard.shapes & UNDERSCORED)
        lemmas[glued] = lemmas[glued - 1] = -1
        for offset in range(found.lengths.max(initial=0)):
            lemmas[found.starts[found.lengths > offset] + offset] = -1
        starts = np.flatnonzero(lemmas >= 0)
        numbers = lemmas[starts]
        chosen = sample(numbers, np.bincount(numbers), _MOST_MENTIONS * len(rows) / tokens)
        spans = Spans(starts[chosen], starts[chosen] + 1, numbers[chosen])
        present, of_shard = summed_surroundings(words, shard, rows, spans, np.inf)
        sums[present] += of_shard
        counts += np.bincount(spans.numbers, minlength=len(counts))
    return sums / counts.clip(1).astype(np.float32)[:, None]


def _said(lexicon: Lexicon, tagger: Tagger, synsets: np.ndarray, own: csr_array) -> np.ndarray:
    """The context that each synset's gloss and relatives suggest, without its `own` words."""
    rows, places = expand(tagger.gloss_starts, synsets)
    glosses = table(rows, tagger.gloss_stems[places], 1, own.shape)
    count = lexicon.synset_count
    related = table(lexicon.relation_sources, lexicon.relation_targets, 1, (count, count))
    # The corpus's own terms, as `transaction id` under `transaction`, would vouch for any sense.
    relatives = (related + related.T > 0)[synsets][:, : lexicon.source_synsets]
    return unit(
        _summed(glosses - glosses * own, tagger.contexts, tagger.context_scales)
        + _summed(relatives, tagger.signatures, tagger.signature_scales)
    )


def _summed(chosen: csr_array, codes: np.ndarray, scales: np.ndarray) -> np.ndarray:
    used = np.unique(chosen.indices)
    return unit(chosen[:, used] @ (codes[used] * scales[used, None]))
