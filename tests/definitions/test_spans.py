"""What the shipped tagger finds in single sentences. Terms stand in [], definitions in {}."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sw2v
from sw2v.glossary.entries import CONFIDENT

MARKED = [
    "A [treebank] is {a corpus in which each sentence has a parse tree}.",
    "[Word embeddings] are {dense vectors that represent the meanings of words}.",
    "In geology, a [moraine] is {a ridge of debris left by a glacier} (Smith, 1990).",
    "A [hidden Markov model] (HMM) is {a model of sequences with unseen states}.",
    "A [lexicon], or word list, is {a table of the words that a parser knows}.",
    "[Part-of-speech tagging] is {the task of giving each word its class}; it is easy.",
    "The term [bycatch] refers to {the fish that a trawler catches by accident}.",
    "[Perplexity] is defined as {the inverse probability of a test set}.",
    "We define a [burst] as {a run of messages sent within one minute}.",
    'By "[drift]" we mean {a slow change in the readings of a sensor}.',
    "{A word that occurs only once in a corpus} is called a [hapax legomenon].",
    "{The boundary between two air masses} is known as a [weather front].",
    "We call {a node without any children} a [leaf].",
    "We present [Glimmer], {a tool for finding genes in bacteria}.",
    "Nails are made of [keratin], {a tough protein that is also found in hair}.",
    '"[Affiliate]" means {any entity that controls, or is controlled by, a party}.',
    "A [deadlock], also known as a deadly embrace, is {a state in which two processes wait}.",
    "A [second messenger] is {a molecule that relays signals inside a cell}.",
    "[Sprocket]: {a toothed wheel that drives a chain}.",
    "The goal of [record linkage] is {to find rows that describe the same person}.",
    "Each [table] is {a named collection of rows}.",
    "{A [window function] performs a calculation across a set of related table rows}.",
    "{A method that splits a problem into smaller copies of itself} is called "
    "[divide and conquer].",
    "{The technique of moving an icon with the mouse} is called [drag and drop].",
    "{The office that checks imported seed} is known as the [Plant and Seed Agency].",
    "{Two processes may each wait for a lock that the other holds}. This is called a [deadlock].",
    "{A ring $R$ is called [Noetherian] if every ideal of $R$ is finitely generated}.",
    "{When an update moves a branch to a descendant of its tip, it is called a [fast-forward]}.",
    "A [monoid] is {a set with an associative operation and an identity element}.",
]
NOT_DEFINITIONS = [
    "This paper is a study of how children learn verbs.",
    "It is a method that finds the shortest path.",
    "They are small programs that remove suffixes.",
    "Our system is a parser that reads contracts.",
    "The main advantage of this method is a lower error rate.",
    "Figure 3 is a diagram that shows the network.",
    "There is a tool that counts words.",
    "The following is a list of the terms that we use.",
    "Here x is a vector that holds the weights.",
    "Another example is a sentence that has no verb.",
    "Parsing is an important problem in computer science.",
    "Machine translation is a very difficult task.",
    "The weather is a nuisance.",
    "In Paris, the police closed the bridge.",
    "Let $G$ be a finite group.",
    "Hence $H$ is a normal subgroup of $G$.",
    "The handler is called once for each row.",
    "[4] A. Roe and B. Doe. Siltmap: A survey tool for tracking sediment in shallow harbours. "
    "In Proc. Coastal Engineering, pages 3-9, 2004.",
    "Roe, A. (2004). Siltmap: A survey tool for tracking sediment in shallow harbours.",
]
DEBRIS = ["(", ")", "is a", ", a", "we call", "is called", "by", "the term", '"', "or", "which"]
DEBRIS += ["parser", "-", ":", ",", "we define", "as", "(HMM)", "big dog", "$", "i.e.", ".", "\n"]


def plain(marked):
    return re.sub(r"[][{}]", "", marked)


@pytest.mark.parametrize("marked", MARKED)
def test_spans_have_the_right_edges(marked):
    best = max(sw2v.define(plain(marked)), key=lambda one: one.score)
    term, definition = (plain(re.search(part, marked)[0]) for part in (r"\[.*]", r"{.*}"))
    assert (best.term, best.definition) == (term, definition)


def test_plain_definitions_are_confident():
    assert min(sw2v.define(plain(marked))[0].score for marked in MARKED[:5]) >= CONFIDENT


@pytest.mark.parametrize("text", NOT_DEFINITIONS)
def test_remarks_and_references_are_no_definitions(text):
    assert sw2v.define(text) == []


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(DEBRIS), min_size=1, max_size=12), min_size=20))
def test_any_debris_gives_only_words_of_the_line_that_it_names(paragraphs):
    paragraphs = [*(" ".join(words) for words in paragraphs), plain(MARKED[0])]
    text = "\n\n".join(paragraphs)
    found = sw2v.define(text, min_score=0)
    assert "treebank" in {one.term for one in found}
    for one in found:
        assert one.term in " ".join(text.split())
        assert one.sentence.split()[0] in text.split("\n")[one.line - 1]
        assert 0 <= one.score <= 1
