"""Files or strings turned into shards of bounded size."""

import logging
import os
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.draft import Draft
from sw2v.corpus.faults import Faults
from sw2v.corpus.formats.records import text_blocks
from sw2v.corpus.read import Files, Paragraph, batch_paragraphs, block_paragraphs, read_files
from sw2v.corpus.shard import Shard
from sw2v.errors import InputError
from sw2v.io.atomic import atomic_path
from sw2v.io.iterables import checked_texts

logger = logging.getLogger(__name__)

SHARD_BYTES = 160_000_000
"""About 13M tokens of English."""


def build_shards(
    files: Files, settings: TextSettings, whole_corpus: Files = (), language: str = "en"
) -> Iterator[Shard]:
    """Read the files in order, holding one shard in memory at a time.

    One error names every bad file. If there is one, the rest of `whole_corpus`, which other jobs
    read, is checked too.
    """
    named = ", ".join(map(str, files[:3])) + (" and others" if len(files) > 3 else "")
    with Faults() as faults:
        yield from _shards(read_files(files, settings, faults), settings, language, faults, named)
        if faults:
            done = set(map(str, files))
            rest = [file for file in whole_corpus if str(file) not in done]
            yield from _shards(
                read_files(rest, settings, faults), settings, language, faults, named
            )


def text_shards(
    texts: Iterable[str], settings: TextSettings, language: str = "en"
) -> Iterator[Shard]:
    """Shards of any iterable of strings, read once. A string's position, from 1, is its line."""
    blocks = (
        block
        for number, text in enumerate(checked_texts(texts), 1)
        for block in text_blocks(text, number, settings.layout)
    )
    with Faults() as faults:
        yield from _shards(block_paragraphs(blocks, "texts"), settings, language, faults, "`texts`")


def _shards(
    paragraphs: Iterable[Paragraph],
    settings: TextSettings,
    language: str,
    faults: Faults,
    named: str,
) -> Iterator[Shard]:
    """After a fault there are no more shards, but the rest is still checked."""
    draft, has_words = Draft(settings, language), False
    for batch in batch_paragraphs(paragraphs):
        if draft.size >= SHARD_BYTES:
            if draft.tokens and not faults:
                has_words = True
                yield draft.finish()
            draft = Draft(settings, language)
        try:
            draft.add(batch)
        except InputError:
            for _, of_one_file in groupby(batch, lambda paragraph: paragraph.file):
                with faults.collect():
                    draft.add(list(of_one_file))
    if faults:
        return
    if draft.tokens:
        yield draft.finish()
    elif not has_words:
        raise InputError(f"The corpus is empty: there are no words in {named}. Give it some text.")


def save_shards(
    files: Files,
    settings: TextSettings,
    folder: str | os.PathLike[str],
    whole_corpus: Files = (),
    language: str = "en",
) -> None:
    """Write the files' shards as the numbered parts of `folder`."""
    with atomic_path(folder) as draft:
        draft.mkdir()
        for number, shard in enumerate(build_shards(files, settings, whole_corpus, language)):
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
