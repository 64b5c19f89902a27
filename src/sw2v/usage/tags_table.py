"""tags.parquet: every mention of the corpus, in the order of the text."""

import os
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.parquet

from sw2v.arrays import expand, owners, starts_from_lengths
from sw2v.corpus.shard import Shard
from sw2v.io.atomic import atomic_path
from sw2v.io.strings import Strings
from sw2v.usage.fields import Field, as_text, column_name, record_field, record_fields
from sw2v.usage.tagged_corpus import TaggedCorpus
from sw2v.usage.tags import CONFIDENCE_STEPS

_ROWS_AT_ONCE = 1 << 19


def write_tags(corpus: TaggedCorpus, path: str | os.PathLike[str]) -> None:
    tables = _tables(corpus)
    first = next(tables)
    # Without Arrow's own schema, readers get plain strings where we write dictionaries.
    options = {"compression": "zstd", "store_schema": False}
    with (
        atomic_path(path) as draft,
        draft.open("wb") as file,
        pyarrow.parquet.ParquetWriter(file, first.schema, **options) as writer,
    ):
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)


def _tables(corpus: TaggedCorpus) -> Iterator[pa.Table]:
    """At least one, even for a corpus without mentions."""
    lexicon = corpus.lexicon
    lemmas, synsets = _strings(lexicon.lemmas), _strings(lexicon.synset_names)
    fields = [record_field(corpus, name) for name in record_fields(corpus)]
    values = list(map(_values, fields))
    for number, (shard, tags) in enumerate(zip(corpus.shards, corpus.tags, strict=True)):
        order, all_senses = np.argsort(tags.tokens), owners(tags.sense_starts)
        for mentions in np.array_split(order, 1 + len(order) // _ROWS_AT_ONCE):
            tokens, senses = tags.tokens[mentions], all_senses[mentions]
            paragraphs = np.searchsorted(shard.paragraph_starts, tokens, "right") - 1
            offsets, files = shard.paragraph_places[paragraphs, :2].T
            starts = offsets + tags.token_spans[tokens, 0]
            ends = offsets + tags.token_spans[tokens + tags.lengths[mentions] - 1, 1]
            columns = {
                "source": _chosen(_strings(shard.files), files),
                **_places(shard, paragraphs, starts, ends),
                "text": _texts(shard, starts, ends),
                "lemma": _chosen(lemmas, lexicon.sense_lemmas[senses]),
                "synset": _chosen(synsets, lexicon.sense_synsets[senses]),
                "confidence": tags.confidences[mentions] / CONFIDENCE_STEPS,
            }
            for field, distinct in zip(fields, values, strict=True):
                columns[column_name(field.name)] = _chosen(
                    distinct, field.codes[number][paragraphs]
                )
            yield pa.table(columns)


def _places(
    shard: Shard, paragraphs: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> dict[str, np.ndarray]:
    """Bytes of the shard's text as lines, and characters from the start of the line."""
    offsets, _, lines, columns = shard.paragraph_places[paragraphs].T
    first = offsets[0] if len(offsets) else 0
    text = shard.text[first : ends.max(initial=0)]
    breaks = np.append(-1, first + np.flatnonzero(text == ord("\n")))
    continuations = first + np.flatnonzero(text >> 6 == 0b10)

    def characters(places: np.ndarray) -> np.ndarray:
        return places - np.searchsorted(continuations, places)

    before = np.searchsorted(breaks, starts)
    wraps = before - np.searchsorted(breaks, offsets)
    origins = np.where(wraps, characters(breaks[before - 1] + 1), characters(offsets) - columns)
    return {
        "line": lines + wraps,
        "start": characters(starts) - origins,
        "end": characters(ends) - origins,
    }


def _texts(shard: Shard, starts: np.ndarray, ends: np.ndarray) -> pa.Array:
    edges = np.stack([starts, ends], axis=1).ravel()
    data = shard.text[expand(edges, np.arange(0, len(edges), 2))[1]]
    return _strings(Strings(data, starts_from_lengths(ends - starts)))


def _strings(strings: Strings) -> pa.Array:
    buffers = map(pa.py_buffer, (strings.starts, strings.data))
    return pa.LargeStringArray.from_buffers(len(strings), *buffers).cast(pa.string())


def _values(field: Field) -> pa.Array:
    try:
        return pa.array(field.values)
    except (OverflowError, pa.ArrowInvalid):  # whole numbers past 64 bits
        return pa.array(map(as_text, field.values))


def _chosen(values: pa.Array, codes: np.ndarray) -> pa.Array:
    """Null for -1. Strings are not repeated, since a record's may be long."""
    if not pa.types.is_string(values.type):
        return values.take(pa.array(codes, mask=codes < 0))
    is_used = np.bincount(codes + 1, minlength=len(values) + 1)[1:] > 0
    positions = pa.array((np.cumsum(is_used, dtype=np.int32) - 1)[codes], mask=codes < 0)
    return pa.DictionaryArray.from_arrays(positions, values.filter(is_used))
