"""A model's vectors in the formats that other tools read."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import numpy as np

from sw2v.errors import ConfigError
from sw2v.io.iterables import checked_texts
from sw2v.io.tables import write_table
from sw2v.model.export_target import export_file, export_folder, format_of
from sw2v.model.space import Space, check_choice

KINDS = ("words", "synsets", "senses")
_BLOCK = 4096
_DECIMALS = 5
_BLANK = re.compile(r"[\s\x00-\x1f]")


@dataclass(frozen=True)
class _Entries:
    """The keys to write: for each kind, positions among the model's words, synsets or senses."""

    model: Space
    ids: dict[str, np.ndarray]
    keys: list[str]

    def blocks(self) -> Iterator[tuple[list[str], np.ndarray]]:
        model, done = self.model, 0
        look_up: dict[str, Callable[[np.ndarray], np.ndarray]] = {
            "words": model.vectors.__getitem__,
            "synsets": model.synset_vectors,
            "senses": model.sense_vectors,
        }
        for kind, ids in self.ids.items():
            for start in range(0, len(ids), _BLOCK):
                vectors = look_up[kind](ids[start : start + _BLOCK])
                yield self.keys[done : done + len(vectors)], vectors
                done += len(vectors)


def export(
    model: Space,
    path: str | os.PathLike[str],
    format: str | None,
    kinds: Iterable[str],
    limit: int | None,
) -> int:
    """Write the vectors of these kinds of key, or of the `limit` most frequent of each kind.

    Spaces in keys become underscores. Returns the number of vectors, or for `lmf` of synsets.
    """
    format = format or format_of(path)
    check_choice("format", format, [*_FILE_WRITERS, *_FOLDER_WRITERS, "lmf"])
    kinds = list(checked_texts(kinds, "kinds"))
    for kind in kinds:
        check_choice("kinds", kind, KINDS)
    if not kinds or (limit is not None and limit < 1):
        raise ConfigError("That leaves nothing to export. Give a kind, and a limit of 1 or more.")
    if format in _FOLDER_WRITERS:
        with export_folder(path) as folder:
            entries = _select(model, kinds, limit)
            _FOLDER_WRITERS[format](entries, folder)
        return len(entries.keys)
    with export_file(path) as file:
        if format == "lmf":
            _lmf(model, file)
            return model.lexicon.synset_count
        entries = _select(model, kinds, limit)
        _FILE_WRITERS[format](entries, file)
    return len(entries.keys)


def _counts(model: Space, kind: str) -> np.ndarray:
    if kind == "synsets":
        lexicon = model.lexicon
        counts = np.bincount(lexicon.sense_synsets, model.sense_counts, lexicon.synset_count)
        return counts.astype(np.int64)
    return model.word_counts if kind == "words" else model.sense_counts


def _select(model: Space, kinds: Sequence[str], limit: int | None) -> _Entries:
    sources: dict[str, tuple[np.ndarray, Callable[[int], str]]] = {
        "words": (np.arange(len(model.words)), model.words.__getitem__),
        "synsets": (model.synset_rows, model.lexicon.synset_names.__getitem__),
        "senses": (model.sense_rows, model.lexicon.sense_name),
    }
    keys: dict[str, None] = {}
    ids = {}
    for kind in sorted(set(kinds), key=KINDS.index):
        rows, name = sources[kind]
        order = np.argsort(-_counts(model, kind), kind="stable")
        kept = []
        for position in order[rows[order] >= 0][:limit].tolist():
            # A network's id may be spelt like a word, and readers refuse a key that repeats.
            if (key := _BLANK.sub("_", name(position))) not in keys:
                keys[key] = None
                kept.append(position)
        ids[kind] = np.array(kept, np.intp)
    return _Entries(model, ids, list(keys))


