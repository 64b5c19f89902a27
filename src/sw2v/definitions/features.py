"""The default extractor's attributes of a sentence.

An attribute is a hash of a template's name and of the words that fill it, so a fitted extractor
needs no vocabulary. Saved extractors depend on every detail here: see `Extractor.VERSION`.
"""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from itertools import chain

import numpy as np

from sw2v.definitions.cues import CUES
from sw2v.definitions.parsed import Parsed
from sw2v.definitions.prominence import PROMINENCES
from sw2v.definitions.weights import Items

KEY_BITS = 40
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_OPEN_TAGS = ("NN", "VB", "JJ", "RB", "CD", "FW", "XX", "SYM", "LS", "ADD", "UH", "NFP", "AFX")
_KEPT_LEMMAS = {"be", "have", "do", "not", "also", "one", "such", "so", "use", "i.e."}
_MODIFIERS = ("compound", "amod", "nmod", "advmod", "nummod", "quantmod", "npadvmod")
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
_COMPLEMENTS = ("attr", "dobj", "oprd", "acomp", "ccomp", "xcomp", "prep", "agent", "advcl")

Template = tuple[str, np.ndarray, tuple[np.ndarray, ...]]
"""A name, the tokens at which the template applies, and a hash for each of them in each slot."""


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


class Tokens:
    """The hashed views of each token that the templates read."""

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

    def grams(self, name: str, kept: np.ndarray, *views: np.ndarray) -> Template:
        """Runs of the `kept` tokens, one from each view. 0 stands for the sentence's edge."""
        slots = []
        for offset, view in enumerate(views, -1 if len(views) > 1 else 0):
            places = np.arange(len(kept)) + offset
            others = kept.take(places, mode="clip")
            inside = (places >= 0) & (places < len(kept))
            slots.append(view[others] * (inside & (self.sentence[others] == self.sentence[kept])))
        return name, kept, tuple(slots)


def _at(view: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    return view[tokens] * (tokens >= 0)


def _sequences(t: Tokens) -> Iterator[Template]:
    yield t.grams("word", t.all, t.lemma)
    yield t.grams("word 2", t.all, t.lemma, t.lemma)
    for size in (1, 2, 3):
        yield t.grams(f"cue {size}", t.all, *[t.cue] * size)
    # Without modifiers, "a very small dog is" and "a dog is" look alike.
    bare = np.flatnonzero(~t.with_dep(*_MODIFIERS) & ~t.parsed.tag_starts_with("HYPH"))
    for size in (2, 3, 4):
        yield t.grams(f"bare {size}", bare, *[t.plain] * size)
    yield t.grams("bare cue", bare, t.cue, t.cue, t.cue)
    yield t.grams("bare word", bare, t.plain, t.lemma, t.plain)


def _tree(t: Tokens) -> Iterator[Template]:
    head, above = t.head, t.head[t.head]
    yield "arc word", t.all, (t.lemma, t.dep)
    yield "arc head", t.all, (t.lemma[head], t.dep, t.plain)
    yield "arc child", t.all, (t.plain[head], t.dep, t.lemma)
    yield "arc cue", t.all, (t.cue[head], t.dep, t.cue)
    yield "path", t.all, (t.dep[above], t.dep[head], t.dep, t.plain)
    yield "path cue", t.all, (t.cue[above], t.dep[head], t.dep, t.plain)


def _clauses(t: Tokens) -> Iterator[Template]:
    """Who is said to be or do what: a verb with the outlines of its subject and complements."""
    determiner = _at(t.lemma, t.child("det")) + (t.child("poss") >= 0)
    modified = (t.child("compound", "amod") >= 0).astype(np.uint64)
    after = t.child("relcl", "acl", "prep", "appos")
    tail = mix(_at(t.dep, after), _at(t.plain, after))
    opening = mix(determiner, t.plain)
    outline = mix(opening, t.tag, modified, tail)
    subjects = t.child(*_SUBJECTS)

    verbs = np.flatnonzero(subjects >= 0)
    subject, role = subjects[verbs], t.dep[verbs]
    mood = mix(t.tag[verbs], _at(t.cue, t.child("aux", "auxpass")[verbs]))
    yield "subject", verbs, (role, outline[subject])
    yield "subject mood", verbs, (role, opening[subject], mood)
    yield "subject verb", verbs, (t.cue[verbs], outline[subject])
    yield "subject word", verbs, (t.lemma[verbs], opening[subject], t.tag[verbs])
    yield "subject adjective", verbs, (role, _at(t.cue, t.child("amod")[subject]))
    yield "subject place", verbs, (role, np.log2(t.parsed.heads[subject] + 1).astype(int))

    parts = np.flatnonzero(t.with_dep(*_COMPLEMENTS, "appos", "relcl", "acl"))
    verb, dep = t.head[parts], t.dep[parts]
    subject = subjects[verb]
    frame = mix(t.cue[verb], dep)
    yield "complement", parts, (frame, outline[parts])
    yield "complement tail", parts, (frame, determiner[parts], tail[parts])
    yield "complement adjective", parts, (frame, _at(t.cue, t.child("amod")[parts]))
    yield "clause", parts, (frame, _at(opening, subject), opening[parts])
    yield (
        "clause tail",
        parts,
        (frame, _at(mix(t.plain, _at(t.dep, after)), subject), t.plain[parts]),
    )
    yield "clause role", parts, (frame, t.dep[verb], _at(t.cue, subject), t.cue[parts])


def _whole(t: Tokens) -> Iterator[Template]:
    firsts = t.parsed.starts[:-1]
    yield "bias", firsts, (np.zeros(len(firsts), int),)
    for least in (6, 10, 15, 20, 27, 35, 50):
        yield f"length {least}", firsts, (t.parsed.lengths >= least,)


def _prominence(t: Tokens, bins: np.ndarray) -> Iterator[Template]:
    for name, row in zip(PROMINENCES, bins, strict=True):
        yield name, t.all, (row, t.dep)


def sentence_items(tokens: Tokens, prominence: np.ndarray) -> Items:
    """Each sentence as a sequence of one item, since all its words have the same label."""
    groups = (_whole(tokens), _sequences(tokens), _tree(tokens), _clauses(tokens))
    pairs = np.concatenate(
        [
            tokens.sentence[at] << KEY_BITS | keys_of(name, *slots)
            for name, at, slots in chain(*groups, _prominence(tokens, prominence))
        ]
    )
    pairs.sort()
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    sentences = np.arange(len(tokens.parsed) + 1)
    key_starts = np.searchsorted(pairs, sentences << KEY_BITS)
    return Items(pairs & (1 << KEY_BITS) - 1, key_starts, sentences)
