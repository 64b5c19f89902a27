"""The grammar's network, applied to some tokens."""

from functools import cached_property

import numpy as np

from sw2v.arrays import read_only, take_rows
from sw2v.lexicon.lexicon import Lexicon
from sw2v.lexicon.matcher import Mentions
from sw2v.lexicon.matcher_kernels import find_sorted
from sw2v.model import grammar_kernels as kernels
from sw2v.model.grammar import NEVER, NOT_MEANT, Grammar, spelling_traits
from sw2v.text.tokeniser import Tokens

_AT_ONCE = 1 << 13


class Parsing:
    def __init__(
        self, lexicon: Lexicon, grammar: Grammar, tokens: Tokens, sentences: np.ndarray
    ) -> None:
        self.lexicon, self.grammar = lexicon, grammar
        self.tokens, self._sentences = tokens, sentences

    @cached_property
    def _type_forms(self) -> np.ndarray:
        types, forms = self.tokens.types, self.lexicon.forms
        return find_sorted(*map(read_only, (forms.data, forms.starts, types.data, types.starts)))

    @cached_property
    def _type_traits(self) -> np.ndarray:
        types, known = self.tokens.types, self.grammar.numbers
        spelt = [known.get(name, 0) for word in types for name in spelling_traits(word)]
        listed = take_rows(self.grammar.form_traits, self._type_forms)[:, :2]
        return np.column_stack([np.array(spelt, np.int16).reshape(-1, 2), listed])

    def traits(self, starts: np.ndarray, ends: np.ndarray, forms: np.ndarray) -> np.ndarray:
        """What the network sees of these mentions. A form may be -1."""
        tokens, grammar = self.tokens, self.grammar
        traits = kernels.mention_traits(
            read_only(tokens.ids),
            read_only(tokens.shapes),
            read_only(tokens.joined),
            self._sentences,
            self._type_traits,
            starts,
            ends,
            take_rows(grammar.form_traits, forms),
        )
        if not grammar.is_english:
            forget_english(traits)
        return traits

    def outputs(
        self, starts: np.ndarray, ends: np.ndarray, forms: np.ndarray, count: int | None = None
    ) -> np.ndarray:
        """For each mention, the log odds that its surroundings add to the first `count` outputs."""
        inputs, weights = read_only(self.grammar.inputs), self.grammar.outputs[:count]
        outputs = np.empty((len(starts), len(weights)), np.float32)
        for first in range(0, len(starts), _AT_ONCE):
            batch = slice(first, first + _AT_ONCE)
            traits = self.traits(starts[batch], ends[batch], forms[batch])
            np.matmul(kernels.hidden_states(traits, inputs), weights.T, out=outputs[batch])
        return outputs

    def odds_of_being_meant(self, found: Mentions) -> np.ndarray:
        """The log odds that each mention has one of its form's parts of speech."""
        outputs = self.outputs(
            found.starts, found.starts + found.lengths, found.forms, NOT_MEANT + 1
        )
        parts = outputs[:, :NOT_MEANT] + self.grammar.form_parts[found.forms]
        return np.logaddexp.reduce(parts, axis=1) - outputs[:, NOT_MEANT]

    def forms_of(self, tokens: np.ndarray) -> np.ndarray:
        """The form that each token is on its own, or -1."""
        return self._type_forms[self.tokens.ids[tokens]]

    def log_chances_of_part(self, tokens: np.ndarray, part: int) -> np.ndarray:
        """How likely each token, as a word, is to have that part of speech; 0 if it never has."""
        forms = self.forms_of(tokens)
        priors = self.grammar.form_parts[forms]
        scores = priors + self.outputs(tokens, tokens + 1, forms, NOT_MEANT)
        chances = scores[:, part] - np.logaddexp.reduce(scores, axis=1)
        return np.where(priors[:, part] > NEVER, chances, 0)


def forget_english(traits: np.ndarray) -> None:
    """Keep what holds in any language: a multiword's and its words' parts of speech and shapes."""
    traits[:, : kernels.WHOLE] = 0
    traits[:, kernels.WHOLE, 2:] = 0
    traits[:, kernels.FIRST :, :2] = 0
