"""Fit `words.npz`: the tagger's vocabulary, with counts and vectors from Wikipedia and the books.

A word's vector comes from which words stand one and two places to its left and right, so it tells
more of its grammar than of its topic.
"""

from collections import defaultdict
from itertools import chain, count

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd
from sources import FITTED_BOOKS, book_paragraphs, wikipedia_paragraphs

from sw2v.definitions.tagger.words import TOKEN, UNKNOWN, WEIGHTS, plain_form

WORDS, CONTEXTS, DIMENSIONS = 32_000, 2_500, 64
BOOK_REPEATS = 3
"""Textbooks are more like users' text than Wikipedia is."""


def main() -> None:
    books = [paragraph["text"] for book in FITTED_BOOKS for paragraph in book_paragraphs(book)]
    spellings: dict[str, int] = defaultdict(count().__next__)
    texts = chain(*map(wikipedia_paragraphs, range(4)), books * BOOK_REPEATS)
    tokens = np.fromiter(
        map(spellings.__getitem__, chain.from_iterable(map(TOKEN.findall, texts))), np.int32
    )
    forms, form_of = np.unique(
        np.array(list(map(plain_form, spellings)), object), return_inverse=True
    )
    commonest = np.argsort(-np.bincount(form_of, np.bincount(tokens)), kind="stable")[: WORDS - 2]
    id_of = np.full(len(forms), UNKNOWN, np.int32)
    id_of[commonest] = np.arange(2, WORDS)
    ids = id_of[form_of][tokens]

    counts = np.bincount(ids, minlength=WORDS)
    follows_word = np.array([word[0].isalnum() or word == "," for word in spellings])[tokens[:-1]]
    has_capital = np.array([word[0].isupper() for word in spellings])[tokens[1:]]
    inner = ids[1:][follows_word]
    capitalised = np.bincount(inner, has_capital[follows_word], WORDS) / (
        1 + np.bincount(inner, minlength=WORDS)
    )
    associations = sparse.hstack([association(ids, offset) for offset in (-2, -1, 1, 2)]).tocsr()
    left, strengths, _ = randomized_svd(associations, DIMENSIONS, n_iter=4, random_state=0)
    vectors = left * strengths**0.5
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    vectors -= vectors.mean(axis=0)
    vectors[: UNKNOWN + 1] = 0
    vectors /= 2 * vectors.std()
    scale = np.abs(vectors).max(axis=0) / 31
    np.savez_compressed(
        WEIGHTS / "words.npz",
        words=np.frombuffer("\n".join(["<pad>", "<unknown>", *forms[commonest]]).encode(), "u1"),
        vectors=np.round(vectors / scale).astype(np.int8),
        scale=scale.astype(np.float32),
        per_million=(1e6 * counts / len(ids)).clip(max=6e4).astype(np.float16),
        capitalised=capitalised.round(2).astype(np.float16),
    )


def association(ids: np.ndarray, offset: int) -> sparse.csr_matrix:
    """The positive pointwise mutual information of each word and the word `offset` places on."""
    others = np.roll(ids, -offset)
    pairs = (ids * CONTEXTS + others)[others < CONTEXTS]
    pairs, counts = np.unique(pairs, return_counts=True)
    words, others = np.divmod(pairs, CONTEXTS)
    smoothed = np.bincount(others, counts) ** 0.75
    expected = np.bincount(words, counts)[words] * (smoothed / smoothed.sum())[others]
    values = np.log(counts / expected) * counts / (counts + 1) / abs(offset) ** 0.5
    kept = values > 0
    return sparse.csr_matrix(
        (values[kept].astype(np.float32), (words[kept], others[kept])), (WORDS, CONTEXTS)
    )


if __name__ == "__main__":
    main()
