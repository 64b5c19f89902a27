"""Files turned into shards of bounded size."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from sw2v.atomic import atomic_path
from sw2v.corpus.read import Paragraph, read_paragraphs
from sw2v.corpus.settings import TextSettings
from sw2v.corpus.shard import Shard, advance
from sw2v.errors import InputError
from sw2v.strings import Strings
from sw2v.text.scan import MAX_TOKEN_LENGTH, Scan

logger = logging.getLogger(__name__)

SHARD_BYTES = 80_000_000
_PARAGRAPH_OVERHEAD = 40
"""Counted towards a shard's size, so that a file of very short lines needs no more memory."""


def build_shards(
    files: Sequence[str | os.PathLike[str]], settings: TextSettings
) -> Iterator[Shard]:
    """Read the files in order, holding one shard in memory at a time."""
    paragraphs = (paragraph for file in files for paragraph in read_paragraphs(file, settings))
    has_words = False
    while batch := _take(paragraphs):
        shard = shard_of(batch, settings)
        del batch
        if len(shard.ids):
            has_words = True
            yield shard
        del shard
    if not has_words:
        named = ", ".join(map(os.fspath, files[:3])) + (" and others" if len(files) > 3 else "")
        raise InputError(f"The corpus is empty: there are no words in {named}. Give it some text.")


def save_shards(
    files: Sequence[str | os.PathLike[str]], settings: TextSettings, folder: str | os.PathLike[str]
) -> None:
    """Write the files' shards as the numbered parts of `folder`."""
    with atomic_path(folder) as draft:
        draft.mkdir()
        for number, shard in enumerate(build_shards(files, settings)):
            shard.write(draft / f"{number:04}")
            logger.info(
                "%s, part %d: %s tokens in %s sentences from %d file(s)",
                Path(folder).name,
                number,
                f"{len(shard.ids):,}",
                f"{shard.sentence_count:,}",
                len(shard.files),
            )


def _take(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    batch, size = [], 0
    for paragraph in paragraphs:
        batch.append(paragraph)
        text = paragraph.text
        size += _PARAGRAPH_OVERHEAD + len(text if text.isascii() else text.encode(errors="replace"))
        if size >= SHARD_BYTES:
            break
    return batch


def shard_of(paragraphs: Sequence[Paragraph], settings: TextSettings) -> Shard:
    """One shard of paragraphs that are already in memory."""
    scan = Scan([paragraph.text for paragraph in paragraphs])
    if scan.long_runs:
        _report_long_runs(scan, paragraphs, settings)
    types, ids = scan.types(settings.lowercase)
    annotations, annotation_ids = scan.label_types()
    first, last = scan.labels[:, 0], scan.labels[:, 1]

    files: dict[str, int] = {}
    places = np.empty((len(paragraphs), 4), np.int64)
    places[:, 0] = scan.text_offsets[:-1]
    places[:, 1] = [files.setdefault(paragraph.file, len(files)) for paragraph in paragraphs]
    places[:, 2] = [paragraph.line for paragraph in paragraphs]
    places[:, 3] = [paragraph.column for paragraph in paragraphs]
    has_tokens = np.diff(scan.text_starts) > 0
    return Shard(
        types=types,
        counts=np.bincount(ids, minlength=len(types)),
        ids=ids,
        joined=scan.joined,
        sentence_starts=scan.sentence_starts,
        paragraph_starts=scan.text_starts[np.append(has_tokens, True)],
        annotations=annotations,
        annotation_ids=annotation_ids,
        annotated_tokens=first.copy(),
        annotated_lengths=(last - first + 1).astype(np.int32),
        text=scan.data,
        sentence_spans=scan.sentence_spans,
        paragraph_places=places[has_tokens],
        # A file's name need not be UTF-8.
        files=Strings.of(file.encode(errors="replace").decode() for file in files),
        skipped_tokens=scan.long_runs,
    )


def _report_long_runs(scan: Scan, paragraphs: Sequence[Paragraph], settings: TextSettings) -> None:
    position = int(np.searchsorted(scan.text_offsets, scan.first_long_run, "right")) - 1
    paragraph = paragraphs[position]
    before = scan.data[scan.text_offsets[position] : scan.first_long_run].tobytes().decode()
    line, _ = advance(paragraph.line, paragraph.column, before)
    limit = f"the limit of {MAX_TOKEN_LENGTH:,} characters"
    if settings.long_tokens == "refuse":
        opening = paragraph.text[len(before) :][:20]
        problem = (
            f"the token {opening!r}... is over {limit}. Put spaces between its words, or leave "
            "such tokens out with `text: {long_tokens: skip}` in the config."
        )
        raise InputError.at(paragraph.file, line, problem)
    logger.warning(
        "Left out %d token(s) over %s, from %s, line %d on.",
        scan.long_runs,
        limit,
        paragraph.file,
        line,
    )
