import numpy as np
import pytest
from gensim.models.word2vec import MAX_WORDS_IN_BATCH
from scipy.stats import spearmanr

from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import shard_of
from sw2v.corpus.read import Paragraph
from sw2v.evaluate.datasets import WordPairs
from sw2v.evaluate.scoring import Scorer
from sw2v.study.antonyms import are_antonyms, score_antonyms
from sw2v.study.linker_scores import link_every_candidate
from sw2v.study.retrofit import retrofit
from sw2v.study.sensembed import replace_words
from sw2v.study.word2vec import write_tokens


def shard(*lines):
    return shard_of([Paragraph(line, "text", 1, 0) for line in lines], TextSettings())


def test_retrofitting_reaches_the_fixed_point_of_faruquis_update(tiny_lexicon):
    neighbours = {
        "river": ["stream", "water"],
        "stream": ["river", "water"],
        "water": ["river", "stream", "ice"],
        "ice": ["water"],
        "fish": [],  # Related to water, but neither a synonym nor a hypernym.
        "the": [],
    }
    table = np.random.default_rng(0).normal(size=(6, 4)).astype(np.float32)
    originals = dict(zip(neighbours, table / np.linalg.norm(table, axis=1)[:, None], strict=True))
    expected = dict(originals)
    for _ in range(50):
        for word, others in neighbours.items():
            if others:
                total = len(others) * originals[word] + sum(expected[other] for other in others)
                expected[word] = total / (2 * len(others))
    fitted = retrofit(dict(zip(neighbours, table, strict=True)), tiny_lexicon)
    np.testing.assert_allclose(fitted, list(expected.values()), atol=2e-3)


def test_sensembeds_text_has_one_sense_in_place_of_each_linked_word(tiny_lexicon):
    links = link_every_candidate(shard(*["the school of ice cream"] * 40), tiny_lexicon)
    text = replace_words(links, tiny_lexicon, np.random.default_rng(0))
    lines = {" ".join(text.words[token] for token in line) for line in text.tokens.reshape(40, 4)}
    assert lines == {f"the school.n.0{n}.school of ice_cream.n.01.ice_cream" for n in (1, 2)}
    assert len(text.link_tokens) == 0


def test_gensim_is_given_every_token_of_a_long_paragraph(tmp_path):
    write_tokens([shard("go " * (MAX_WORDS_IN_BATCH + 5), "Stop here")], tmp_path / "tokens")
    lines = [line.split() for line in (tmp_path / "tokens").read_text().splitlines()]
    assert [len(line) for line in lines] == [MAX_WORDS_IN_BATCH, 5, 2]
    assert lines[2] == ["stop", "here"]


def test_the_error_analysis_sets_antonyms_apart(tiny_lexicon):
    pairs = [("cold", "hot"), ("cold", "ice"), ("bank", "shore"), ("cash", "money"), ("x", "hot")]
    antonyms = are_antonyms(pairs, tiny_lexicon)
    assert antonyms.tolist() == [True, False, False, False, False]
    gold, cosines = np.array([1.0, 3, 4, 5, 2]), np.array([0.9, 0.3, 0.2, 0.8, 0.1])
    scorer = Scorer("mine", EvaluationSettings(resamples=0))
    rows = score_antonyms(
        scorer, WordPairs("set", np.zeros(5, bool), pairs, gold), antonyms, cosines
    )
    assert {row.metric: row.value for row in rows} == pytest.approx(
        {
            "pair_share": 1 / 5,
            "error_share": 16 / (16 + 0 + 4 + 1 + 1),
            "spearman_without": spearmanr(cosines[1:], gold[1:]).statistic,
        }
    )
