"""A run's corpus, with the senses that its model gives."""

import logging
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from sw2v.corpus.shard import Shard, shard_folders
from sw2v.errors import StorageError
from sw2v.io.atomic import last_whole
from sw2v.lexicon.lexicon import Lexicon
from sw2v.model.model import Model
from sw2v.usage.run_folder import checksum_of, find_run, manifest_of, parts_of
from sw2v.usage.tags import Tags

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False, repr=False)
class TaggedCorpus:
    """All is memory-mapped and nothing is read ahead, so opening takes no longer for more text."""

    folder: Path
    lexicon: Lexicon
    shards: list[Shard]
    tags: list[Tags]

    @classmethod
    def open(cls, run: "Run") -> "TaggedCorpus":
        """Tags that are missing, or that come from another model or text, are made first."""
        if isinstance(run, TaggedCorpus):
            return run
        folder = find_run(run)
        lexicon = Lexicon.load(last_whole(folder / "model") / "lexicon")
        shards: list[Shard] = []
        tags: list[Tags] = []
        for part, of_tags in _parts_trained_on(folder):
            shards += [Shard.load(shard, verify=False) for shard in shard_folders(part)]
            tags += _tags(folder / "model", part, of_tags)
        return cls(folder, lexicon, shards, tags)

    @cached_property
    def model(self) -> Model:
        return Model.load(self.folder / "model")

    @cached_property
    def counts(self) -> np.ndarray:
        """The mentions tagged with each of the lexicon's senses."""
        return np.diff(np.sum([tags.sense_starts for tags in self.tags], axis=0))


Run = str | os.PathLike[str] | TaggedCorpus


def _parts_trained_on(run: Path) -> list[tuple[Path, Path]]:
    values = manifest_of(run / "model").get("values") or vars(Model.load(run / "model"))
    parts, tokens = [], 0
    for part, of_tags in parts_of(run):
        folders = shard_folders(part)
        if not all(map(checksum_of, folders)):
            break
        parts.append((part, of_tags))
        tokens += sum(len(Shard.load(folder, verify=False).ids) for folder in folders)
        if tokens == values["info"]["raw_tokens"]:
            return parts
    raise StorageError(
        f"{run}/work does not hold the text of this model: it was removed, has changed or comes "
        "from an earlier release. Run the workflow again, with the same settings."
    )


def _tags(model: Path, part: Path, folder: Path) -> list[Tags]:
    wanted = {
        folder / shard.name: [checksum_of(model), checksum_of(shard)]
        for shard in shard_folders(part)
    }
    if any(manifest_of(tags).get("values") != {"made_from": of} for tags, of in wanted.items()):
        # Imported late: a query of finished tags should not wait for numba.
        from joblib import cpu_count

        from sw2v.usage.tagging import save_tags

        logger.warning("Tagging %s with this model. The tags are kept for the next time.", part)
        save_tags(model, part, folder, cpu_count())
    return [Tags.load(tags, verify=False) for tags in wanted]
