"""The `corpus` setting, divided into the files of each tokenising job."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sw2v.corpus.files import find_files, plan_shards, text_size
from sw2v.data.catalogue import catalogue, corpus_files, is_catalogued
from sw2v.data.locate import use_nltk_data
from sw2v.errors import ConfigError

THREAD_BYTES = 80_000_000


@dataclass(frozen=True)
class CorpusPart:
    files: list[str]
    """Those that come from the catalogue may not exist yet."""
    download: str | None = None
    """The catalogue entry that holds the files."""
    nltk: tuple[str, ...] = ()
    """NLTK's corpora, of which `write_nltk_texts` makes the files."""

    @cached_property
    def stamp(self) -> str:
        """Changes when a user's file is added, removed or edited, even to an older date."""
        if self.download or self.nltk:
            return "catalogued"
        states = [
            (file, (stat := Path(file).stat()).st_size, stat.st_mtime_ns) for file in self.files
        ]
        return hashlib.sha256(repr(states).encode()).hexdigest()[:16]

    @cached_property
    def threads(self) -> int:
        """How many its shards can keep busy: one large file makes many."""
        size = sum(text_size(path) for path in map(Path, self.files) if path.exists())
        return 1 + int(size // THREAD_BYTES)


def plan_corpus(
    corpus: Sequence[str], texts: Path, ignored: Sequence[Path] = ()
) -> list[CorpusPart]:
    """Plan without fetching. NLTK's corpora are to be written out as text in the folder `texts`.

    Files under `ignored` are left out, so that `corpus=.` does not read earlier results.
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
        plans.insert(0, CorpusPart([str(texts / f"{name}.txt") for name in nltk], nltk=tuple(nltk)))
    if patterns := [source for source in corpus if not is_catalogued(source)]:
        skipped = tuple(f"{folder.absolute()}{os.sep}" for folder in ignored)
        files = [
            file for file in find_files(patterns) if not str(file.absolute()).startswith(skipped)
        ]
        if not files:
            raise ConfigError(
                f"The corpus {', '.join(patterns)} holds only results of sw2v, which a run may "
                "overwrite. Copy the text to a folder outside results/."
            )
        plans += [CorpusPart(group) for group in plan_shards(files)]
    return plans


def write_nltk_texts(names: Sequence[str], texts: str | os.PathLike[str]) -> None:
    # Imported late: the workflow plans its corpus whenever it starts.
    from sw2v.corpus.starter import export_nltk_corpus

    use_nltk_data(*names)
    for name in names:
        export_nltk_corpus(name, Path(texts, f"{name}.txt"))
