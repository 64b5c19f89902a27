"""Sentences labelled as definitions or not: WCL, W00, DEFT and users' own files."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sw2v.data.deft import Deft
from sw2v.data.locate import locate, use_nltk_data
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.parser import parse
from sw2v.errors import InputError
from sw2v.io.tables import Column, open_text, read_table

if TYPE_CHECKING:
    from nltk.corpus.reader import CategorizedTaggedCorpusReader

MAX_CHARACTERS = 100_000
_SETS = ("wcl", "w00", "deft")
_COLUMNS = (
    Column("sentence", ("text", "sentences")),
    Column("label", ("class", "definition", "is definition", "has def", "def", "labels")),
)
_LABELS = dict.fromkeys(("def", "definition", "1", "1.0", "1,0", "true", "yes", "y"), True)
_LABELS |= dict.fromkeys(("nodef", "other", "0", "0.0", "0,0", "false", "no", "n"), False)
_GARBLED = re.compile(r"[\u0300-\u036f\ufffd]")
_STRAY_SPACE = re.compile(
    r" (?=[,.;:!?%)\]\u201d]|(?:['\u2019](?:s|re|ve|ll|d|m)?|n['\u2019]t)(?: |$))"
    r"|(?<=[(\[\u201c$]) |(?<=\w) (?=- \w)|(?<=\w -) (?=\w)"
)


class Example(NamedTuple):
    text: str
    """As its source has it. Scores count the words between its spaces."""
    is_definition: bool
    tags: tuple[str, ...] = ()
    """`term`, `definition` or nothing for each word, where the source marks spans."""


def detokenise(text: str) -> str:
    """Undo the spaces of tokenised text, which mislead the parser and give WCL's labels away."""
    return _STRAY_SPACE.sub("", " ".join(text.split()))


def letters(text: str) -> str:
    """What two sentences share if they count as the same."""
    return re.sub(r"[\W\d_]", "", text.lower())


def read_labelled(source: str, split: str) -> list[Example]:
    """A catalogue's set or a user's file. `split` is DEFT's `train`, `dev` or `test`."""
    if source == "deft":
        return list(_read_deft(locate(source), split))
    if source in _SETS:
        return list((_read_wcl if source == "wcl" else _read_w00)(locate(source)))
    return list(_read_file(Path(source)))


def read_tests(sources: Sequence[str]) -> dict[str, list[Example]]:
    """Each set by the name under which it is reported: a file's stem, unless that is ambiguous."""
    stems = [Path(source).stem for source in sources]
    tests = {}
    for source, stem in zip(sources, stems, strict=True):
        examples = read_labelled(source, "test")
        if not any(example.is_definition for example in examples):
            raise InputError.at(source, None, "no sentence is labelled def, so F is undefined.")
        taken = stems.count(stem) > 1 or stem.partition("-")[0] in _SETS
        tests[source if taken else stem] = examples
    return tests


def parse_examples(examples: Sequence[Example], threads: int = 1) -> Parsed:
    return parse([detokenise(example.text) for example in examples], threads)


def brown_corpus() -> "CategorizedTaggedCorpusReader":
    from nltk.corpus import brown

    use_nltk_data("brown")
    return brown


def _read_file(path: Path) -> Iterator[Example]:
    rows = list(read_table(path, _COLUMNS, header_optional=True))
    # Without a header, the label may as well come first.
    if rows and all(text.lower() in _LABELS for _, (text, _) in rows):
        rows = [(line, cells[::-1]) for line, cells in rows]
    for line, (text, label) in rows:
        if label.lower() not in _LABELS:
            raise InputError.at(
                path, line, f"the label {label[:40]!r} is unknown. Write def or nodef (or 1 or 0)."
            )
        if len(text) > MAX_CHARACTERS:
            raise InputError.at(
                path, line, f"this sentence has over {MAX_CHARACTERS:,} characters. Split it."
            )
        yield Example(text, _LABELS[label.lower()])


def _lines(path: Path) -> list[str]:
    with open_text(path) as file:
        return [line.strip() for line in file if line.strip()]


def _read_wcl(folder: Path) -> Iterator[Example]:
    for name, is_definition in (("wiki_good.txt", True), ("wiki_bad.txt", False)):
        lines = _lines(folder / name)
        for sentence, analysis in zip(lines, [*lines[1:], ""], strict=True):
            if sentence.startswith("#") and not analysis.startswith("#"):
                term = analysis.partition(":")[0].lstrip("!").replace("_", " ")
                text = sentence[1:].replace("TARGET", term)
                # Only the file of other sentences has garbled accents, which would tell the label.
                yield Example(_GARBLED.sub("", text).strip(), is_definition)


def _read_w00(folder: Path) -> Iterator[Example]:
    kinds = {"TERM": "term", "DEF": "definition"}
    files = (_lines(folder / f"annotated.{part}") for part in ("word", "meta", "tag"))
    for text, meta, tags in zip(*files, strict=True):
        yield Example(text, meta.startswith("1"), tuple(kinds.get(tag, "") for tag in tags.split()))


def _read_deft(folder: Path, split: str) -> Iterator[Example]:
    deft = Deft(folder)
    held_out = {
        letters(text)
        for other in (("dev", "test") if split == "train" else ())
        for text, _ in deft.classified(other)
    }
    kinds = {"Term": "term", "Alias-Term": "term", "Definition": "definition"}
    tagged = {sentence.text: sentence.tags for sentence in deft.tagged(split)}
    for numbered, is_definition in deft.classified(split):
        # A number such as `26 .` opens each excerpt. It is no part of the textbook, and hints at
        # the label.
        text = re.sub(r"^\d+ \. (?=\S)", "", numbered)
        if letters(text) not in held_out:
            tags = tuple(kinds.get(tag, "") for tag in tagged.get(text, ()))
            yield Example(text, is_definition, tags)
