import pytest

from sw2v.glossary.variants import key_of, singular


@pytest.mark.parametrize(
    ("plural", "expected"),
    [
        ("word embeddings", "word embedding"),
        ("named entities", "named entity"),
        ("parallel corpora", "parallel corpus"),
        ("degrees of freedom", "degree of freedom"),
        ("word classes", "word class"),
        ("suffixes", "suffix"),
        ("caches", "cache"),
        ("null hypotheses", "null hypothesis"),
        ("CRFs", "CRF"),
        ("time series", "time series"),
        ("keystone species", "keystone species"),
        ("parallel corpus", "parallel corpus"),
        ("sentiment analysis", "sentiment analysis"),
    ],
)
def test_singular(plural, expected):
    assert singular(plural) == expected


@pytest.mark.parametrize(
    "spellings",
    [
        ("tree bank", "treebank", "Tree-Banks"),
        ("tokenisation", "Tokenization"),
        ("role labelling", "role labeling"),
        ("nearest neighbours", "nearest-neighbor"),
        ("SVM", "SVMs"),
    ],
)
def test_spellings_share_a_key(spellings):
    assert len(set(map(key_of, spellings))) == 1


@pytest.mark.parametrize(
    "pair", [("TAG", "tag"), ("semantics", "semantic"), ("C++", "C#"), ("four", "for")]
)
def test_different_terms_do_not(pair):
    assert key_of(pair[0]) != key_of(pair[1])
