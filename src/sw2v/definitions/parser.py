"""Tags, lemmas and dependencies from spaCy."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from sw2v.arrays import starts_from_lengths
from sw2v.data.spacy_model import english_pipeline
from sw2v.definitions.parsed import Parsed
from sw2v.io.strings import Strings

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

CHUNK = 20_000
"""The most sentences that one call of a worker parses, which bounds its memory."""
WORTH_A_WORKER = 2_000
_NETWORKS = ("tok2vec", "tagger", "parser")


@cache
def pipeline() -> "Language":
    import spacy
    from thinc.api import NumpyOps

    nlp = spacy.load(english_pipeline(), exclude=["ner", "senter"])
    # NumPy's BLAS runs the encoder 2.5 times as fast as the BLIS that thinc bundles.
    for name in _NETWORKS:
        for layer in nlp.get_pipe(name).model.walk():  # type: ignore[attr-defined]
            layer.ops = NumpyOps(use_blis=False)
    return nlp


def parse(texts: Sequence[str], threads: int = 1) -> Parsed:
    """Parse each text, which must not be blank, as one sentence. White space is collapsed."""
    workers = max(1, min(threads, len(texts) // WORTH_A_WORKER))
    chunks = workers * (len(texts) // (workers * CHUNK) + 1)
    size = len(texts) // chunks + 1
    jobs = (delayed(_parse_chunk)(texts[i * size : (i + 1) * size]) for i in range(chunks))
    return Parsed.join(Parallel(workers)(jobs))


def _parse_chunk(texts: Sequence[str]) -> Parsed:
    nlp = pipeline()
    texts = [" ".join(text.split()) for text in texts]
    docs = nlp.tokenizer.pipe(texts)  # type: ignore[union-attr]
    with threadpool_limits(1, "blas"), nlp.select_pipes(enable=_NETWORKS):
        rows = [
            doc.to_array(["ORTH", "TAG", "DEP", "HEAD", "IDX"])
            for doc in nlp.pipe(map(as_one_sentence, docs), batch_size=64)
        ]
    starts = starts_from_lengths([len(row) for row in rows])
    words, tags, deps, to_head, offsets = np.concatenate([np.empty((0, 5), np.uint64), *rows]).T
    hashes, ids = np.unique([words, tags, deps], return_inverse=True)
    words, tags, deps = ids.reshape(3, -1).astype(np.int32)
    names = {nlp.vocab.strings[key]: position for position, key in enumerate(hashes.tolist())}
    lemmas = _lemmatise(words, tags, names)
    positions = np.arange(starts[-1]) - np.repeat(starts[:-1], np.diff(starts))
    heads = (positions + to_head.astype(np.int64)).astype(np.int32)
    return Parsed(
        Strings.of(texts), starts, Strings.of(names), words, lemmas, tags, deps, heads,
        offsets.astype(np.int32),
    )  # fmt: skip


def as_one_sentence(doc: "Doc") -> "Doc":
    opens = np.full(len(doc), -1, np.int64)
    opens[0] = 1
    return doc.from_array(["SENT_START"], opens.astype(np.uint64))  # type: ignore[arg-type]


def _lemmatise(words: np.ndarray, tags: np.ndarray, names: dict[str, int]) -> np.ndarray:
    """Each token's lemma, added to `names`. spaCy's rules are slow, so each word and tag is
    looked up once."""
    from spacy.tokens import Doc

    nlp, spellings = pipeline(), list(names)
    pairs, inverse = np.unique(words.astype(np.int64) << 32 | tags, return_inverse=True)
    doc = Doc(
        nlp.vocab,
        words=[spellings[word] for word in (pairs >> 32).tolist()],
        tags=[spellings[tag] for tag in (pairs & 0xFFFFFFFF).tolist()],
    )
    doc = nlp.get_pipe("lemmatizer")(nlp.get_pipe("attribute_ruler")(doc))
    lemmas = [names.setdefault(token.lemma_.lower(), len(names)) for token in doc]
    return np.array(lemmas, np.int32)[inverse]
