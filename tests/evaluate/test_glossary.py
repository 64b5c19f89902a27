import pytest

from sw2v.evaluate.glossary import score_glossary
from sw2v.glossary.entries import Entry

REFERENCE = [
    Entry("red blood cell (RBC)", "a cell that carries oxygen"),
    Entry("artery", "a vessel that carries blood from the heart"),
    Entry("vein", "a vessel that returns blood to the heart"),
    Entry("plasma", "the liquid part of blood"),
]


def test_scores_worked_out_by_hand():
    entries = [
        Entry("erythrocyte", "cells carrying oxygen", variants=("RBCs",)),
        Entry("lymph", "a clear liquid"),
        Entry("vein", "a streak of ore in rock"),
        Entry("Arteries", "the vessels of the heart"),
        Entry("vein", "a vessel that returns blood to the heart"),  # Only the first counts.
    ]
    expected = (3 / 4, 2 / 4, 2 / 5, 4 / 9, (1 / 1 + 2 / 4) / 4)
    assert score_glossary(entries, REFERENCE) == pytest.approx(expected)


def test_an_empty_glossary_scores_nothing():
    assert score_glossary([], REFERENCE) == (0, 0, 0, 0, 0)
