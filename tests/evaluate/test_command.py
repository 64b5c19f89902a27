"""`sw2v evaluate` on a small model, against the model's own one-at-a-time answers."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest
from gensim.models import KeyedVectors
from scipy.stats import spearmanr

import sw2v
from sw2v.cli import main
from sw2v.config.sections.evaluation import EvaluationSettings
from sw2v.errors import ConfigError
from sw2v.evaluate import benchmarks, tagged
from sw2v.evaluate.command import evaluate
from sw2v.evaluate.datasets import ContextPairs, TaggedText
from sw2v.evaluate.suite import evaluate_model
from sw2v.model.results import Occurrence

TOPICS = ["bank river shore water fish land", "bank money loan cash institution teacher"]
PAIRS = [("bank", "money", 8), ("river", "water", 7), ("fish", "loan", 1), ("land", "cash", 2)]
WET, DRY = "bank of the river, water and shore", "bank money, cash and a loan"


@pytest.fixture(scope="module")
def folder(tmp_path_factory, tiny_lexicon_file):
    folder, rng = tmp_path_factory.mktemp("evaluated"), random.Random(0)
    lines = (" ".join(rng.choices(rng.choice(TOPICS).split(), k=12)) + ".\n" for _ in range(500))
    (folder / "text.txt").write_text("".join(lines))
    (folder / "pairs.tsv").write_text("".join(f"{a}\t{b}\t{score}\n" for a, b, score in PAIRS))
    model = sw2v.train(
        folder / "text.txt",
        lexicon=tiny_lexicon_file,
        new_senses=False,
        background="none",
        training={"dimensions": 16, "sample": 0},
        threads=1,
    )
    model.save(folder / "model")
    return folder


@pytest.fixture
def model(folder):
    return sw2v.load(folder / "model")


def values(metrics):
    return {metric.key: metric.value for metric in metrics}


def test_a_users_pairs_are_scored_by_senses_and_by_words(folder, model, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["evaluate", str(folder / "model"), "--pairs", str(folder / "pairs.tsv"), "--json"])
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    scores = {row["system"]: row["value"] for row in rows if row["metric"] == "pearson"}
    for system, by in (("default", "senses"), ("default.words", "words")):
        cosines = [model.similarity(a, b, by) for a, b, _ in PAIRS]
        expected = np.corrcoef(cosines, [score for *_, score in PAIRS])[0, 1]
        assert scores[system] == pytest.approx(expected, abs=1e-4)
    assert {row["dataset"] for row in rows} == {"pairs"}


def test_exported_vectors_score_as_in_gensim_and_as_the_model(folder, model, tmp_path):
    path, pairs = tmp_path / "mine.txt", folder / "pairs.tsv"
    model.export(path)
    key = ("similarity", "pairs", "pearson")
    theirs = KeyedVectors.load_word2vec_format(str(path)).evaluate_word_pairs(str(pairs))[0]
    assert values(evaluate(path, pairs=[pairs]))["mine.txt", *key] == pytest.approx(
        theirs.statistic, abs=1e-4
    )
    by_senses = values(evaluate(path, pairs=[pairs], lexicon_from=folder / "model"))
    own = values(evaluate(folder / "model", pairs=[pairs]))
    assert by_senses["mine.txt", *key] == pytest.approx(own["default", *key], abs=1e-3)


def test_sense_pairs_are_clustered_beside_merging_everything(folder, tmp_path):
    path = tmp_path / "senses.tsv"
    path.write_text(
        "river.n.01 water.n.01 1\nriver.n.01 money.n.01 0\nloan.n.01 fish.n.01 0\n"
        "loan.n.01 money.n.01 1\nloan.n.01 unheard.n.01 0\n"
    )
    rows = {m.key: m for m in evaluate(folder / "model", sense_pairs=(path, path))}
    assert rows["default", "clustering", "sense-pairs", "f1"][4:6] == (1, 0.8)
    assert rows["merge-all", "clustering", "sense-pairs", "f1"].value == pytest.approx(4 / 7)


def test_disambiguation_reads_the_context_and_the_baselines_do_not(model, monkeypatch):
    words = [Occurrence(text, 0, 4, "bank", "n") for text in (WET, DRY)]
    keys, sources = [["bank.n.01"], ["bank.n.02"]], np.array(["all", "all"])
    data = TaggedText("all", np.zeros(2, bool), words, keys, sources)
    monkeypatch.setattr(tagged, "unified", lambda: data)
    scores = values(evaluate_model(model, EvaluationSettings(benchmarks=["wsd"])))
    assert scores.pop(("default", "wsd", "all", "f1")) == 1
    assert list(scores.values()) == [0.5] * 5


def test_scws_compares_words_in_their_contexts(model, monkeypatch):
    contexts = [(WET, WET), (WET, DRY), (DRY, "bank cash"), (DRY, "bank shore")]
    first, second = ([Occurrence(c[i], 0, 4, "bank", "n") for c in contexts] for i in (0, 1))
    data = ContextPairs("scws", np.zeros(4, bool), first, second, np.array([9.0, 1, 8, 2]))
    monkeypatch.setattr(benchmarks, "scws", lambda: data)
    scores = values(evaluate_model(model, EvaluationSettings(benchmarks=["scws"])))
    cosines = [model.similarity("bank", "bank", contexts=pair) for pair in contexts]
    expected = spearmanr(np.round(cosines, 6), data.gold).statistic
    assert scores["default", "similarity", "scws", "spearman"] == pytest.approx(expected)
    assert scores["default.words", "similarity", "scws", "spearman"] == 0


def test_a_model_that_read_the_examples_is_not_scored_on_wic(model, caplog):
    info = model.info | {"completed": True, "completion": {"examples": True}}
    assert evaluate_model(replace(model, info=info), EvaluationSettings(benchmarks=["wic"])) == []
    assert "Left out wic" in caplog.text


def test_wordnets_benchmarks_are_left_out_for_another_network(model, caplog):
    settings = EvaluationSettings(benchmarks=["semcor"], semcor_documents=1)
    assert evaluate_model(model, settings) == []
    assert "Left out semcor" in caplog.text


def test_asking_for_nothing_that_can_be_scored_is_an_error(folder):
    with pytest.raises(ConfigError, match="has a development part"):
        evaluate(folder / "model", ["simlex"], development_only=True)
    with pytest.raises(ConfigError, match="'simlex'"):
        evaluate(folder / "model", ["simlx"])
