"""Fit `first_pass.npz`, which imitates the tagger on the books and on some of Wikipedia."""

from itertools import chain, islice

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sources import FITTED_BOOKS, book_paragraphs, wikipedia_paragraphs

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import text_shards
from sw2v.definitions.first_pass import BUCKETS, HOPELESS, token_buckets
from sw2v.definitions.tagger.tagging import tag_sentences
from sw2v.definitions.tagger.words import WEIGHTS
from sw2v.definitions.wording import unwrapped

PARAGRAPHS = 30_000
PROMISING = -2.0
"""The tagger's log odds from which a sentence should have been read."""


def main() -> None:
    books = (paragraph["text"] for book in FITTED_BOOKS for paragraph in book_paragraphs(book))
    texts = chain(books, islice(wikipedia_paragraphs(0), 0, 3 * PARAGRAPHS, 3))
    (shard,) = text_shards(texts, TextSettings(long_tokens="skip"))
    sentences = [unwrapped(shard.sentence_text(at)) for at in range(shard.sentence_count)]
    labels = tag_sentences(sentences).odds > PROMISING
    buckets = token_buckets(shard).astype(np.int32)
    counts = sparse.csr_matrix(
        (np.ones(len(buckets)), buckets, shard.sentence_starts), (len(labels), BUCKETS)
    )
    held_out = np.arange(len(labels)) // 100 % 10 == 0
    model = LogisticRegression(alpha=5.0, max_iter=200).fit(counts[~held_out], labels[~held_out])
    odds = model.decision_function(counts[held_out])
    kept = odds > HOPELESS
    print(f"Read: {kept.mean():.0%}, and {kept[labels[held_out]].mean():.1%} of the promising")
    scale = np.float32(np.abs(model.coef_).max() / 127)
    weights = np.round(model.coef_[0] / scale).astype(np.int8)
    np.savez_compressed(
        WEIGHTS / "first_pass.npz",
        weights=weights,
        scale=scale,
        intercept=np.float32(model.intercept_[0]),
    )


if __name__ == "__main__":
    main()
