"""The stage `shards` in one process. The workflow gives each part of the corpus a job."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sw2v.config.settings import Settings
from sw2v.config.stages import named_sources
from sw2v.corpus.build import build_shards
from sw2v.corpus.shard import Shard
from sw2v.data.catalogue import cache_folder
from sw2v.data.locate import locate
from sw2v.workflow.plans import CorpusPart, plan_corpus, users_files, write_nltk_texts


def make_shards(settings: Settings, threads: int, texts: Path | None = None) -> Iterator[Shard]:
    """`texts` is where NLTK's corpora are written out."""
    texts = texts or cache_folder() / "texts"
    parts = plan_corpus(settings.corpus, texts, named_sources(settings))
    for part in parts:
        if part.nltk:
            write_nltk_texts(part.nltk, texts)
        elif part.download:
            locate(part.download)
    whole_corpus = users_files(parts)

    def read(part: CorpusPart) -> list[Shard]:
        text = part.reading(settings.text)
        return list(build_shards(part.files, text, whole_corpus, settings.language))

    with ThreadPoolExecutor(threads) as pool:
        for shards in pool.map(read, parts):
            yield from shards
