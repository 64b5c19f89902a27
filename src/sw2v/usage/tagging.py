"""Tagging a shard."""

import logging
import os
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from sw2v.arrays import owners, starts_of
from sw2v.corpus.read import BATCH_CHARACTERS
from sw2v.corpus.shard import Shard, shard_folders
from sw2v.io.atomic import atomic_path
from sw2v.model.model import Model
from sw2v.text.scan import Scan
from sw2v.usage.run_folder import checksum_of
from sw2v.usage.tags import CONFIDENCE_STEPS, Tags

logger = logging.getLogger(__name__)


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
    with threadpool_limits(1):
        first, end, senses, confidences, _ = model.tag_shard(shard, threads)
    # Sorting one packed key is several times as fast as a stable argsort.
    order = np.sort(senses.astype(np.int64) << 32 | np.arange(len(senses))).astype(np.int32)
    return Tags(
        made_from,
        sense_starts=starts_of(senses, model.lexicon.sense_count),
        tokens=first.astype(np.int32)[order],
        lengths=_smallest(end - first)[order],
        confidences=np.rint(confidences.astype(float) * CONFIDENCE_STEPS).astype(np.uint16)[order],
        token_spans=np.concatenate(list(_token_spans(shard, model.lexicon.text_language))),
    )


def _token_spans(shard: Shard, language: str) -> Iterator[np.ndarray]:
    """A shard does not keep where its tokens stand, so its text is scanned again."""
    edges = np.append(shard.paragraph_places[:, 0], len(shard.text))
    cuts = np.searchsorted(edges, np.arange(0, len(shard.text), BATCH_CHARACTERS))
    text = shard.text.data
    for first, last in pairwise(np.unique(np.append(cuts, len(edges) - 1)).tolist()):
        places = pairwise(edges[first : last + 1].tolist())
        scan = Scan([str(text[start:end], "utf-8") for start, end in places], language)
        yield _smallest(scan.spans - scan.text_offsets[owners(scan.text_starts), None])


def _smallest(numbers: np.ndarray) -> np.ndarray:
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))
