import pytest

from sw2v.config.sections.definitions import DefinitionSettings
from sw2v.config.sections.text import TextSettings
from sw2v.corpus.build import build_shards
from sw2v.definitions.extractor import Extractor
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


@pytest.fixture(scope="module")
def glossary_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")

    def build(*texts, **settings):
        files = [folder / f"{number}.txt" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text)
        shards = list(build_shards(files, TextSettings(layout="wrapped")))
        settings = DefinitionSettings(**settings)
        return build_glossary(shards, Extractor.shipped(), settings)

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


def test_near_copies_of_a_long_form_are_one_entry(glossary_of):
    forms = ["Agreement on Tariffs and Trade"] * 2 + ["Agreements on Tariff and Trade"]
    forms += ["Agreement of Tariffs and Trade", "Agreement on Tarrifs and Trade"]
    (entry,) = glossary_of("".join(f"They met at the General {form} (GATT).\n\n" for form in forms))
    assert (entry.term, entry.definition, entry.kind) == ("GATT", f"General {forms[0]}", "acronym")


def test_names_are_told_from_terms_and_rank_below_them(glossary_of):
    glossary = glossary_of(
        "Acme Pumps is a company that makes valves for the oil industry. We visited Acme Pumps.",
        "A check valve is a valve that lets fluid pass in one direction.",
        "The Doppler effect is the change in pitch of a source that moves.",
        min_score=0.05,
    )
    kinds = {entry.term: entry.kind for entry in glossary}
    assert kinds["check valve"] == kinds["Doppler effect"] == "term"
    assert {entry.term for entry in glossary[:2]} == {"check valve", "Doppler effect"}
    assert kinds["Acme Pumps"] == "name"


def test_terms_are_ranked_against_general_text(glossary_of):
    text = "People raise the work_mem for a hash join. Hash joins take time. People wait a day. "
    terms = glossary_of(text * 20).terms
    assert {(one.term, one.count) for one in terms[:2]} == {("hash join", 40), ("work_mem", 20)}


def test_names_are_told_in_text_without_capitals(glossary_of):
    text = "cold harbor is a film that follows two brothers .\n\n"
    text += "photolysis is the breaking of a molecule by light ."
    kinds = [(entry.term, entry.kind) for entry in glossary_of(text, min_score=0.01)]
    assert kinds == [("photolysis", "term"), ("cold harbor", "name")]
