"""The fitted grammar network, joined to one lexicon."""

from typing import NamedTuple

import numpy as np

from sw2v.arrays import best_of_each
from sw2v.complete.priors import Entries, Priors
from sw2v.complete.recipe import FITTED
from sw2v.config.languages import is_english
from sw2v.io.strings import Strings
from sw2v.lexicon.lexicon import OTHER, PARTS_OF_SPEECH, VERB
from sw2v.model.grammar import NEVER, NOT_MEANT, Grammar

WEIGHTS = FITTED / "grammar.npz"
_SURE = np.log(0.9)
_TAGGED = (1, 2, 4, 10, 30)
"""The tag counts at which a multiword gets another trait."""


class GrammarWeights(NamedTuple):
    """What `fitting/senses/grammar.py` writes."""

    traits: np.ndarray
    classes: np.ndarray
    """The names of the lexicographer classes that have an output."""
    idle: np.ndarray
    """The content words that also serve as function words."""
    inputs: np.ndarray
    outputs: np.ndarray

    @classmethod
    def load(cls) -> "GrammarWeights":
        with np.load(WEIGHTS) as file:
            return cls(**file)


def build_grammar(entries: Entries, priors: Priors, weights: GrammarWeights) -> Grammar:
    """With priors that are not ordered it reads no tag count, and says nothing of classes."""
    lexicon, forms = entries.lexicon, entries.of_forms
    traits = Strings.of(weights.traits.tolist())
    numbers, english = traits.positions(), is_english(lexicon.language)
    parts = form_parts(entries, priors)
    form_traits = np.column_stack(
        [
            np.array([numbers.get(name, 0) for name in names], np.int16)[of_form]
            for names, of_form in trait_names(entries, priors)
        ]
    )
    outputs = {name: output for output, name in enumerate(weights.classes.tolist(), NOT_MEANT + 1)}
    of_class = [outputs.get(name, -1) if priors.ordered else -1 for name in lexicon.class_names]
    # A user's table or glossary lists terms, and its senses have no keys. A wordnet lists idioms.
    is_term = (np.diff(lexicon.sense_keys.starts)[entries.senses] == 0) | (entries.parts == OTHER)
    may_be_idle = np.zeros(len(lexicon.forms) + 1, bool)
    may_be_idle[[lexicon.forms.find(word) for word in weights.idle.tolist()]] = english
    return Grammar(
        traits=traits,
        inputs=weights.inputs.astype(np.float32),
        outputs=weights.outputs.astype(np.float32),
        form_traits=form_traits,
        form_is_sure=np.bincount(entries.groups[forms], is_term[forms]) > 0,
        form_parts=parts,
        form_may_be_idle=may_be_idle[:-1],
        form_is_past=_are_past(entries) & english,
        sense_outputs=np.array([*of_class, -1], np.int16)[lexicon.synset_classes][
            lexicon.sense_synsets
        ],
        is_english=english,
    )


def _are_past(entries: Entries) -> np.ndarray:
    lexicon, forms = entries.lexicon, entries.of_forms
    is_inflected = lexicon.sense_forms[entries.senses[forms]] != entries.groups[forms]
    is_verb = np.bincount(entries.groups[forms], is_inflected & (entries.parts[forms] == VERB)) > 0
    return is_verb & ~np.isin(lexicon.forms.data[lexicon.forms.starts[1:] - 1], list(b"sg"))


def form_parts(entries: Entries, priors: Priors) -> np.ndarray:
    """For each form, the log probability of noun, verb, adjective and adverb."""
    forms, count = entries.of_forms, len(PARTS_OF_SPEECH)
    chances = np.bincount(
        entries.groups[forms] * count + entries.parts[forms],
        np.exp(priors.before_vectors[forms]),
        len(entries.lexicon.forms) * count,
    ).reshape(-1, count)[:, :OTHER]
    return np.where(chances > 0, np.log(chances.clip(1e-30)), NEVER).astype(np.float32)


def trait_names(entries: Entries, priors: Priors) -> list[tuple[list[str], np.ndarray]]:
    """For each column of `Grammar.form_traits`, some names and each form's position among them."""
    lexicon, forms = entries.lexicon, entries.of_forms
    groups, parts = entries.groups[forms], form_parts(entries, priors)
    best = entries.senses[best_of_each(groups, priors.before_vectors[forms])]
    is_multiword = lexicon.form_words[1] >= 0

    columns = parts > NEVER, parts.argmax(axis=1), parts.max(axis=1) > _SURE
    codes = np.column_stack(columns) @ np.array([1, 2, 4, 8, 16, 64])
    part_names = [
        f"parts {''.join(letter for bit, letter in enumerate('nvar') if code >> bit & 1)}, "
        f"{'surely' if code >> 6 else 'mostly'} {PARTS_OF_SPEECH[code >> 4 & 3]}"
        for code in range(128)
    ]
    class_names = [*(f"class {name}" for name in lexicon.class_names), ""]
    lemmas, of_lemma = np.unique(
        np.where(is_multiword, lexicon.sense_lemmas[best], -1), return_inverse=True
    )
    spellings = [*lexicon.lemmas, ""]
    tagged = np.bincount(groups, lexicon.sense_tag_counts[entries.senses[forms]])
    has_counts = is_multiword & priors.ordered & lexicon.sense_tag_counts.any()
    return [
        (part_names, codes),
        (class_names, lexicon.synset_classes[lexicon.sense_synsets[best]]),
        ([f"multiword {spellings[lemma]}" for lemma in lemmas.tolist()], of_lemma),
        (
            [*(f"tagged {least}" for least in (0, *_TAGGED)), ""],
            np.where(has_counts, np.searchsorted(_TAGGED, tagged, "right"), -1),
        ),
    ]
