import pytest

import sw2v
from tests.model.tiny import Run


@pytest.fixture(scope="session")
def tiny_run(tiny_lexicon, tmp_path_factory):
    return Run(tiny_lexicon, tmp_path_factory.mktemp("tiny"))


@pytest.fixture(scope="session")
def folder(tiny_run, tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "model"
    tiny_run.model().save(path)
    return path


@pytest.fixture(scope="session")
def model(folder):
    return sw2v.load(folder)
