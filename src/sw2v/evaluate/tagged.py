"""Readers of sense-tagged text: the unified all-words sets and SemCor."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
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


class _Token(NamedTuple):
    text: str
    lemma: str = ""
    pos: str = ""
    keys: tuple[str, ...] = ()


@cache
def unified() -> TaggedText:
    """`ALL` of Raganato et al. (2017). Its SemEval-2007 part is for development."""
    folder = locate("wsd") / "ALL"
    lines = (folder / "ALL.gold.key.txt").read_text(encoding="utf-8").splitlines()
    gold = {instance: tuple(keys) for instance, *keys in map(str.split, lines)}

    def token(word: ElementTree.Element) -> _Token:
        if word.tag != "instance":
            return _Token(word.text or "")
        lemma, pos, instance = (word.attrib[key] for key in ("lemma", "pos", "id"))
        return _Token(word.text or "", lemma, _UNIVERSAL_POS[pos], gold[instance])

    occurrences, keys, sources = [], [], []
    for text in ElementTree.parse(folder / "ALL.data.xml").getroot():
        for occurrence, right in _document([[token(word) for line in text for word in line]]):
            occurrences.append(occurrence)
            keys.append(right)
            sources.append(text.attrib["id"].partition(".")[0])
    names = np.array(sources)
    return TaggedText("all", names == "semeval2007", occurrences, keys, names)


@cache
def semcor(documents: int) -> TaggedText:
    """So many of SemCor's 186 fully tagged documents, spread over its genres. All development."""
    # Importing NLTK's reader would take longer than reading the files.
    path = locate("semcor")
    corpus = path if path.is_dir() else zipfile.Path(path, "semcor/")
    folders = [corpus / part / "tagfiles" for part in ("brown1", "brown2")]
    files = [file for folder in folders for file in folder.iterdir() if file.suffix == ".xml"]
    files.sort(key=lambda file: file.name)
    occurrences, keys = [], []
    for position in np.arange(documents) * len(files) // documents:
        root = ElementTree.fromstring(files[position].read_bytes())
        paragraphs = [[_semcor_token(word) for line in p for word in line] for p in root.iter("p")]
        for occurrence, right in _document(paragraphs):
            occurrences.append(occurrence)
            keys.append(right)
    sources = np.full(len(keys), "semcor")
    return TaggedText("semcor", np.ones(len(keys), bool), occurrences, keys, sources)


def _semcor_token(word: ElementTree.Element) -> _Token:
    # Names are tagged as `person`, `group` or `location` (rdf), which are not senses of their
    # own words, and sense number 0 marks a sense that WordNet 3.0 has dropped.
    if "lexsn" not in word.attrib or "rdf" in word.attrib or word.get("wnsn") == "0":
        return _Token(word.text or "")
    lemma, senses = word.attrib["lemma"], _MARKER.sub("", word.attrib["lexsn"]).split(";")
    keys = tuple(f"{lemma}%{sense}" for sense in senses)
    return _Token(word.text or "", lemma, _KEY_POS[senses[0][0]], keys)


def _document(paragraphs: Iterable[list[_Token]]) -> Iterator[tuple[Occurrence, list[str]]]:
    pieces, tagged, start = [], [], 0
    for paragraph in paragraphs:
        for number, token in enumerate(paragraph, 1):
            pieces.append(
                token.text.replace("_", " ") + ("\n" if number == len(paragraph) else " ")
            )
            if token.keys:
                tagged.append((start, token))
            start += len(token.text) + 1
    text = "".join(pieces)
    for start, token in tagged:
        end = start + len(token.text)
        yield Occurrence(text, start, end, token.lemma, token.pos), list(token.keys)
