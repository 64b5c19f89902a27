import heapq
import mmap

import numpy as np
import pytest
from gensim.models import Word2Vec
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.arrays import read_only
from sw2v.config.sections.training import TrainingSettings
from sw2v.training.huffman import huffman_paths
from sw2v.training.planner import Text, subsample
from sw2v.training.schedule import plan_epoch
from sw2v.training.vocabulary import build_vocabulary


@settings(deadline=None, derandomize=True, max_examples=50)
@given(st.lists(st.integers(1, 10**6), min_size=2, max_size=40))
def test_huffman_codes_are_optimal_and_complete(counts):
    weights = np.array(counts, float)
    depths, paths, nodes = huffman_paths(weights, np.argsort(weights, kind="stable"))
    heap, cost = sorted(counts), 0
    while len(heap) > 1:
        joined = heapq.heappop(heap) + heapq.heappop(heap)
        cost += joined
        heapq.heappush(heap, joined)
    assert depths @ counts == cost == nodes.sum()

    chances = np.random.default_rng(0).random(len(nodes))[paths // 2]
    decided = np.split(np.where(paths % 2, chances, 1 - chances), depths.cumsum()[:-1])
    assert sum(map(np.prod, decided)) == pytest.approx(1)


def test_counts_are_merged_over_shards_before_the_cut_off(links_of):
    shards = [links_of([0, 1, 1, 2], [0, 4], [0, 1], [0, 1]), links_of([0, 1], [0, 2], [1], [2])]
    synsets = np.array([0, 1, 1])
    by_synset = build_vocabulary(shards, synsets, TrainingSettings(min_count=2, units="synsets"))
    assert (by_synset.words, by_synset.word_counts.tolist()) == (["w1", "w0"], [3, 2])
    assert (by_synset.unit_ids.tolist(), by_synset.sense_counts.tolist()) == ([1], [1, 1, 1])
    by_sense = build_vocabulary(shards, synsets, TrainingSettings(min_count=2, units="senses"))
    assert not len(by_sense.unit_ids)


def test_subsampling_keeps_each_word_as_often_as_gensim(links_of):
    tokens = np.minimum(np.random.default_rng(0).geometric(0.4, 100_000) - 1, 7)
    training = TrainingSettings(sample=0.01)
    vocabulary = build_vocabulary([links_of(tokens, [0, len(tokens)])], np.arange(1), training)
    kept = np.bincount(subsample(vocabulary.texts[0], 0, len(tokens), np.uint64(1)).rows)

    peer = Word2Vec(sample=0.01, vector_size=1)
    peer.build_vocab_from_freq(dict(zip(vocabulary.words, vocabulary.word_counts, strict=True)))
    chances = [peer.wv.get_vecattr(word, "sample_int") / 2**32 for word in vocabulary.words]
    np.testing.assert_allclose(vocabulary.visits, chances * vocabulary.word_counts, rtol=1e-5)
    np.testing.assert_allclose(kept, vocabulary.visits, rtol=0.05)


@pytest.mark.parametrize("sizes", [[1], [300, 0, 70_000], [3_000_000_000]])
def test_an_epoch_covers_every_token_once_at_a_falling_rate(sizes):
    first, second = (plan_epoch(sizes, TrainingSettings(epochs=2), 1, epoch) for epoch in (0, 1))
    for shard, size in enumerate(sizes):
        starts, ends = np.sort(first.chunks[first.chunks[:, 0] == shard, 1:], axis=0).T
        assert [0, *ends] == [*starts, size]
    rates = np.concatenate([first.rates[:-1], second.rates]) / TrainingSettings().first_rate
    assert rates[0] == 1 and second.rates[0] == pytest.approx(first.rates[0] / 2)
    assert (np.diff(rates) <= 0).all() and 0 < rates[-1] < 0.001


def test_tokens_and_links_past_2_to_the_31_are_found():
    far = 2**31 + 5
    # Pages that are never touched take no memory.
    tokens = np.frombuffer(mmap.mmap(-1, 4 * (far + 4), mmap.MAP_PRIVATE), np.int32)
    tokens[far:] = [1, 2, 1, 2]
    links = np.array([7, far + 1]), np.array([0, 1], np.int32)
    text = Text(
        *map(read_only, (tokens, np.array([0, far + 2, far + 4]), *links)),
        word_rows=np.arange(3, dtype=np.int32),
        keep_chances=np.ones(3, np.float32),
        sense_rows=np.array([3, 4], np.int32),
    )
    kept = subsample(text, far, far + 4, np.uint64(0))
    assert (kept.rows.tolist(), kept.paragraphs.tolist()) == ([1, 2, 4, 1, 2], [1, 1, 2, 2])
