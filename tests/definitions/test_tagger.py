"""The network against a slow reference, and the first pass."""

import numpy as np
import pytest
from scipy.special import expit

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import text_shards
from sw2v.definitions.first_pass import choose_sentences
from sw2v.definitions.tagger.network import network
from sw2v.definitions.tagger.tagging import tag_sentences
from sw2v.definitions.tagger.words import TOKEN, WEIGHTS, encode, vocabulary

DEFINITION = "A moraine is a ridge of debris that a glacier leaves behind."
OTHERS = [f"In {1900 + year} he sold the farm and moved to the coast." for year in range(30)]


def lstm(saved, layer, side, inputs):
    """PyTorch's documented equations, a token at a time."""
    parts = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    from_input, from_state, *biases = (saved[f"{layer}.{p}_{side}"].astype(float) for p in parts)
    state = memory = np.zeros(from_state.shape[1])
    for vector in inputs:
        enter, keep, value, show = np.split(
            from_input @ vector + from_state @ state + sum(biases), 4
        )
        memory = expit(keep) * memory + expit(enter) * np.tanh(value)
        state = expit(show) * np.tanh(memory)
        yield state


def test_states_equal_those_of_a_plain_lstm():
    saved, words = dict(np.load(WEIGHTS / "tagger.npz")), vocabulary()
    tokens = encode(TOKEN.findall("A ridge is a long hill."))
    word, suffix, shape = tokens.T
    fixed = words.vectors[word], np.log(words.per_million[word] + 0.1) / 4, words.capitalised[word]
    own = saved["word.weight"][word.clip(max=1500)]
    layers = [
        np.column_stack([*fixed, own, saved["suffix.weight"][suffix], saved["shape.weight"][shape]])
    ]
    for name in ("lower", "upper"):
        backward = list(lstm(saved, name, "l0_reverse", layers[-1][::-1]))[::-1]
        layers.append(np.hstack([list(lstm(saved, name, "l0", layers[-1])), backward]))
    assert network().read(tokens[:, None])[:, 0] == pytest.approx(layers[1] + layers[2], abs=1e-4)


def test_a_sentence_is_tagged_alike_in_any_company_and_on_any_threads():
    alone = tag_sentences([DEFINITION])
    among = tag_sentences([*OTHERS, "", DEFINITION, "word " * 500], threads=2)
    assert among.odds[31] == pytest.approx(alone.odds[0], abs=1e-3)
    assert [span[1:3] for span in among.spans if span.sentence == 31] == [
        s[1:3] for s in alone.spans
    ]
    assert among.odds[31] > among.odds[:31].max() + 3


def test_formulas_and_identifiers_are_single_tokens():
    text = "The $k$-algebra $A = k[x]$ costs $5 or $6 in pg_catalog.pg_class's C++."
    assert TOKEN.findall(text) == [
        "The", "$k$-algebra", "$A = k[x]$", "costs", "$", "5", "or", "$", "6", "in",
        "pg_catalog.pg_class", "'s", "C++", ".",
    ]  # fmt: skip


def test_past_the_limit_the_most_promising_and_the_marked_sentences_are_read():
    shards = [next(text_shards(texts, TextSettings())) for texts in (OTHERS, [*OTHERS, DEFINITION])]
    shifts = [np.zeros(shard.sentence_count) for shard in shards]
    shifts[0][7] = np.inf
    assert [chosen.tolist() for chosen in choose_sentences(shards, shifts, 2)] == [[7], [30]]
    assert sum(map(len, choose_sentences(shards, shifts, None))) == 61