def _text_rows(entries: _Entries, separator: str) -> Iterator[tuple[str, bytes]]:
    """Each key and its numbers, every one after a separator.

    Components lie between -1 and 1, so a table of their spellings replaces slow formatting.
    """
    scale = 10**_DECIMALS
    # A further 0 makes up for the missing sign, so that all have one width.
    spellings = np.array(
        [f"{separator}{i / scale:.{_DECIMALS + (i >= 0)}f}" for i in range(-scale, scale + 1)], "S"
    )
    for keys, vectors in entries.blocks():
        rows = spellings[np.rint(vectors * scale).astype(np.intp) + scale]
        yield from zip(keys, map(np.ndarray.tobytes, rows), strict=True)


def _word2vec(entries: _Entries, file: IO[bytes], rows: Iterator[tuple[str, bytes]]) -> None:
    file.write(f"{len(entries.keys)} {entries.model.dimensions}\n".encode())
    file.writelines(key.encode() + numbers + b"\n" for key, numbers in rows)


def _word2vec_text(entries: _Entries, file: IO[bytes]) -> None:
    _word2vec(entries, file, _text_rows(entries, " "))


def _word2vec_binary(entries: _Entries, file: IO[bytes]) -> None:
    rows = (
        (key, b" " + vector.tobytes())
        for keys, vectors in entries.blocks()
        for key, vector in zip(keys, vectors.astype("<f4"), strict=True)
    )
    _word2vec(entries, file, rows)


def _lmf(model: Space, file: IO[bytes]) -> None:
    from sw2v.lexicon.lmf_export import write_lmf

    # `wn` writes only to a path.
    with TemporaryDirectory() as folder:
        write_lmf(model.lexicon, path := Path(folder, "lexicon.xml"))
        with path.open("rb") as written:
            shutil.copyfileobj(written, file)


def _projector(entries: _Entries, folder: Path) -> None:
    folder.mkdir()
    with (folder / "vectors.tsv").open("wb") as file:
        file.writelines(numbers[1:] + b"\n" for _, numbers in _text_rows(entries, "\t"))
    write_table(folder / "metadata.tsv", ("key", "kind", "count", "gloss"), _metadata(entries))


def _metadata(entries: _Entries) -> Iterator[tuple[str, str, int, str]]:
    lexicon, keys = entries.model.lexicon, iter(entries.keys)
    for kind, ids in entries.ids.items():
        synsets = lexicon.sense_synsets[ids] if kind == "senses" else ids
        for synset, count in zip(synsets, _counts(entries.model, kind)[ids].tolist(), strict=True):
            gloss = "" if kind == "words" else lexicon.definitions[synset]
            # The projector splits at every tab and line break, quoted or not.
            yield next(keys), kind[:-1], count, _BLANK.sub(" ", gloss)


def _spacy(entries: _Entries, folder: Path) -> None:
    import spacy
    from spacy.vectors import Vectors

    lexicon = entries.model.lexicon
    try:
        nlp = spacy.blank(lexicon.language)
    except ImportError:  # a language that spaCy lacks, or whose tokeniser is not installed
        nlp = spacy.blank("xx")
    nlp.vocab.vectors = Vectors(
        strings=nlp.vocab.strings,
        data=np.concatenate([vectors for _, vectors in entries.blocks()]),
        keys=[nlp.vocab.strings.add(key) for key in entries.keys],
        name="sw2v.vectors",
    )
    if lexicon.lowercase:
        # spaCy looks tokens up as written, and does not save the option to ignore case.
        for row, key in enumerate(entries.keys[: len(entries.ids.get("words", ()))]):
            for spelling in (key.capitalize(), key.upper()):
                if (number := nlp.vocab.strings.add(spelling)) not in nlp.vocab.vectors:
                    nlp.vocab.vectors.add(number, row=row)
    nlp.to_disk(folder)


_FILE_WRITERS = {"word2vec": _word2vec_text, "word2vec-binary": _word2vec_binary}
_FOLDER_WRITERS = {"spacy": _spacy, "projector": _projector}
