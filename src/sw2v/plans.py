"""The `corpus` setting, divided into the files of each tokenising job."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sw2v.corpus.files import find_files, plan_shards
from sw2v.errors import ConfigError
from sw2v.resources import catalogue, corpus_files, is_catalogued


@dataclass(frozen=True)
class Plan:
    files: list[str]
    name: str | None = None
    """The catalogue entry that the files come from. They may not exist yet."""

    @property
    def stamp(self) -> str:
        """Changes when a user's file is added, removed or edited, even to an older date."""
        if self.name:
            return self.name
        states = [
            (file, (stat := Path(file).stat()).st_size, stat.st_mtime_ns) for file in self.files
        ]
        return hashlib.sha256(repr(states).encode()).hexdigest()[:16]


def plan_corpus(corpus: Sequence[str], texts: Path, ignored: Sequence[Path] = ()) -> list[Plan]:
    """Plan without fetching. NLTK's corpora are to be written out as text in the folder `texts`.

    Files under `ignored` are left out, so that `corpus=.` does not read earlier results.
    """
    plans = []
    for name in filter(is_catalogued, dict.fromkeys(corpus)):
        entry = catalogue()[name]
        if not entry.corpus:
            choices = ", ".join(other for other, held in catalogue().items() if held.corpus)
            raise ConfigError(f"{name!r} is no file, folder or corpus of the catalogue: {choices}.")
        files = [texts / f"{name}.txt"] if entry.nltk else corpus_files(name)
        plans += [Plan([str(file)], name) for file in files]
    if patterns := [source for source in corpus if not is_catalogued(source)]:
        skipped = tuple(f"{folder.absolute()}{os.sep}" for folder in ignored)
        files = [
            file for file in find_files(patterns) if not str(file.absolute()).startswith(skipped)
        ]
        plans += [Plan(group) for group in plan_shards(files)]
    return plans
