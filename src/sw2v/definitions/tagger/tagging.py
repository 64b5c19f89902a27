"""Sentences in; each one's odds of defining, its likely terms and their definitions out."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from sw2v.definitions.tagger.network import BEFORE, PADDED_TO, network
from sw2v.definitions.tagger.words import PADDING, TOKEN, encode

MAX_TOKENS = 160
"""The tagger reads no further into a sentence."""
FAINT = -6.0
"""Log odds that are all but nothing."""
_BATCH_SENTENCES, _BATCH_TOKENS = 192, 6000
_MARK_ODDS = 4.0
"""Added to a marked span where it competes with others that overlap it."""
_NOUN_PHRASE = re.compile(r"[JN]*N")

Characters = tuple[int, int]


class Span(NamedTuple):
    """A term in a sentence, and the words that would define it."""

    sentence: int
    term: Characters
    definition: Characters | None
    """None if it is the sentence before."""
    introduced: float
    """The log odds that a textbook would print the term bold here."""
    defined: float
    """The log odds that its glossary would also say what the sentence says."""
    start_chance: float
    end_chance: float
    """How sure each edge of the definition is."""
    tags: tuple[str, ...]
    """The term's Penn Treebank tags."""
    opening_tag: str
    """That of the definition's first word."""
    is_marked: bool


class Tagged(NamedTuple):
    odds: np.ndarray
    """For each sentence, the log of its spans' summed odds of being introduced or defined."""
    spans: list[Span]
    """In reading order. No two terms overlap."""
    phrases: Counter[str]
    """How often each spelling is a whole noun phrase."""


def tag_sentences(
    texts: Sequence[str],
    marked: Mapping[int, Sequence[Characters]] = {},
    threads: int = 1,
    least: float = FAINT,
) -> Tagged:
    """`marked` has, by sentence, the spans to report whatever their odds.

    Any other needs log odds above `least`.
    """
    tokens = [TOKEN.findall(text)[:MAX_TOKENS] for text in texts]
    tagged = Tagged(np.full(len(texts), 2 * FAINT), [], Counter())
    network()  # Loaded once, before the threads ask for it.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(threads) as pool:
        batches = list(_batches(tokens))
        results = pool.map(partial(_tag_batch, texts, tokens, marked, least), batches)
        for batch, (odds, spans, phrases) in zip(batches, results, strict=True):
            tagged.odds[batch] = odds
            tagged.spans.extend(spans)
            tagged.phrases.update(phrases)
    tagged.spans.sort(key=lambda span: span[:2])
    return tagged


def sentence_odds(texts: Sequence[str], threads: int = 1) -> np.ndarray:
    return tag_sentences(texts, threads=threads, least=np.inf).odds


def _batches(tokens: Sequence[Sequence[str]]) -> Iterator[list[int]]:
    """Sentences of one padded length."""
    by_length = defaultdict(list)
    for sentence, words in enumerate(tokens):
        if words:
            by_length[_padded(len(words))].append(sentence)
    for length, sentences in by_length.items():
        size = min(_BATCH_SENTENCES, _BATCH_TOKENS // length)
        yield from (sentences[first : first + size] for first in range(0, len(sentences), size))


def _padded(length: int) -> int:
    return -(-length // PADDED_TO) * PADDED_TO


def _tag_batch(
    texts: Sequence[str],
    tokens: Sequence[Sequence[str]],
    marked: Mapping[int, Sequence[Characters]],
    least: float,
    batch: list[int],
) -> Tagged:
    model, lengths = network(), np.array([len(tokens[sentence]) for sentence in batch])
    places = np.arange(_padded(lengths[0]))
    described = np.full((len(batch), len(places), 3), PADDING, np.int32)
    described[places < lengths[:, None]] = encode(chain.from_iterable(tokens[at] for at in batch))
    states = model.read(described.swapaxes(0, 1))
    odds, tags = model.spans(states).swapaxes(0, 1), model.tags(states).T
    odds[places[:, None] + np.arange(model.widths) >= lengths[:, None, None]] = -np.inf

    best = np.maximum(odds[..., 0], odds[..., 1])
    likely = defaultdict(list)
    for row, first, width in np.argwhere(best > least).tolist():
        likely[row].append((best[row, first, width], first, width, False))
    edges, chosen = {}, []
    for row, sentence in enumerate(batch):
        if row in likely or sentence in marked:
            edges[row] = [match.span() for match in TOKEN.finditer(texts[sentence])][:MAX_TOKENS]
            for first, width in _token_spans(edges[row], marked.get(sentence, ()), model.widths):
                likely[row].append(
                    (max(best[row, first, width], FAINT) + _MARK_ODDS, first, width, True)
                )
            chosen += [(row, *span) for span in _apart(likely[row]) if span[1] + 1 < lengths[row]]

    spans = []
    if chosen:
        rows, firsts, widths, _ = np.array(chosen).T
        pointed = model.point(states[:, rows], lengths[rows], firsts, firsts + widths)
        columns = (column.tolist() for column in pointed)
        for (row, first, width, is_marked), start, end, *chances in zip(
            chosen, *columns, strict=True
        ):
            at = edges[row]
            introduced, defined = odds[row, first, width].tolist()
            spans.append(
                Span(
                    batch[row],
                    (at[first][0], at[first + width][1]),
                    None if start == BEFORE else (at[start][0], at[end][1]),
                    introduced,
                    defined,
                    chances[0],
                    chances[1],
                    tuple(tags[row, first : first + width + 1].tolist()),
                    "" if start == BEFORE else str(tags[row, start]),
                    is_marked,
                )
            )
    phrases = Counter(
        " ".join(tokens[sentence][slice(*phrase.span())])
        for sentence, letters in zip(batch, tags.astype("U1").tolist(), strict=True)
        for phrase in _NOUN_PHRASE.finditer("".join(letters), 0, len(tokens[sentence]))
    )
    return Tagged(np.log(np.exp(odds).sum(axis=(1, 2, 3)) + np.exp(2 * FAINT)), spans, phrases)


def _token_spans(
    edges: Sequence[Characters], spans: Sequence[Characters], widths: int
) -> Iterator[tuple[int, int]]:
    """The first token and the width less one of each span that the network can score."""
    for start, end in spans:
        first = bisect_left(edges, start + 1, key=lambda edge: edge[1])
        width = bisect_left(edges, end, key=lambda edge: edge[0]) - 1 - first
        if 0 <= width < widths:
            yield first, width


def _apart(spans: list[tuple[float, int, int, bool]]) -> Iterator[tuple[int, int, bool]]:
    """The likeliest spans that do not overlap."""
    taken: set[int] = set()
    for _, first, width, is_marked in sorted(spans, reverse=True):
        if taken.isdisjoint(tokens := range(first, first + width + 1)):
            taken.update(tokens)
            yield first, width, is_marked
