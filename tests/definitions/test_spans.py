import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.definitions.parser import parse
from sw2v.definitions.spans.acronyms import find_acronyms
from sw2v.definitions.spans.confidence import chance, log_odds, traits_of
from sw2v.definitions.spans.first_pass import LIKELY, promise
from sw2v.definitions.spans.patterns import find_spans
from sw2v.definitions.spans.sentence import sentences_of
from sw2v.glossary.entries import CONFIDENT

# The term stands in [brackets], an alias in <angles> and the definition in {braces}.
MARKED = [
    "A [treebank] is {a corpus in which each sentence has a parse tree}.",
    "[Word embeddings] are {dense vectors that represent the meanings of words}.",
    "In geology, a [moraine] is {a ridge of debris left by a glacier} (Smith, 1990).",
    "A [hidden Markov model] (<HMM>) is {a model of sequences with unseen states}.",
    "A [lexicon], or <word list>, is {a table of the words that a parser knows}.",
    "[Part-of-speech tagging] is {the task of giving each word its class}; it is easy.",
    "A [stemmer] is {a program that removes suffixes}, and it runs quickly.",
    "The term [bycatch] refers to {fish that a trawler catches by accident}.",
    "[Perplexity] is defined as {the inverse probability of a test set}.",
    "We define a [burst] as {a run of messages sent within one minute}.",
    'By "[drift]" we mean {a slow change in the readings of a sensor}.',
    "{A word that occurs only once in a corpus} is called a [hapax legomenon].",
    "{The boundary between two air masses} is known as a [weather front].",
    "We call {a node without any children} a [leaf].",
    "We built {a small parser} called [Quill] {that reads legal contracts}.",
    "We present [Glimmer], {a tool for finding genes in bacteria}.",
    "[Keratin], {a tough protein found in hair}, resists most solvents.",
    "They studied [allomorphs], i.e. {different forms of one morpheme}.",
    '"[Affiliate]" means {any entity that controls, or is controlled by, a party}.',
    "A [deadlock], also known as a <deadly embrace>, is {a state in which two processes wait}.",
    "[C++] is {a programming language that extends C with classes}.",
    "A [second messenger] is {a molecule that relays signals inside a cell}.",
    "[Sprocket]: {a toothed wheel that drives a chain}.",
    "[Entity linking] {aims to match names to the entries of a database}.",
    "The goal of [record linkage] is {to find rows that describe the same person}.",
]
JUNK = [
    "This paper is a study of how children learn verbs.",
    "The result is a tree that covers every word.",
    "It is a method that finds the shortest path.",
    "They are small programs that remove suffixes.",
    "Our system is a parser that reads contracts.",
    "The main advantage of this method is a lower error rate.",
    "Figure 3 is a diagram that shows the network.",
    "2.1.1 Parsing Features is a module that reads the words.",
    "9The break-even point is a value that balances two errors.",
    "There is a tool that counts words.",
    "The following is a list of the terms that we use.",
    "Here x is a vector that holds the weights.",
    "Another example is a sentence that has no verb.",
]
NOT_DEFINITIONS = [
    "Parsing is an important problem in computer science.",
    "Machine translation is a very difficult task.",
    "The weather is a nuisance.",
    "In Paris, the police closed the bridge.",
    "Each record holds a sentence, a tree that shows how the words of the sentence combine.",
    "Rain fell on the city all night.",
]
DEBRIS = ["(", ")", "is a", ", a", "we call", "is called", "by", "the term", '"', "or", "which"]
DEBRIS += ["parser", "-", ":", ",", "we define", "as", "(HMM)", "the goal of", "is to", "i.e.", "."]


def tokens_of(texts):
    return dict(zip(texts, sentences_of(parse(texts)), strict=True))


def unmarked(text):
    return text.translate(str.maketrans("", "", "[]<>{}"))


def confidence(tokens):
    spans = find_spans(tokens)
    return max((chance(log_odds(traits_of(tokens, span), 0.7)) for span in spans), default=0)


@pytest.fixture(scope="module")
def parsed():
    return tokens_of([*map(unmarked, MARKED), *JUNK, *NOT_DEFINITIONS])


@pytest.mark.parametrize("marked", MARKED)
def test_spans_have_the_right_edges(parsed, marked):
    tokens = parsed[unmarked(marked)]
    (span,) = find_spans(tokens)
    parts = [(span.term.span, "[]")]
    parts += [(alias, "<>") for alias in span.term.aliases]
    parts += [(part, "{}") for part in span.definition]
    text = tokens.text
    for part, (opener, closer) in sorted(parts, key=lambda pair: -pair[0].start):
        start, end = tokens.characters(part)
        text = f"{text[:start]}{opener}{text[start:end]}{closer}{text[end:]}"
    assert text == marked


@pytest.mark.parametrize("marked", MARKED)
def test_the_first_pass_keeps_each_pattern(marked):
    assert promise(unmarked(marked)) >= LIKELY


@pytest.mark.parametrize("text", JUNK)
def test_junk_is_never_a_term(parsed, text):
    assert find_spans(parsed[text]) == []


def test_definitions_are_confident_and_remarks_are_not(parsed):
    assert min(confidence(parsed[unmarked(text)]) for text in MARKED[:6]) >= CONFIDENT
    assert max(confidence(parsed[text]) for text in NOT_DEFINITIONS) < 0.3


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(DEBRIS), min_size=1, max_size=9), min_size=30))
def test_any_debris_gives_spans_within_the_sentence(texts):
    for tokens in tokens_of([" ".join(words) for words in texts]).values():
        for span in find_spans(tokens):
            assert traits_of(tokens, span)
            for part in (span.term.span, *span.term.aliases, *span.definition):
                assert 0 <= part.start < part.stop <= len(tokens)


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("We train a hidden Markov model (HMM).", [("HMM", "hidden Markov model")]),
        ("Two support vector machines (SVMs; see below)", [("SVMs", "support vector machines")]),
        ("Its part-of-speech (POS) tags", [("POS", "part-of-speech")]),
        ("The Bank of England (BoE) met.", [("BoE", "Bank of England")]),
        ("Use TCP (Transmission Control Protocol).", [("TCP", "Transmission Control Protocol")]),
        ("the multiword expression (MWE)", [("MWE", "multiword expression")]),
        ("They met in Geneva (WHO).", []),
        ("As shown before (Smith, 1990), it works.", []),
        ("(AB)", []),
    ],
)
def test_acronyms(text, pairs):
    found = [(text[slice(*short)], text[slice(*long)]) for short, long in find_acronyms(text)]
    assert found == pairs
