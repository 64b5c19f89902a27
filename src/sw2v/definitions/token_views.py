"""The views of each token from which the default extractor's attributes are made.

An attribute is a hash of a template's name and of the words that fill it, so a fitted extractor
needs no vocabulary. Saved extractors depend on every detail here: see `Extractor.VERSION`.
"""

from collections.abc import Iterable
from hashlib import blake2b

import numpy as np

from sw2v.definitions.cues import CUES
from sw2v.definitions.parsed import Parsed

KEY_BITS = 40
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_OPEN_TAGS = ("NN", "VB", "JJ", "RB", "CD", "FW", "XX", "SYM", "LS", "ADD", "UH", "NFP", "AFX")
_KEPT_LEMMAS = {"be", "have", "do", "not", "also", "one", "such", "so", "use", "i.e."}


def hashes(strings: Iterable[str]) -> np.ndarray:
    digests = b"".join(blake2b(string.encode(), digest_size=8).digest() for string in strings)
    return np.frombuffer(digests, "<u8")


def mix(first: np.ndarray, *others: np.ndarray) -> np.ndarray:
    """One hash of several, which depends on their order."""
    for other in others:
        first = (first ^ first >> np.uint64(29)) * _MIXER + other.astype(np.uint64)
    return first


def keys_of(name: str, *slots: np.ndarray) -> np.ndarray:
    return (mix(hashes([name]), *slots) * _MIXER >> np.uint64(64 - KEY_BITS)).astype(np.int64)


def _forms(word: str, lemma: str, tag: str) -> tuple[str, str, str]:
    """A token ever more generally: its lemma, its cue class, and its tag alone. Function words
    are themselves throughout."""
    if tag in ("``", "''", "-LRB-", "-RRB-"):
        return tag, tag, tag
    tag = {"VBP": "VBZ", "NNPS": "NNP"}.get(tag, tag)
    if lemma == "an":
        lemma = "a"
    if lemma in _KEPT_LEMMAS or not tag.startswith(_OPEN_TAGS):
        return lemma, lemma + tag, lemma + tag
    if tag == "CD":
        return ("YEAR",) * 3 if len(word) == 4 and word[:2] in ("18", "19", "20") else (tag,) * 3
    if tag[0] == "N" and (len(word) == 1 or (not word.islower() and not word.istitle())):
        return lemma, "SYMBOL", "NN"
    cue = CUES.get((tag[0], lemma), "")
    return lemma, cue + tag, "NN" if tag[0] == "N" else tag


class TokenViews:
    """Arrays with an entry for each token.

    `head`, `subject` and `modifier` are other tokens. The rest are classes: a phrase's `opening` is
    its determiner and its head's tag, its `tail` what follows the head, and its `outline` both.
    """

    def __init__(self, parsed: Parsed) -> None:
        names = parsed.name_list
        self.parsed, self.all = parsed, np.arange(len(parsed.words))
        self.sentence = parsed.spread(np.arange(len(parsed)))
        self.head = parsed.spread(parsed.starts[:-1]) + parsed.heads
        kinds = parsed.words.astype(np.int64) << 32 | parsed.tags
        _, firsts, kinds = np.unique(kinds, return_index=True, return_inverse=True)
        columns = (column[firsts].tolist() for column in (parsed.words, parsed.lemmas, parsed.tags))
        forms = [_forms(names[w], names[m], names[t]) for w, m, t in zip(*columns, strict=True)]
        views = hashes(form for three in forms for form in three).reshape(-1, 3)
        self.lemma, self.cue, self.plain = views.T[:, kinds]
        self.tag, self.dep = (self._hashed(column) for column in (parsed.tags, parsed.deps))
        written = [names[word] for word in parsed.words[firsts].tolist()]
        self.length = np.array([min(len(word) // 2, 6) for word in written], int)[kinds]
        self.case = np.array([1 + word[0].isupper() + word.isupper() for word in written], int)[
            kinds
        ]
        spellings = (names[lemma] for lemma in parsed.lemmas[firsts].tolist())
        self.suffix = hashes(spelling[-3:] for spelling in spellings)[kinds]

        self.subject = self.child("nsubj", "nsubjpass", "csubj", "expl")
        self.modifier = self.child("compound", "amod")
        self.determiner = at(self.lemma, self.child("det", "poss"))
        after = self.child("relcl", "acl", "prep", "appos")
        self.tail = at(mix(self.dep, self.plain), after)
        self.opening = mix(self.determiner, self.tag)
        self.outline = mix(self.opening, self.modifier >= 0, self.tail)

    def _hashed(self, column: np.ndarray) -> np.ndarray:
        present, inverse = np.unique(column, return_inverse=True)
        return hashes(self.parsed.name_list[name] for name in present.tolist())[inverse]

    def with_dep(self, *deps: str) -> np.ndarray:
        return np.isin(self.dep, hashes(deps))

    def child(self, *deps: str) -> np.ndarray:
        """Each token's first child with one of these relations, or -1."""
        children = np.full(len(self.all), -1)
        found = np.flatnonzero(self.with_dep(*deps))[::-1]
        children[self.head[found]] = found
        return children

    def beside(self, view: np.ndarray, tokens: np.ndarray, offset: int) -> np.ndarray:
        """The view of the token `offset` places on from each of `tokens`; 0 past the edge."""
        others = tokens + offset
        inside = (others >= 0) & (others < len(view))
        inside &= self.sentence.take(others, mode="clip") == self.sentence[tokens]
        return view.take(others, mode="clip") * inside


def at(view: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """The view of each token, and 0 for -1."""
    return view[tokens] * (tokens >= 0)
