"""The tagger's network in NumPy: two BiLSTM layers, a score for each span, and a pointer.

`fitting/definitions/fit_tagger.py` is its twin in PyTorch, and gives the weights their names.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import log_softmax

from sw2v.definitions.tagger.words import UNKNOWN, WEIGHTS, vocabulary

PADDED_TO = 4
"""Sentences are padded to a multiple of this, as in fitting, and the padding is read too."""
BEFORE = -1
"""In place of a definition's first and last token: it is the sentence before."""
_BARRED = -1e4


class Pointed(NamedTuple):
    """For each term, where its definition stands."""

    firsts: np.ndarray
    lasts: np.ndarray
    first_chances: np.ndarray
    last_chances: np.ndarray


class SpanNetwork:
    """Arrays of tokens are laid out by position, then sentence."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self.tag_names = saved["tag_names"]
            self._weights = {
                name: saved[name].astype(np.float32) for name in saved if name != "tag_names"
            }
        words, own = vocabulary(), self._weights["word.weight"]
        rarity = np.log(words.per_million + 0.1) / 4
        fixed = np.column_stack([words.vectors, rarity, words.capitalised])
        fixed[: UNKNOWN + 1] = 0
        self._words = np.hstack([fixed, own.take(np.arange(len(fixed)), 0, mode="clip")])
        self._cells = {
            layer: [self._cell(layer, side) for side in ("l0", "l0_reverse")]
            for layer in ("lower", "upper")
        }
        self.widths = len(self._weights["width.weight"])

    def read(self, tokens: np.ndarray) -> np.ndarray:
        """Each token's state, from its row of `describe`."""
        words, suffixes, shapes = np.moveaxis(tokens, -1, 0)
        parts = self._weights["suffix.weight"][suffixes], self._weights["shape.weight"][shapes]
        lower = self._both_ways("lower", np.concatenate([self._words[words], *parts], -1))
        return lower + self._both_ways("upper", lower)

    def spans(self, states: np.ndarray) -> np.ndarray:
        """By first token, sentence and width: the log odds that the span is a term that the
        sentence introduces, and one that it defines."""
        firsts, lasts = np.split(self._linear("edges", states), 2, -1)
        odds = np.full((*states.shape[:2], self.widths, 2), _BARRED, np.float32)
        for width, bias in enumerate(self._weights["width.weight"][: len(states)]):
            hidden = firsts[: len(states) - width] + lasts[width:]
            hidden += bias
            odds[: len(hidden), :, width] = self._linear("span", np.maximum(hidden, 0, out=hidden))
        return odds

    def tags(self, states: np.ndarray) -> np.ndarray:
        """Each token's Penn Treebank tag."""
        return self.tag_names[self._linear("tag", states).argmax(-1)]

    def point(
        self, states: np.ndarray, lengths: np.ndarray, firsts: np.ndarray, lasts: np.ndarray
    ) -> Pointed:
        """`states` has a sentence for each term, whose first and last token are given."""
        each, places = np.arange(len(firsts)), np.arange(len(states))[:, None]
        offsets = self._weights["place.weight"]
        reach = len(offsets) // 2
        distance = (places - lasts).clip(0, reach) + (places - firsts).clip(-reach, 0)
        term = self._linear("term", np.hstack([states[firsts, each], states[lasts, each]]))
        hidden = self._linear("token", states) + term + offsets[distance + reach]
        opening, closing = np.split(hidden, 2, -1)

        barred = (distance == 0) | (places >= lengths)
        before = self._choice("before", term[None, :, : opening.shape[-1]])
        starts = log_softmax(
            np.vstack([self._choice("first", opening) + _BARRED * barred, before]), 0
        )
        start = starts.argmax(0)
        closing = closing + self._linear("opening", states[start % len(states), each])
        barred |= (places < start) | ((start < firsts) & (distance > 0))
        ends = log_softmax(self._choice("last", closing) + _BARRED * barred, 0)
        is_before = start == len(states)
        return Pointed(
            np.where(is_before, BEFORE, start),
            np.where(is_before, BEFORE, ends.argmax(0)),
            np.exp(starts.max(0)),
            np.where(is_before, 1, np.exp(ends.max(0))),
        )

    def _choice(self, name: str, hidden: np.ndarray) -> np.ndarray:
        return self._linear(name, np.maximum(hidden, 0))[..., 0]

    def _linear(self, name: str, inputs: np.ndarray) -> np.ndarray:
        weight = self._weights[f"{name}.weight"]
        outputs = inputs.reshape(-1, inputs.shape[-1]) @ weight.T
        outputs += self._weights[f"{name}.bias"]
        return outputs.reshape(*inputs.shape[:-1], len(weight))

    def _cell(self, layer: str, side: str) -> np.ndarray:
        """One matrix from a token's input, the state before it and a 1 to its four gates.

        The sigmoid gates' rows are halved, since sigmoid(x) = (1 + tanh(x / 2)) / 2, and one call
        of NumPy's vectorised tanh then serves all four.
        """
        inputs, state, bias, other_bias = (
            self._weights[f"{layer}.{part}_{side}"]
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        enter, keep, value, show = np.split(np.column_stack([inputs, state, bias + other_bias]), 4)
        return np.vstack([enter / 2, keep / 2, show / 2, value])

    def _both_ways(self, layer: str, inputs: np.ndarray) -> np.ndarray:
        length, count, width = inputs.shape
        size = len(self._cells[layer][0]) // 4
        outputs = np.empty((length, count, 2, size), np.float32)
        for side, cell in enumerate(self._cells[layer]):
            # With sentences along the rows, each gate is one block of memory.
            known = np.zeros((width + size + 1, count), np.float32)
            known[-1] = 1
            state, memory = known[width:-1], np.zeros((size, count), np.float32)
            gates = np.empty((4 * size, count), np.float32)
            sigmoids, (enter, keep, show, value) = gates[: 3 * size], np.split(gates, 4)
            for place in range(length)[:: 1 - 2 * side]:
                known[:width] = inputs[place].T
                np.tanh(np.matmul(cell, known, out=gates), out=gates)
                sigmoids *= 0.5
                sigmoids += 0.5
                memory *= keep
                memory += np.multiply(enter, value, out=value)
                np.multiply(show, np.tanh(memory, out=value), out=state)
                outputs[place, :, side] = state.T
        return outputs.reshape(length, count, 2 * size)


@cache
def network() -> SpanNetwork:
    return SpanNetwork(WEIGHTS / "tagger.npz")
