import numpy as np
import pytest

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.glossary.build import build_glossary
from sw2v.glossary.entries import CONFIDENT

FIRST = """\
Conditional Random Fields (CRFs) are graphical models that predict a sequence of labels.

This paper is a study of how parsers fail. The result is a tree that covers every word.

Tokenisation is a very important step. We train a conditional random field on each text.

A kernel is a function that measures the similarity of two vectors.
"""
SECOND = """\
A CRF is a graphical model that predicts labels for a whole sequence at once.

Nothing more is said here. Tokenization is the process of splitting
a text into words and punctuation marks (Smith, 1990).

A kernel is a program that manages the memory and devices of a computer.

A kernel is a function that returns the similarity between vectors.

Mary Jones is a teacher who gives lessons in a school. It runs on a graphics processing unit (GPU).

Cold storage is a service that keeps old files on tape.
"""


class EvenExtractor:
    def score(self, parsed):
        return np.full(len(parsed), 0.7)


@pytest.fixture(scope="module")
def glossary_of(tmp_path_factory, wordnet_lexicon):
    folder = tmp_path_factory.mktemp("texts")

    def build(*texts, **settings):
        files = [folder / f"{number}.txt" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text)
        shards = list(build_shards(files, TextSettings(layout="wrapped")))
        settings = DefinitionSettings(**settings)
        return build_glossary(shards, wordnet_lexicon, EvenExtractor(), settings)

    return build


@pytest.fixture(scope="module")
def glossary(glossary_of):
    return glossary_of(FIRST, SECOND)


def entries_of(glossary, term):
    return [entry for entry in glossary if entry.term == term]


def test_one_entry_for_each_term_and_meaning_and_no_junk(glossary):
    assert sorted(entry.term for entry in glossary if entry.score >= CONFIDENT) == [
        "cold storage", "conditional random field", "kernel", "kernel", "tokenization",
    ]  # fmt: skip
    kinds = {entry.definition.split()[1] for entry in entries_of(glossary, "kernel")}
    assert kinds == {"function", "program"}


def test_plurals_and_acronyms_merge_across_files(glossary):
    (entry,) = entries_of(glossary, "conditional random field")
    assert entry.variants == ("CRF",)
    assert not entries_of(glossary, "CRF")


def test_the_best_definition_stands_with_its_place(glossary):
    (entry,) = entries_of(glossary, "tokenization")
    assert entry.definition == "the process of splitting a text into words and punctuation marks"
    assert [variant.lower() for variant in entry.variants] == ["tokenisation"]
    assert (entry.source[-5:], entry.line) == ("1.txt", 3)
    assert entry.sentence == f"Tokenization is {entry.definition} (Smith, 1990)."


def test_an_acronym_alone_is_listed_but_makes_no_sense(glossary):
    (entry,) = entries_of(glossary, "GPU")
    assert entry.definition == "graphics processing unit"
    assert entry.score < CONFIDENT


def test_entries_are_ranked_and_cut_at_min_score(glossary, glossary_of):
    scores = [entry.score for entry in glossary]
    assert scores == sorted(scores, reverse=True)
    assert glossary_of(FIRST, SECOND, min_score=scores[2]) == [
        entry for entry in glossary if entry.score >= scores[2]
    ]


def test_an_acronym_with_two_long_forms_follows_the_nearer(glossary_of):
    glossary = glossary_of(
        "We use maximum entropy (ME). ME is a principle that prefers the flattest distribution.",
        "We use mutual exclusion (ME). ME is a rule that lets one thread hold a lock at a time.",
    )
    assert {entry.term: entry.definition.split()[1] for entry in glossary} == {
        "maximum entropy": "principle",
        "mutual exclusion": "rule",
    }


def test_a_text_without_definitions_has_an_empty_glossary(glossary_of):
    assert glossary_of("Rain fell all night.") == []
