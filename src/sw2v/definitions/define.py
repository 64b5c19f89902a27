"""The definitions in a text, in reading order."""

import io
import os
from collections.abc import Iterator
from dataclasses import dataclass

from joblib import cpu_count

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards, shard_of
from sw2v.corpus.files import Patterns, find_files
from sw2v.corpus.read import read_stream
from sw2v.corpus.shard import Shard
from sw2v.definitions.candidates import ACRONYM_SCORE
from sw2v.definitions.extractor import Extractor
from sw2v.definitions.find import find_definitions
from sw2v.definitions.linear import chance
from sw2v.errors import ConfigError

MIN_SCORE = 0.3
_TEXT = TextSettings.model_validate({"long_tokens": "skip"})

Folder = str | os.PathLike[str]


@dataclass(frozen=True)
class Definition:
    term: str
    definition: str
    sentence: str
    line: int
    """From 1: the line on which the sentence starts, or in a PDF the page."""
    score: float
    """About the chance that this is a real term with a real definition."""
    aliases: tuple[str, ...]
    """The term's acronyms and other names in this sentence."""
    source: str
    """The file, with the member's name if it is an archive. Empty for a string."""


def define(
    text: str | os.PathLike[str], extractor: Folder | None = None, min_score: float = MIN_SCORE
) -> list[Definition]:
    """The definitions in a string, or in the file, folder or glob that a `Path` names.

    `extractor` is a folder such as `results/mine/extractor`, which has a run's own seeds in it.
    """
    if not 0 <= min_score <= 1:
        raise ConfigError(f"min_score cannot be {min_score!r}: give a number from 0 to 1.")
    if isinstance(text, os.PathLike):
        return list(define_files(text, extractor, min_score))
    if not isinstance(text, str):
        raise ConfigError(f"Give a string of text or a Path, not {type(text).__name__}.")
    if os.path.isfile(text):  # noqa: PTH113 (Path.is_file fails on a long text)
        raise ConfigError(f"A string is read as text. For the file, pass Path({text!r}).")
    loaded = _load(extractor)
    paragraphs = list(read_stream(io.BytesIO(text.encode(errors="replace")), "", _TEXT))
    return _define(shard_of(paragraphs, _TEXT), loaded, min_score)


def define_files(
    patterns: Patterns,
    extractor: Folder | None = None,
    min_score: float = MIN_SCORE,
    settings: TextSettings = _TEXT,
) -> Iterator[Definition]:
    """Stream the definitions of files in any corpus format, folders and globs."""
    loaded = _load(extractor)
    for shard in build_shards(find_files(patterns), settings):
        yield from _define(shard, loaded, min_score)


def _load(extractor: Folder | None) -> Extractor:
    return Extractor.shipped() if extractor is None else Extractor.load(extractor)


def _define(shard: Shard, extractor: Extractor, min_score: float) -> list[Definition]:
    findings = find_definitions([shard], extractor, None, cpu_count())
    found = [
        (one.sentence, one.term, one.definition, score, one.aliases)
        for one in findings.candidates
        if (score := round(chance(one.odds), 3)) >= min_score
    ]
    named = {
        (sentence, name)
        for sentence, term, _, score, others in found
        for name in (term, *others)
        if score >= ACRONYM_SCORE
    }
    found += [
        (sentence, short, long, ACRONYM_SCORE, ())
        for short, long, sentence in findings.expansions
        if min_score <= ACRONYM_SCORE and (sentence, short) not in named
    ]
    files = shard.files.positions()
    found.sort(key=lambda row: (files[row[0].file], row[0].line, row[0].start))
    return [
        Definition(term, definition, sentence.text, sentence.line, score, aliases, sentence.file)
        for sentence, term, definition, score, aliases in found
    ]
