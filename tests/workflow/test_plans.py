from pathlib import Path

import pytest

from sw2v.errors import ConfigError
from sw2v.workflow.plans import plan_corpus


@pytest.fixture
def project(tmp_path, monkeypatch):
    names = ["a.txt", "run/own.csv", "run/results/mine/work/x.txt", "run/results/mine/glossary.tsv"]
    names += [
        "run/results/survey/answers.txt",
        "saved/manifest.json",
        "saved/lexicon/manifest.json",
    ]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("The river bank.")
    monkeypatch.chdir(tmp_path / "run")


def names_read(corpus, not_text=()):
    parts = plan_corpus(corpus, Path("texts"), not_text)
    return {Path(file).name for part in parts for file in part.files}


def test_a_folder_takes_in_no_results_models_or_settings_files(project):
    assert names_read([".."], ["own.csv"]) == {"a.txt", "answers.txt"}


def test_a_file_that_is_named_as_text_is_read_whatever_else_it_is(project):
    assert names_read(["own.csv"], ["./own.csv"]) == {"own.csv"}


def test_results_alone_are_refused(project):
    with pytest.raises(ConfigError, match="outside results"):
        names_read(["results/mine"])
