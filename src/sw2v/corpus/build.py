"""Files turned into shards of bounded size."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.draft import Draft
from sw2v.corpus.read import Paragraph, batch_paragraphs, read_paragraphs
from sw2v.corpus.shard import Shard
from sw2v.errors import InputError
from sw2v.io.atomic import atomic_path

logger = logging.getLogger(__name__)

SHARD_BYTES = 160_000_000
"""About 13M tokens of English."""


def build_shards(
    files: Sequence[str | os.PathLike[str]], settings: TextSettings
) -> Iterator[Shard]:
    """Read the files in order, holding one shard in memory at a time."""
    paragraphs = (paragraph for file in files for paragraph in read_paragraphs(file, settings))
    draft, has_words = Draft(settings), False
    for batch in batch_paragraphs(paragraphs):
        if draft.size >= SHARD_BYTES:
            if draft.tokens:
                has_words = True
                yield draft.finish()
            draft = Draft(settings)
        draft.add(batch)
    if draft.tokens:
        yield draft.finish()
    elif not has_words:
        named = ", ".join(map(str, files[:3])) + (" and others" if len(files) > 3 else "")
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


def shard_of(paragraphs: Iterable[Paragraph], settings: TextSettings) -> Shard:
    """One shard of all these paragraphs, however many."""
    draft = Draft(settings)
    for batch in batch_paragraphs(paragraphs):
        draft.add(batch)
    return draft.finish()
