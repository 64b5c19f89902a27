from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.lexicon.builder import InventoryBuilder
from sw2v.lexicon.indexing import index_inventory
from sw2v.lexicon.matcher import Matcher
from sw2v.text.tokeniser import tokenise

WORDS = [
    "ice",
    "cream",
    "creams",
    "rate",
    "rates",
    "of",
    "interest",
    "in",
    "pay",
    "savings",
    "bank",
]


def mentions(lexicon, text, **options):
    tokens = tokenise([text])
    return tokens, Matcher(lexicon, tokens.types).find(tokens.ids, tokens.joined, **options)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*WORDS, "rate of", "zebra", ","]), max_size=12))
def test_every_ngram_that_is_a_form_is_found(tiny_lexicon, words):
    tokens, found = mentions(tiny_lexicon, " ".join(words))
    spelt, forms = tokens.words(), tiny_lexicon.forms.positions()
    expected = [
        (start, end - start, forms[" ".join(spelt[start:end])])
        for start in range(len(spelt))
        for end in range(start + 1, len(spelt) + 1)
        if " ".join(spelt[start:end]) in forms and tokens.joined[start + 1 : end].all()
    ]
    assert list(zip(found.starts, found.lengths, found.forms, strict=True)) == expected


def test_longest_content_mentions(tiny_lexicon):
    _, found = mentions(
        tiny_lexicon, "Rates of interest in ice, cream, ice-cream", content_only=True
    )
    forms = [tiny_lexicon.forms[form] for form in found.longest().forms]
    assert forms == ["rates of interest", "ice", "cream", "ice cream"]


PHRASES = st.lists(st.sampled_from(["x1", "x11", "y2"]), min_size=1, max_size=6).map(" ".join)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(PHRASES, min_size=1, max_size=12), st.data())
def test_lemmas_of_any_length_are_found(lemmas, data):
    builder = InventoryBuilder()
    for number, lemma in enumerate(lemmas):
        builder.add_synset(str(number), 0, "", [])
        builder.add_sense(lemma)
    lexicon = index_inventory(builder.build("test", "", "en"), True)
    parts = data.draw(st.lists(st.sampled_from([*lemmas, ",", "z"]) | PHRASES, max_size=5))
    tokens, found = mentions(lexicon, " ".join(parts))
    spelt, expected = tokens.words(), []
    for start in range(len(spelt)):
        here = [
            (start, end - start, " ".join(spelt[start:end]))
            for end in range(start + 1, len(spelt) + 1)
            if " ".join(spelt[start:end]) in lemmas and tokens.joined[start + 1 : end].all()
        ]
        expected += [mention for mention in here if mention[1] <= 3 or mention == here[-1]]
    texts = [lexicon.forms[form] for form in found.forms]
    assert list(zip(found.starts, found.lengths, texts, strict=True)) == expected
