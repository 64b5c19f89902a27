import sys

import pytest

from sw2v.config.sections.training import TrainingSettings
from sw2v.errors import ResourceError
from sw2v.study.word2vec import train_word2vec


def test_the_study_names_its_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim.models", None)
    with pytest.raises(ResourceError, match=r'pip install "\.\[study\]"'):
        train_word2vec([], TrainingSettings(), 0, 1, tmp_path / "text")
