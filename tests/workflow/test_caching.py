import os
import re

import numpy as np
import pytest
import yaml

import sw2v
from sw2v.bundle import ROOT
from sw2v.data.catalogue import catalogue

AFTER_TRAINING = {"train", "complete_default", "model"}
TARGETS = ["all", "model", "evaluate", "glossary", "study", "bootstrap", "report"]


def test_a_second_run_does_nothing(built_once):
    assert "Nothing to be done" in built_once.run("model", "--config", "evaluation={resamples: 1}")


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        ("training={window: 2}", AFTER_TRAINING),
        ("connect={delta: 7}", {"connect", *AFTER_TRAINING}),
    ],
)
def test_a_setting_redoes_only_what_depends_on_it(built_once, change, rules):
    assert built_once.due("model", "--config", change) == rules


@pytest.mark.parametrize("name", ["added.txt", "a {1}.txt"])
def test_a_new_or_replaced_text_is_read_even_if_its_date_is_old(built, name):
    file = built.folder / "my texts" / name
    file.write_text("More about the river bank.\n")
    os.utime(file, (1, 1))
    assert built.due("model") == {"tokenise", "check_language", "connect", *AFTER_TRAINING}


def test_the_python_call_gives_the_workflows_vectors(built_once, monkeypatch):
    monkeypatch.chdir(built_once.folder)
    config = yaml.safe_load((built_once.folder / "tiny.yaml").read_text())
    training = config.pop("training")
    model = sw2v.train(threads=1, **config, **training)
    assert model["bank.n.01"].shape == (16,)
    assert np.array_equal(model.vectors, sw2v.load(built_once.model).vectors)


def without_data(project):
    nowhere = str(project.folder / "nothing")
    return dict.fromkeys(["SW2V_DATA", "SW2V_CACHE", "NLTK_DATA", "HOME"], nowhere)


def test_the_starter_needs_only_nltks_data(fresh):
    starter = ["--configfile", str(ROOT / "config/config.yaml")]
    output = fresh.run("-n", "all", *starter, env=without_data(fresh))
    downloads = set(re.findall(r"output: \S+/downloads/(\S+)", output))
    assert downloads == {name for name, entry in catalogue().items() if entry.nltk}


@pytest.mark.parametrize("config", ["config.yaml", "paper.yaml"])
def test_every_target_is_planned_before_anything_is_downloaded(fresh, config):
    env = without_data(fresh)
    due = fresh.due(*TARGETS, "--configfile", str(ROOT / "config" / config), env=env)
    assert due >= {"download", *TARGETS}
    assert not (fresh.folder / "nothing/nltk_data").exists()


def test_another_language_leaves_the_english_steps_out_and_says_so(fresh):
    output = fresh.run("all", "--config", "language=de", "new_senses=true")
    assert "English benchmarks are left out" in output
    assert "English benchmarks are left out" in (fresh.model.parent / "report.html").read_text()
    assert not (fresh.model.parent / "extractor").exists()
    assert "bank.n.02" in sw2v.load(fresh.model)
