"""Made-up sentences in the manner of mathematics, manuals and papers, which the books lack.

The frames are model-written. WordNet's glosses and the books' glossaries fill them. The same
fillers go into frames that define nothing, so that sounding like a dictionary earns nothing.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from distant import BEFORE, LONGEST_SENTENCE, LONGEST_TERM, Label
from sources import FITTED_BOOKS, LATE_BOOKS, book_glossary

from sw2v.definitions.tagger.words import TOKEN
from sw2v.lexicon.english import inflect
from sw2v.lexicon.lexicon import ADJECTIVE, NOUN
from sw2v.lexicon.wordnet import read_wordnet

GRAMMAR = tomllib.loads(Path(__file__).with_name("frames.toml").read_text(encoding="utf-8"))
_SLOT = re.compile(r"\{(\w+)\}")
_GLOSS = re.compile(r"(?:[^\s;:()]+ ){4,}[^\s;:()]+(?=;|$)")
_MODIFIER = re.compile(r" (?:of|that|which|who|in|for|with|to|by|from|on|\w+ed|\w+ing) ")
_TERM_OPENS, _TERM_CLOSES, _DEFINITION_OPENS, _DEFINITION_CLOSES = "\u27e6\u27e7\u27ea\u27eb"


class Frames:
    def __init__(self, clauses: Sequence[str], random: Random) -> None:
        self._random = random
        wordnet = read_wordnet()
        terms = dict(zip(wordnet.sense_synsets.tolist(), wordnet.sense_spellings, strict=True))
        entries: dict[int, list[tuple[str, str]]] = {NOUN: [], ADJECTIVE: []}
        for synset, definition in enumerate(wordnet.definitions):
            if (gloss := _GLOSS.match(definition)) and terms[synset].islower():
                entries.get(int(wordnet.synset_pos[synset]), []).append((terms[synset], gloss[0]))
        books = [
            entry
            for book in FITTED_BOOKS
            if book not in LATE_BOOKS
            for entry in book_glossary(book)
            if "(" not in entry[0]
        ]
        self._nouns = [
            [(term, gloss) for term, gloss in source if re.match(r"(?:an?|the) [^;]+$", gloss)]
            for source in (entries[NOUN], books)
        ]
        self._fillers = {name: choices.split("|") for name, choices in GRAMMAR["fillers"].items()}
        self._fillers["clause"] = list(clauses)
        self._fillers["any_adjective"] = [term for term, _ in entries[ADJECTIVE] if " " not in term]
        self._fillers["word"] = [
            term for term, _ in entries[NOUN] if term.isalpha() and len(term) < 8
        ]

    def sample(self, count: int) -> Iterator[tuple[list[str], list[Label]]]:
        groups = GRAMMAR["groups"]
        for group in self._random.choices(groups, [group["share"] for group in groups], k=count):
            text = self._fill(self._random.choice(group["frames"]))
            text = re.sub(r"\b([Aa]) (?=\W?[aeio])", r"\1n ", text)
            text = (
                re.sub(r"^\W*\w", lambda first: first[0].upper(), text)
                if "_" not in text[:15]
                else text
            )
            tokens, labels = _read_marks(text)
            if len(tokens) <= LONGEST_SENTENCE and all(
                one.last - one.first < LONGEST_TERM for one in labels
            ):
                yield tokens, labels

    def _fill(self, frame: str) -> str:
        random = self._random
        term, gloss = random.choice(random.choice(self._nouns))
        if random.random() < 0.15:
            term = self._fill(random.choice(self._fillers["odd_term"]))
        own = {
            "term": term,
            "terms": _plural(term),
            "Term": term.title(),
            "acronym": "".join(word[0] for word in term.split()).upper().ljust(2, "S"),
            "gloss": gloss,
            "Gloss": gloss[0].upper() + gloss[1:],
            "glosses": _plural(gloss.partition(" ")[2]),
        }
        dollars = "$" * (random.random() < 0.4)

        def filler(slot: re.Match[str]) -> str:
            if slot[1] == "Word":
                return random.choice(self._fillers["word"]).title()
            return own.get(slot[1]) or _SLOT.sub(filler, random.choice(self._fillers[slot[1]]))

        text = _SLOT.sub(filler, frame).replace("$", dollars)
        if random.random() < 0.06:
            text = re.sub(f"{_TERM_OPENS}.*?{_TERM_CLOSES}", "\u201c\\g<0>\u201d", text)
        return text


def _read_marks(text: str) -> tuple[list[str], list[Label]]:
    """A frame's terms stand in square double brackets, and their definition in pointed ones."""
    tokens: list[str] = []
    edges: dict[str, list[int]] = {mark: [] for mark in "\u27e6\u27e7\u27ea\u27eb"}
    for token in TOKEN.findall(text):
        if token in edges:
            edges[token].append(len(tokens) - (token in (_TERM_CLOSES, _DEFINITION_CLOSES)))
        else:
            tokens.append(token)
    definition = [*edges[_DEFINITION_OPENS], *edges[_DEFINITION_CLOSES]] or [BEFORE, BEFORE]
    terms = zip(edges[_TERM_OPENS], edges[_TERM_CLOSES], strict=True)
    return tokens, [Label(first, last, 1, 1, *definition) for first, last in terms]


def _plural(phrase: str) -> str:
    """The head is taken to be the last word before a postmodifier."""
    head = _MODIFIER.split(phrase)[0]
    return next(iter(inflect(head, NOUN)), head) + phrase[len(head) :]
