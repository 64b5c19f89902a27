"""Every use of a word, sense or synset, with the words around it."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any, Literal, get_args

import numpy as np

from sw2v.arrays import run_starts
from sw2v.corpus.shard import advance
from sw2v.errors import ConfigError
from sw2v.model.space import check_choice
from sw2v.usage.fields import Where, chosen_paragraphs, column_name, record_fields
from sw2v.usage.hits import Found, find_hits, hits_of, meet
from sw2v.usage.run_folder import STARTER_RUN
from sw2v.usage.tagged_corpus import Run, TaggedCorpus

Row = dict[str, Any]
Order = Literal["confidence", "context", "left", "right", "source", "random"]

WIDTH = 80
_WORDS_SORTED = 3
_ROWS_AT_ONCE = 256
_TRIED_FOR_AN_EXAMPLE = 5
_FEWEST_TOKENS_TO_QUOTE = 8
_ONE_LINE = str.maketrans("\n\r\t", "   ")


def concordance(
    key: str,
    run: Run = STARTER_RUN,
    *,
    hyponyms: bool = False,
    pos: str | None = None,
    where: Where | None = None,
    min_confidence: float = 0,
    sort: Order = "confidence",
    limit: int | None = None,
    width: int = WIDTH,
) -> list[Row]:
    """A row for each mention of a word, sense or synset in a run's corpus.

    A row has `source`, `line`, `start`, `end`, `left`, `text`, `right`, `lemma`, `synset` and
    `confidence`, and then its record's fields. `left` and `right` have up to `width` characters.
    `hyponyms` adds every kind of the thing. `where` gives fields a value, a list or a range:
    `{"year": "1980..1989"}`. To `sort` by `context` is to sort by the words to the `right`.
    """
    corpus = TaggedCorpus.open(run)
    check_limit(limit)
    hits, _ = select_hits(corpus, key, hyponyms, pos, where, min_confidence, sort, limit)
    return list(hit_rows(corpus, hits, width))


def check_limit(limit: int | None) -> None:
    if limit is not None and limit < 1:
        raise ConfigError(f"`limit` is {limit}. Ask for at least one row, or for all with None.")


def select_hits(
    corpus: TaggedCorpus,
    key: str,
    hyponyms: bool,
    pos: str | None,
    where: Where | None,
    min_confidence: float,
    sort: Order,
    limit: int | None,
) -> Found:
    check_choice("sort", sort, get_args(Order))
    if where or min_confidence:
        hits = find_hits(corpus, key, hyponyms, pos).hits
        is_sure = hits["confidence"] >= min_confidence
        hits = hits[is_sure & meet(hits, chosen_paragraphs(corpus, where))]
        total = len(hits)
    else:
        hits, total = find_hits(corpus, key, hyponyms, pos, limit if sort == "confidence" else None)
    order = np.argsort(hits["shard"].astype(np.int64) << 32 | hits["first"])
    if sort == "confidence":
        order = order[np.argsort(-hits["confidence"][order], kind="stable")]
    elif sort == "random":
        order = np.random.default_rng(0).permutation(order)
    elif sort != "source":
        order = order[np.lexsort(_neighbours(corpus, hits, sort == "left")[::-1, order])]
    return Found(hits[order[:limit]], total)


def _neighbours(corpus: TaggedCorpus, hits: np.ndarray, leftwards: bool) -> np.ndarray:
    """The alphabetical ranks of the words on one side, a row for each distance."""
    numbers, spellings = np.zeros((_WORDS_SORTED, len(hits)), np.int64), [""]
    distances = np.arange(_WORDS_SORTED)[:, None]
    for number, shard in enumerate(corpus.shards):
        here = np.flatnonzero(hits["shard"] == number)
        tokens = hits["first"][here] - 1 - distances if leftwards else hits["end"][here] + distances
        first, end = (shard.paragraph_starts[hits["paragraph"][here] + side] for side in (0, 1))
        types, found = np.unique(shard.ids[tokens.clip(first, end - 1)], return_inverse=True)
        numbers[:, here] = (len(spellings) + found) * ((first <= tokens) & (tokens < end))
        spellings += [shard.types[word].casefold() for word in types.tolist()]
    ranks = {word: rank for rank, word in enumerate(sorted(set(spellings)))}
    return np.array([ranks[word] for word in spellings])[numbers]


def hit_rows(corpus: TaggedCorpus, hits: np.ndarray, width: int = WIDTH) -> Iterator[Row]:
    """Made as they are asked for, so that the first come at once."""
    if width < 0:
        raise ConfigError(f"`width` is {width}. Give a number of characters from 0.")
    lexicon, columns = corpus.lexicon, {name: column_name(name) for name in record_fields(corpus)}

    @cache
    def meaning(sense: int) -> Row:
        if sense < 0:
            return {"lemma": None, "synset": None}
        synset = lexicon.synset_names[lexicon.sense_synsets[sense]]
        return {"lemma": lexicon.lemmas[lexicon.sense_lemmas[sense]], "synset": synset}

    file_name = cache(lambda shard, file: corpus.shards[shard].files[file])
    for batch in range(0, len(hits), _ROWS_AT_ONCE):
        for number, paragraph, first, end, sense, confidence in hits[batch:][
            :_ROWS_AT_ONCE
        ].tolist():
            shard, spans = corpus.shards[number], corpus.tags[number].token_spans
            _, file, line, column = shard.paragraph_places[paragraph].tolist()
            whole, start, stop = (
                shard.paragraph_bytes(paragraph),
                spans[first, 0],
                spans[end - 1, 1],
            )
            left, text, right = (
                whole[:start].decode(),
                whole[start:stop].decode(),
                whole[stop:].decode(),
            )
            line, column = advance(line, column, left)
            row = {
                "source": file_name(number, file),
                "line": line,
                "start": column,
                "end": column + len(text),
                "left": _clip(left[: -width - 2 : -1], width)[::-1],
                "text": text.translate(_ONE_LINE),
                "right": _clip(right[: width + 1], width),
                **meaning(sense),
                "confidence": confidence if sense >= 0 else None,
            }
            if columns:
                record = shard.record(paragraph)
                row |= {shown: record.get(name) for name, shown in columns.items()}
            yield row


def _clip(text: str, width: int) -> str:
    """At most `width` characters, and no part of a word."""
    if not text.isprintable():
        text = text.translate(_ONE_LINE)
    return text if len(text) <= width else text.rpartition(" ")[0] or text[:width]


def examples(
    corpus: TaggedCorpus, senses: Iterable[int], each: int = 5, width: int = WIDTH
) -> dict[int, list[Row]]:
    """The best rows of each of these senses of the lexicon."""
    wanted = np.unique(np.fromiter(senses, np.int64))
    hits = hits_of(corpus, wanted)
    found = dict(best_rows(corpus, hits, hits["sense"], each, width))
    return {sense: found.get(sense, []) for sense in wanted.tolist()}


def best_rows(
    corpus: TaggedCorpus, hits: np.ndarray, keys: np.ndarray, each: int, width: int = WIDTH
) -> Iterator[tuple[int, list[Row]]]:
    """For each key, its surest hits that make different lines. Prose comes before headings."""
    starts = [shard.paragraph_starts for shard in corpus.shards]
    lengths = meet(hits, [of_shard[1:] for of_shard in starts]) - meet(hits, starts)
    doubts = 1 - hits["confidence"] + (lengths < _FEWEST_TOKENS_TO_QUOTE)
    order = np.argsort(keys + doubts / 4, kind="stable")
    firsts = np.flatnonzero(run_starts(keys[order]))
    for some in np.split(order, firsts)[1:]:
        tried = hits[some[: each * _TRIED_FOR_AN_EXAMPLE]]
        yield int(keys[some[0]]), list(islice(_distinct(corpus, tried, width), each))


def _distinct(corpus: TaggedCorpus, hits: np.ndarray, width: int) -> Iterator[Row]:
    seen: set[object] = set()
    places = hits[["shard", "paragraph"]].tolist()
    for place, row in zip(places, hit_rows(corpus, hits, width), strict=True):
        if seen.isdisjoint(marks := (place, quote(row))):
            seen.update(marks)
            yield row


def quote(row: Row) -> str:
    return f"{row['left']}{row['text']}{row['right']}".strip()
