"""Readers of sense-tagged text: the unified all-words sets and SemCor."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources.abc import Traversable
from itertools import accumulate
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np

from sw2v.data.locate import locate
from sw2v.evaluate.datasets import TaggedText
from sw2v.model.results import Occurrence

_UNIVERSAL_POS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_MARKER = re.compile(r"\(\w+\)")
"""An adjective's position, which SemCor's keys have and WordNet's lack: `preceding(a)`."""


_PENN_POS = {"NN": "n", "NP": "n", "VB": "v", "JJ": "a", "RB": "r"}


class Word(NamedTuple):
    """A token of tagged text, which may be a multiword."""

    text: str
    lemma: str = ""
    pos: str = ""
    """Empty for function words and punctuation."""
    keys: tuple[str, ...] = ()
    is_name: bool = False


class Document(NamedTuple):
    text: str
    """One paragraph a line."""
    words: list[Word]
    starts: list[int]

    @classmethod
    def of(cls, paragraphs: Iterable[list[Word]]) -> "Document":
        kept = list(filter(None, paragraphs))
        words = [word for paragraph in kept for word in paragraph]
        lines = (" ".join(word.text for word in paragraph) + "\n" for paragraph in kept)
        starts = accumulate((len(word.text) + 1 for word in words[:-1]), initial=0)
        return cls("".join(lines).replace("_", " "), words, list(starts))

    def instances(self) -> Iterator[tuple[Occurrence, list[str]]]:
        """The words that have senses, each with its sense keys."""
        for start, word in zip(self.starts, self.words, strict=True):
            if word.keys:
                end = start + len(word.text)
                yield Occurrence(self.text, start, end, word.lemma, word.pos), list(word.keys)


@cache
def unified() -> TaggedText:
    """`ALL` of Raganato et al. (2017). Its SemEval-2007 part is for development."""
    folder = locate("wsd") / "ALL"
    lines = (folder / "ALL.gold.key.txt").read_text(encoding="utf-8").splitlines()
    gold = {instance: tuple(keys) for instance, *keys in map(str.split, lines)}

    def token(word: ElementTree.Element) -> Word:
        if word.tag != "instance":
            return Word(word.text or "")
        lemma, pos, instance = (word.attrib[key] for key in ("lemma", "pos", "id"))
        return Word(word.text or "", lemma, _UNIVERSAL_POS[pos], gold[instance])

    occurrences, keys, sources = [], [], []
    for text in ElementTree.parse(folder / "ALL.data.xml").getroot():
        document = Document.of([[token(word) for line in text for word in line]])
        for occurrence, right in document.instances():
            occurrences.append(occurrence)
            keys.append(right)
            sources.append(text.attrib["id"].partition(".")[0])
    names = np.array(sources)
    return TaggedText("all", names == "semeval2007", occurrences, keys, names)


@cache
def semcor(documents: int) -> TaggedText:
    """So many of SemCor's 186 fully tagged documents, spread over its genres. All development."""
    return as_tagged_text(semcor_sample(documents))


def as_tagged_text(documents: Iterable[Document]) -> TaggedText:
    occurrences, keys = map(list, zip(*(i for d in documents for i in d.instances()), strict=True))
    sources = np.full(len(keys), "semcor")
    return TaggedText("semcor", np.ones(len(keys), bool), occurrences, keys, sources)


@cache
def semcor_sample(documents: int) -> list[Document]:
    files = semcor_files()
    return [read_semcor(files[i]) for i in np.arange(documents) * len(files) // documents]


def semcor_files(parts: tuple[str, ...] = ("brown1", "brown2")) -> list[Traversable]:
    """In the third part, `brownv`, only the verbs have senses."""
    # Importing NLTK's reader would take longer than reading the files.
    path = locate("semcor")
    corpus = path if path.is_dir() else zipfile.Path(path, "semcor/")
    files = (file for part in parts for file in (corpus / part / "tagfiles").iterdir())
    return sorted((file for file in files if file.suffix == ".xml"), key=lambda file: file.name)


def read_semcor(file: Traversable) -> Document:
    root = ElementTree.fromstring(file.read_bytes())
    paragraphs = [list(p) for p in root.iter("p")] or [list(root.iter("s"))]
    return Document.of([_semcor_word(word) for line in p for word in line] for p in paragraphs)


def _semcor_word(word: ElementTree.Element) -> Word:
    # Names are tagged as `person`, `group` or `location` (rdf), which are not senses of their
    # own words, and sense number 0 marks a sense that WordNet 3.0 has dropped.
    if "lexsn" not in word.attrib or "rdf" in word.attrib or word.get("wnsn") == "0":
        tag = word.get("pos", "") if word.get("cmd") != "ignore" else ""
        is_name = "rdf" in word.attrib or tag.startswith("NNP")
        return Word(word.text or "", pos=_PENN_POS.get(tag[:2], ""), is_name=is_name)
    lemma, senses = word.attrib["lemma"], _MARKER.sub("", word.attrib["lexsn"]).split(";")
    keys = tuple(f"{lemma}%{sense}" for sense in senses)
    return Word(word.text or "", lemma, _KEY_POS[senses[0][0]], keys)
