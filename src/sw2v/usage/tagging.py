"""Tagging a shard."""

import logging
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from sw2v.arrays import owners, starts_of
from sw2v.corpus.shard import Shard, shard_folders
from sw2v.io.atomic import atomic_path
from sw2v.model.model import Model
from sw2v.text.scan import Scan
from sw2v.usage.run_folder import checksum_of
from sw2v.usage.tags import CONFIDENCE_STEPS, Tags

logger = logging.getLogger(__name__)

_TOKENS_AT_ONCE = 100_000


def save_tags(
    model: str | os.PathLike[str],
    shards: str | os.PathLike[str],
    folder: str | os.PathLike[str],
    threads: int = 1,
) -> None:
    """Tag the numbered shards of one part of the corpus, and write their tags under those names."""
    loaded, made_by = Model.load(model), checksum_of(model)
    with atomic_path(folder) as draft:
        draft.mkdir()
        for shard in shard_folders(shards):
            tags = tag_shard(loaded, Shard.load(shard), [made_by, checksum_of(shard)], threads)
            tags.write(draft / shard.name)
            logger.info(
                "%s, part %s: %s tags", Path(folder).name, shard.name, f"{len(tags.tokens):,}"
            )


def tag_shard(model: Model, shard: Shard, made_from: list[str], threads: int = 1) -> Tags:
    """Each paragraph is read as one text."""

    def tag(paragraphs: range) -> tuple[np.ndarray, ...]:
        texts = [shard.paragraph_bytes(paragraph).decode() for paragraph in paragraphs]
        scan = Scan(texts)
        of_token = owners(scan.text_starts)
        letters = scan.in_characters(scan.spans) + (of_token << 32)[:, None]
        text, start, end, senses, confidences = model.tag_arrays(texts)
        first = np.searchsorted(letters[:, 0].copy(), start + (text << 32))
        last = np.searchsorted(letters[:, 1].copy(), end + (text << 32))
        spans = scan.spans - scan.text_offsets[of_token, None]
        return (
            senses.astype(np.int32),
            (first + shard.paragraph_starts[paragraphs.start]).astype(np.int32),
            _smallest(last - first + 1),
            np.rint(confidences * CONFIDENCE_STEPS).astype(np.uint16),
            _smallest(spans),
        )

    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        senses, *columns, spans = map(
            np.concatenate, zip(*pool.map(tag, _batches(shard)), strict=True)
        )
    # Sorting one packed key is several times as fast as a stable argsort.
    order = np.sort(senses.astype(np.int64) << 32 | np.arange(len(senses))).astype(np.int32)
    tokens, lengths, confidences = (column[order] for column in columns)
    starts = starts_of(senses, model.lexicon.sense_count)
    return Tags(made_from, starts, tokens, lengths, confidences, spans)


def _batches(shard: Shard) -> Iterator[range]:
    edges = np.append(np.arange(0, len(shard.ids), _TOKENS_AT_ONCE), len(shard.ids))
    cuts = np.unique(np.searchsorted(shard.paragraph_starts, edges))
    return (range(first, last) for first, last in pairwise(cuts.tolist()))


def _smallest(numbers: np.ndarray) -> np.ndarray:
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))
