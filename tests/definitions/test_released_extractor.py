"""Saved extractors must open in every later release. Never rebuild `extractor-1.zip`: add another.

The first release fitted it to `made_up_examples`, and gave the scores beside it.
"""

import json
import shutil
from pathlib import Path

import pytest

from sw2v.definitions.extractor import Extractor
from sw2v.definitions.parser import parse


def test_an_extractor_of_format_1_gives_the_same_scores(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("extractor-1.zip"), tmp_path)
    expected = json.loads((tmp_path / "scores.json").read_bytes())
    sentences, folder = parse(list(expected)), tmp_path / "extractor"
    released = Extractor.load(folder)
    released.save(folder)
    for extractor in (released, Extractor.load(folder)):
        assert extractor.score(sentences) == pytest.approx(list(expected.values()), rel=1e-5)
