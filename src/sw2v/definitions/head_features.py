"""The default extractor's attributes of a word that may head a term or a definition."""

from collections.abc import Iterator

import numpy as np

from sw2v.definitions.token_views import TokenViews, at, keys_of, mix
from sw2v.definitions.weights import Items

_COMPLEMENTS = ("attr", "dobj", "oprd", "acomp", "ccomp", "xcomp")
_DEPTH = 12

Templates = Iterator[tuple[np.ndarray, ...]]


def candidate_heads(t: TokenViews) -> np.ndarray:
    """Nouns, verbs and adjectives that are more than a modifier or an auxiliary."""
    content = np.any([t.parsed.tag_starts_with(letter) for letter in "NVJ"], axis=0)
    return np.flatnonzero(content & ~t.with_dep("compound", "amod", "aux", "auxpass"))


def head_items(t: TokenViews, words: np.ndarray) -> Items:
    """Each of `words` as a sequence of one item."""
    keys = np.array(
        [
            keys_of(f"{name} {number}", *slots)
            for name, group in _GROUPS.items()
            for number, slots in enumerate(group(t, words))
        ]
    )
    items = np.arange(len(words) + 1)
    return Items(keys.T.ravel(), items * len(keys), items)


def _phrase(t: TokenViews, words: np.ndarray) -> Templates:
    dep, modifier = t.dep[words], t.modifier[words]
    yield (t.lemma[words],)
    yield (t.suffix[words],)
    yield (at(t.lemma, modifier),)
    yield t.lemma[words], at(t.lemma, modifier)
    yield dep, at(t.tag, modifier)
    yield dep, at(t.suffix, modifier)
    yield dep, t.opening[words]
    yield dep, t.cue[words]
    yield dep, t.outline[words], t.dep[t.head[words]]
    aside = t.child("appos", "relcl")[words]
    yield at(t.dep, aside), at(t.lemma, aside)
    yield at(t.dep, aside), at(t.outline, aside)
    yield at(t.dep, aside), at(t.cue, aside), t.opening[words]


def _clause(t: TokenViews, words: np.ndarray) -> Templates:
    head = t.head[words]
    dep, above = t.dep[words], t.head[head]
    yield dep, t.lemma[head]
    yield dep, t.dep[head], t.dep[above]
    yield dep, t.plain[head], t.lemma[above]
    yield dep, t.lemma[head], t.cue[above], t.dep[above]
    yield dep, t.tag[head], at(t.lemma, t.child("aux")[head])
    yield dep, t.lemma[head], at(t.lemma, t.child("prep")[head])
    frame = mix(dep, t.cue[head])
    complement = t.child(*_COMPLEMENTS)[head]
    for view in (t.opening, t.outline):
        yield frame, view[words]
        yield frame, at(view, t.subject[head])
    for view in (t.outline, t.lemma, t.cue, mix(t.dep, t.determiner, t.tail)):
        yield frame, at(view, complement)
    yield frame, t.opening[words], at(t.opening, complement)


def _context(t: TokenViews, words: np.ndarray) -> Templates:
    """The words before the phrase and after its head."""
    firsts = t.all.copy()
    leading = np.flatnonzero(t.with_dep("det", "compound", "amod"))
    np.minimum.at(firsts, t.head[leading], leading)
    firsts = firsts[words]
    before = t.beside(t.cue, firsts, -1)
    lemma, cue, plain = (
        [t.beside(view, words, offset) for offset in (1, 2, 3)]
        for view in (t.lemma, t.cue, t.plain)
    )
    yield (t.beside(t.lemma, firsts, -1),)
    yield (before,)
    yield before, t.beside(t.cue, firsts, -2)
    yield before, plain[0]
    yield (lemma[0],)
    yield lemma[0], lemma[1]
    yield cue[0], cue[1]
    yield plain[0], lemma[1]
    yield plain[0], cue[1], cue[2]
    yield tuple(plain)
    start, end = (t.parsed.starts[t.sentence[words] + edge] for edge in (0, 1))
    yield t.dep[words], np.minimum(firsts - start, 5)
    yield t.dep[words], np.frexp(1 + end - words)[1]


def _sizes(t: TokenViews, words: np.ndarray) -> Templates:
    """A term tends to be a short phrase of long words, and a definition a long phrase."""
    counts, above = np.ones(len(t.all)), t.all
    for _ in range(_DEPTH):
        above = t.head[above[t.head[above] != above]]
        counts += np.bincount(above, minlength=len(counts))
    sizes = np.frexp(counts)[1]
    _, kinds, repeats = np.unique(mix(t.lemma, t.sentence), return_inverse=True, return_counts=True)
    size, dep, head, modifier = sizes[words], t.dep[words], t.head[words], t.modifier[words]
    yield size, dep
    yield size, dep, t.cue[head]
    yield size, dep, at(sizes, t.child(*_COMPLEMENTS)[head])
    yield size, dep, at(sizes, t.subject[head])
    yield size, t.tail[words], t.determiner[words]
    yield t.case[words], at(t.case, modifier), dep
    for view in (t.length, np.minimum(repeats[kinds], 3)):
        yield view[words], dep
        yield view[words], at(view, modifier)


_GROUPS = {"phrase": _phrase, "clause": _clause, "context": _context, "sizes": _sizes}
