"""Fit `complete/fitted/company.npz`: what the words near a mention add to the tagger's scores.

`tagging.py` runs this. The scores are fixed, so the weights learn only where those go wrong.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.sparse import csr_array, vstack

from sw2v.arrays import run_starts
from sw2v.complete.company import IN_SIGNATURE, SPECIAL_WORDS, Company
from sw2v.complete.matrices import table
from sw2v.lexicon.lexicon import NOUN
from sw2v.model import context_kernels
from sw2v.model.collocation_kernels import EDGE, PLACES, neighbour_codes

EPOCHS, COLLOCATION_RATE, SIGNATURE_RATE = 2, 0.1, 0.7
SIGNATURE_SCALE = 0.09
"""A signature's fit has about the inverse of this as its weight."""
LEAST_COLLOCATION, MOST_SHIFTS = 0.06, 300_000
RIDGE = 0.3


class Instances(NamedTuple):
    """The first two have a row for each tagged word, the rest for each of its candidates."""

    codes: np.ndarray
    bags: csr_array
    sizes: np.ndarray
    synsets: np.ndarray
    scores: np.ndarray
    rights: np.ndarray

    @classmethod
    def of(cls, reading, targets, scores, rights):
        stems, synsets = reading.tagger.stems, reading.lexicon.sense_synsets[targets.senses]
        codes = neighbour_codes(
            reading.rows, stems, reading.sentences, targets.starts, targets.ends
        )
        sizes = np.diff(targets.candidate_starts)
        return cls(codes, _bags(reading, targets), sizes, synsets, scores.astype("f4"), rights)


def _bags(reading, targets):
    """The weights with which the words around each target make up its context vector."""
    first, starts, ends, last = reading.spans(targets).T[:, :, None]
    steps = np.arange(context_kernels.WINDOW)
    tokens = np.hstack([starts - 1 - steps, ends + steps])
    inside, tokens = (first <= tokens) & (tokens < last), tokens.clip(0, len(reading.rows) - 1)
    is_near = reading.sentences[tokens] == reading.sentences[starts]
    weights = np.tile(context_kernels.NEARNESS, 2) * np.where(
        is_near, 1, context_kernels.OTHER_SENTENCE
    )
    owners, rows = np.nonzero(inside)[0], reading.rows[tokens[inside]]
    return table(owners, rows, weights[inside], (len(targets), len(reading.tagger.stems)))


@njit(fastmath=True)
def _descend(order, starts, scores, rights, features, synsets, contexts, weights, shifts):
    """AdaGrad. Returns how much of its context each candidate added to its synset's shift."""
    added = np.zeros(len(scores), np.float32)
    squares, shift_squares = np.ones(len(weights)), np.ones(len(shifts))
    for instance in order:
        first, last, context = starts[instance], starts[instance + 1], contexts[instance]
        totals = scores[first:last].copy()
        for candidate in range(first, last):
            totals[candidate - first] += weights[features[candidate]].sum()
            totals[candidate - first] += (shifts[synsets[candidate]] * context).sum()
        chances = np.exp(totals - totals.max()) + 1e-12
        wanted = chances * rights[first:last]
        for candidate, error in enumerate(wanted / wanted.sum() - chances / chances.sum(), first):
            if abs(error) > 0.01:
                for feature in features[candidate]:
                    squares[feature] += error**2
                    weights[feature] += COLLOCATION_RATE * error / np.sqrt(squares[feature])
                weights[0] = 0
                shift_squares[synsets[candidate]] += 0.1 * error**2
                step = SIGNATURE_RATE * error / np.sqrt(shift_squares[synsets[candidate]])
                shifts[synsets[candidate]] += np.float32(step) * context
                added[candidate] += step
    return added


def fit_company(parts, lexicon, words):
    codes, bags, *columns = zip(*parts, strict=True)
    codes, bags = np.concatenate(codes), vstack(bags, "csr")
    sizes, synsets, scores, rights = map(np.concatenate, columns)
    owners, vectors = (
        np.repeat(np.arange(len(sizes)), sizes),
        words.contexts[0] * words.contexts[1][:, None],
    )
    contexts = bags @ vectors
    lengths = np.linalg.norm(contexts, axis=1).clip(1e-3)
    # Nouns get no collocations, which would cost their rare senses more than the common ones gain.
    pairs = synsets[:, None].astype(np.int64) << 32 | codes[owners]
    pairs[lexicon.synset_pos[synsets] == NOUN] = -1
    pairs, features = np.unique(pairs, return_inverse=True)
    random, useful = np.random.default_rng(0), (sizes > 1) & (np.bincount(owners, rights) > 0)
    order = np.concatenate([random.permutation(np.flatnonzero(useful)) for _ in range(EPOCHS)])
    weights = np.zeros(len(pairs), np.float32)
    shifts = np.zeros((lexicon.synset_count, vectors.shape[1]), np.float32)
    starts = np.append(np.flatnonzero(run_starts(owners)), len(owners))
    added = _descend(
        order,
        starts,
        scores,
        rights,
        features,
        synsets,
        contexts / lengths[:, None],
        weights,
        shifts,
    )

    shares = table(synsets, owners, added / lengths[owners], (len(shifts), len(sizes)))
    shifted, kept = (
        _shortened((shares @ bags).tocoo(), shifts, vectors),
        np.abs(weights) >= LEAST_COLLOCATION,
    )
    stems, places = np.divmod(pairs[kept] & 0xFFFFFFFF, PLACES)
    entries = np.hstack(
        [
            [pairs[kept] >> 32, places, stems + EDGE],
            [shifted.row, np.full(shifted.nnz, IN_SIGNATURE), shifted.col],
        ]
    )
    values = np.concatenate([weights[kept], SIGNATURE_SCALE * shifted.data])
    return _named(entries, values, lexicon, words)


def _shortened(weights, shifts, vectors):
    """Few words for each shift: those that add most, weighed anew to stand for the rest too."""
    lengths = np.linalg.norm(vectors, axis=1)
    largest = np.argsort(-np.abs(weights.data) * lengths[weights.col])[:MOST_SHIFTS]
    short = table(weights.row[largest], weights.col[largest], weights.data[largest], weights.shape)
    for synset, (first, last) in enumerate(pairwise(short.indptr)):
        if first < last:
            rows = short.indices[first:last]
            basis = vectors[rows] / lengths[rows, None]
            rest = shifts[synset] - short.data[first:last] @ vectors[rows]
            change = np.linalg.solve(basis @ basis.T + RIDGE * np.eye(len(rows)), basis @ rest)
            short.data[first:last] += change / lengths[rows]
    return short.tocoo()


def _named(entries, values, lexicon, words):
    """Sorted and rounded, so that the file compresses."""
    order = np.lexsort(entries[::-1])
    (synsets, of_synset), (rows, of_row) = (
        np.unique(entries[i], return_inverse=True) for i in (0, 2)
    )
    special = {row: word for word, row in SPECIAL_WORDS.items()}
    return Company(
        keys=np.array([lexicon.sense_keys[sense] for sense in lexicon.synset_starts[synsets]]),
        words=np.array([special[row] if row < 0 else words.spellings[row] for row in rows]),
        entries=np.array([of_synset, entries[1], of_row], np.uint16)[:, order],
        weights=(values.astype(np.float16).view(np.uint16) + 32 & 0xFFC0).view(np.float16)[order],
    )
