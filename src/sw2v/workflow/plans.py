"""The `corpus` setting, divided into the files of each tokenising job."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.files import find_files, plan_shards, text_size
from sw2v.corpus.starter import export_nltk_corpus, exported_name
from sw2v.data.catalogue import catalogue, corpus_files, is_catalogued
from sw2v.data.locate import use_nltk_data
from sw2v.errors import ConfigError

THREAD_BYTES = 80_000_000
HASHED_BYTES = 16_000_000
_RUN_PARTS = ("work", "timings", "model/lexicon")
_MODEL_PARTS = ("manifest.json", "lexicon/manifest.json")


@dataclass(frozen=True)
class CorpusPart:
    files: list[str]
    """Those that come from the catalogue may not exist yet."""
    download: str | None = None
    """The catalogue entry that holds the files."""
    nltk: tuple[str, ...] = ()
    """NLTK's corpora, of which `write_nltk_texts` makes the files."""

    @property
    def is_users(self) -> bool:
        return not (self.download or self.nltk)

    def reading(self, text: TextSettings) -> TextSettings:
        """How to read it. `encoding` and `field` are for the user's files alone."""
        catalogues = {"encoding": "utf-8", "field": "text"}
        return text if self.is_users else text.model_copy(update=catalogues)

    @cached_property
    def stamp(self) -> str:
        """Changes when a user's file is added, removed or edited, even to an older date."""
        if not self.is_users:
            return "catalogued"
        return _digest([(file, *_size_and_date(Path(file))) for file in self.files])

    @cached_property
    def threads(self) -> int:
        """How many its shards can keep busy: one large file makes many."""
        size = sum(text_size(path) for path in map(Path, self.files) if path.exists())
        return 1 + int(size // THREAD_BYTES)


def plan_corpus(
    corpus: Sequence[str], texts: Path, not_text: Iterable[str | Path] = ()
) -> list[CorpusPart]:
    """Plan without fetching. NLTK's corpora are to be written out as text in the folder `texts`.

    A folder or glob takes in neither the results of a run nor the files `not_text`.
    """
    plans, nltk = [], []
    for name in filter(is_catalogued, dict.fromkeys(corpus)):
        entry = catalogue()[name]
        if not entry.corpus:
            choices = ", ".join(other for other, held in catalogue().items() if held.corpus)
            raise ConfigError(f"{name!r} is no file, folder or corpus of the catalogue: {choices}.")
        if entry.nltk:
            nltk.append(name)
        else:
            plans += [CorpusPart([str(file)], download=name) for file in corpus_files(name)]
    if nltk:  # Each is read in less time than a job takes to start, so they share one.
        exported = [str(texts / exported_name(name)) for name in nltk]
        plans.insert(0, CorpusPart(exported, nltk=tuple(nltk)))
    if patterns := [source for source in corpus if not is_catalogued(source)]:
        others = _identities(not_text) - _identities(patterns)
        is_result = cache(_holds_results)
        files = [
            file
            for file in find_files(patterns)
            if not is_result(file.parent) and others.isdisjoint(_identities([file]))
        ]
        if not files:
            raise ConfigError(
                f"The corpus {', '.join(patterns)} holds only this run's settings or results of "
                "sw2v, which a run may overwrite. Copy the text to a folder outside results/."
            )
        plans += [CorpusPart(group) for group in plan_shards(files)]
    return plans


def users_files(parts: Iterable[CorpusPart]) -> list[str]:
    """What a job that finds a bad file checks too, so that one message names them all."""
    return [file for part in parts if part.is_users for file in part.files]


def stamp(sources: Iterable[str]) -> str:
    """Changes when one of these users' files does, even for one with an older date."""
    states: list[object] = []
    for path in filter(Path.is_file, map(Path, sources)):
        small = path.stat().st_size <= HASHED_BYTES
        states.append(hashlib.sha256(path.read_bytes()).digest() if small else _size_and_date(path))
    return _digest(states)


def _size_and_date(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_size, status.st_mtime_ns


def _digest(states: object) -> str:
    return hashlib.sha256(repr(states).encode()).hexdigest()[:16]


def _identities(paths: Iterable[str | Path]) -> set[tuple[int, int]]:
    """The files themselves, by whatever path they are reached."""
    found = (path.stat() for path in map(Path, paths) if path.is_file())
    return {(status.st_dev, status.st_ino) for status in found}


def _holds_results(folder: Path) -> bool:
    """Whether it is in a run's folder or a saved model."""
    real = folder.resolve()
    return any(
        (outer.parent.name == "results" and any((outer / part).is_dir() for part in _RUN_PARTS))
        or all((outer / part).is_file() for part in _MODEL_PARTS)
        for outer in (real, *real.parents)
    )


def write_nltk_texts(names: Sequence[str], texts: str | os.PathLike[str]) -> None:
    use_nltk_data(*names)
    for name in names:
        export_nltk_corpus(name, Path(texts, exported_name(name)))
