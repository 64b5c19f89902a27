"""The default extractor's attributes of a whole sentence."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from sw2v.definitions.prominence import PROMINENCES
from sw2v.definitions.token_views import KEY_BITS, TokenViews, at, keys_of, mix
from sw2v.definitions.weights import Items

_MODIFIERS = ("compound", "amod", "nmod", "advmod", "nummod", "quantmod", "npadvmod")
_COMPLEMENTS = ("attr", "dobj", "oprd", "acomp", "ccomp", "xcomp", "prep", "agent", "advcl")

Template = tuple[str, np.ndarray, tuple[np.ndarray, ...]]
"""A name, the tokens at which the template applies, and a hash for each of them in each slot."""


def sentence_items(tokens: TokenViews, prominence: np.ndarray) -> Items:
    """Each sentence as a sequence of one item, since all its words have the same label."""
    groups = (_whole(tokens, prominence), _sequences(tokens), _tree(tokens), _clauses(tokens))
    pairs = np.concatenate(
        [
            tokens.sentence[where] << KEY_BITS | keys_of(name, *slots)
            for name, where, slots in chain(*groups)
        ]
    )
    pairs.sort()
    pairs = pairs[np.diff(pairs, prepend=-1) > 0]
    sentences = np.arange(len(tokens.parsed) + 1)
    key_starts = np.searchsorted(pairs, sentences << KEY_BITS)
    return Items(pairs & (1 << KEY_BITS) - 1, key_starts, sentences)


def _whole(t: TokenViews, prominence: np.ndarray) -> Iterator[Template]:
    firsts = t.parsed.starts[:-1]
    for least in (6, 10, 15, 20, 27, 35, 50):
        yield f"length {least}", firsts, (t.parsed.lengths >= least,)
    for name, bins in zip(PROMINENCES, prominence, strict=True):
        yield name, t.all, (bins,)


def _sequences(t: TokenViews) -> Iterator[Template]:
    yield "word", t.all, (t.lemma,)
    yield "word 2", t.all, (t.beside(t.lemma, t.all, -1), t.lemma)
    yield "cue", t.all, (t.cue,)
    yield "cue 2", t.all, (t.beside(t.cue, t.all, -1), t.cue)
    # Without modifiers, "a very small dog is" and "a dog is" look alike.
    bare = np.flatnonzero(~t.with_dep(*_MODIFIERS) & ~t.parsed.tag_starts_with("HYPH"))

    def near(view: np.ndarray, offset: int) -> np.ndarray:
        places = np.arange(len(bare)) + offset
        others = bare.take(places, mode="clip")
        return view[others] * (
            (t.sentence[others] == t.sentence[bare]) & (places >= 0) & (places < len(bare))
        )

    yield "bare 3", bare, (near(t.plain, -1), t.plain[bare], near(t.plain, 1))
    yield "bare cue", bare, (near(t.cue, -1), t.cue[bare], near(t.cue, 1))


def _tree(t: TokenViews) -> Iterator[Template]:
    head, above = t.head, t.head[t.head]
    yield "arc word", t.all, (t.lemma, t.dep)
    yield "arc head", t.all, (t.lemma[head], t.dep, t.plain)
    yield "path", t.all, (t.dep[above], t.dep[head], t.dep, t.plain)


def _clauses(t: TokenViews) -> Iterator[Template]:
    """Who is said to be or do what: a verb with the outlines of its subject and complements."""
    adjective = at(t.cue, t.child("amod"))
    verbs = np.flatnonzero(t.subject >= 0)
    subject, role = t.subject[verbs], t.dep[verbs]
    mood = mix(t.tag[verbs], at(t.cue, t.child("aux", "auxpass")[verbs]))
    yield "subject", verbs, (role, t.outline[subject])
    yield "subject mood", verbs, (role, t.opening[subject], mood)
    yield "subject verb", verbs, (t.cue[verbs], t.outline[subject])
    yield "subject word", verbs, (t.lemma[verbs], t.opening[subject], t.tag[verbs])
    yield "subject adjective", verbs, (role, adjective[subject])

    parts = np.flatnonzero(t.with_dep(*_COMPLEMENTS, "appos", "relcl", "acl"))
    verb = t.head[parts]
    subject, frame = t.subject[verb], mix(t.cue[verb], t.dep[parts])
    yield "complement", parts, (frame, t.outline[parts])
    yield "complement tail", parts, (frame, t.determiner[parts], t.tail[parts])
    yield "complement adjective", parts, (frame, adjective[parts])
    yield "clause", parts, (frame, at(t.opening, subject), t.opening[parts])
    yield "clause role", parts, (frame, t.dep[verb], at(t.cue, subject), t.cue[parts])
