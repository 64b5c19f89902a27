"""A shard of the corpus with its mentions linked to senses."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from sw2v.corpus.shard import shard_folders
from sw2v.io.atomic import atomic_path
from sw2v.io.storage import Stored
from sw2v.io.strings import Strings


@dataclass(frozen=True, eq=False)
class Links(Stored):
    """The text that training reads. A linked multiword is one token here."""

    KIND = "linked shard"

    words: Strings
    """This shard's distinct words; a multiword has spaces."""
    tokens: np.ndarray
    """int32: positions in `words`."""
    sentence_starts: np.ndarray
    """int64: each of the shard's sentences' first token, then the number of tokens."""
    paragraph_starts: np.ndarray
    """int64: the same for paragraphs, which training windows never cross."""
    link_tokens: np.ndarray
    """int64, ascending: the token of each link. A token with tied senses has several."""
    link_senses: np.ndarray
    """int32: the lexicon's sense of each link."""
    statistics: dict[str, int]
    """`tokens` before multiwords are joined, of which `candidate_tokens` lie in a mention and
    `linked_tokens` in a linked one; `linked_mentions`, `linked_multiwords` and `links`."""


def load_links(*folders: str | os.PathLike[str]) -> list[Links]:
    """The numbered parts of these folders."""
    return [Links.load(part) for part in shard_folders(*folders)]


def save_links(parts: Iterable[Links], folder: str | os.PathLike[str]) -> None:
    with atomic_path(folder) as draft:
        draft.mkdir()
        for number, links in enumerate(parts):
            links.write(draft / f"{number:04}")
