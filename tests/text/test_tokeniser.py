import re
import subprocess
import sys
import unicodedata
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.text.scan import MAX_TOKEN_LENGTH
from sw2v.text.shapes import CAPITAL, HYPHENATED, UNDERSCORED
from sw2v.text.tokeniser import normalise, normalise_all, split_sentences, tokenise

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
PIECES = [*"aAsdlU1 .,'-_&+#!\n\"é’\u0301\u00ad\u00a0。字𝒳", "%&$", "Dr", "The", "re", ". "]  # noqa: RUF001
tricky = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def joins(text):
    """The tokens, with + before each that may continue a multiword."""
    tokens = tokenise([text])
    marks = ["+" if joined else " " for joined in tokens.joined]
    return "".join(map(str.__add__, marks, tokens.words())).strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A well-known bank, or two", "a+well+known+bank or+two"),
        ("ice_cream -- or - not", "ice+cream or not"),
        ("New\u00a0York\u2009City\u200bHall", "new+york+city+hall"),
        ("Parkinson\u2019s disease", "parkinson+'s+disease"),
        ("the bank 's rate", "the+bank+'s+rate"),
        ("Achilles' heel", "achilles+heel"),
        ("a 'big' cat, an 'm' too", "a big cat an m too"),
        ("We'll say I DON\u2019T at six o'clock", "we+'ll+say+i+don't+at+six+o'clock"),
        ("l'eau d\u2019été", "l+eau+d+été"),
        ("U.S. Army, U.S army, e.g., Ph.D.", "u.s.+army u.s.+army e.g. ph.d."),
        ("St. Louis and J. S. Bach", "st+louis+and+j+s+bach"),
        ("some ice. Cream too", "some+ice cream+too"),
        ("3.14, 1,000 and 7,x", "3.14 1,000+and+7 x"),
        ("AT&T, C++ and C#", "at&t c+++and+c#"),
        ("cafe\u0301 CAFÉ", "café+café"),
        ("\ufb01ne hy\u00adphen", "fine+hyphen"),
        ("हिन्दी भाषा Москва", "हिन्दी+भाषा+москва"),
        ("a \U0001f600 b", "a b"),
        ("lone \ud800 surrogate", "lone surrogate"),
        ("river bank%&$bank.n.01%&$bn:008n mud", "river+bank+mud"),
        ("?!", ""),
    ],
)
def test_tokens_and_joins(text, expected):
    assert joins(text) == expected


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Smith met J. A. Jones in St. Louis.", "They talked."],
        ["He left the U.S.", "The U.S. Army stayed."],
        ["See Fig. 3 and No. 5 in Lee et al. (2003).", "She said no.", "Nobody minded."],
        ['"Why?" she asked.', "(Nobody knew.)", "“Go!”", "Fine"],
        ["It has length n.", "Trees differ, e.g. Oaks."],
        ["It costs 3.50 or approx. four.", "1990 was dear... and wet."],
        ["He hit .276 and wrote .NET code."],
        ["1. First comes this."],
        ["it was tokenised .", "and lower-cased ."],
        ["it was typed fast.", "so was this?", "yes"],
        ["A line\nthat wraps.", "Été comes."],
    ],
)
def test_sentences(sentences):
    text = "  " + " ".join(sentences) + " \n"
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


def test_blank_lines_and_full_width_stops_end_sentences():
    text = "Heading\r\n\r\n银行。「河岸」。Done"
    found = [text[start:end] for start, end in split_sentences(text)]
    assert found == ["Heading", "银行。", "「河岸」。", "Done"]


def test_case_can_be_kept():
    assert tokenise(["Paris É paris"], lowercase=False).words() == ["Paris", "É", "paris"]
    assert normalise("New_York", lowercase=False) == "New York"


def test_the_length_limit_counts_characters():
    longest = "é" * MAX_TOKEN_LENGTH
    assert joins(f"a {longest} b {longest}x c") == f"a+{longest}+b c"


@seeded
@given(st.text(st.characters(categories=["L", "Nd", "Zs", "Sm"], exclude_characters="+\u02bc")))
def test_words_are_those_of_a_regular_expression(text):
    tokens = tokenise([text])
    spans = list(zip(tokens.starts.tolist(), tokens.ends.tolist(), strict=True))
    assert spans == [match.span() for match in re.finditer(r"\w+", text)]


@seeded
@given(st.lists(tricky | st.text(max_size=10), max_size=4))
def test_texts_are_independent_and_offsets_agree(texts):
    together = tokenise(texts)
    sentence_starts = []
    for text, (first, end) in zip(texts, pairwise(together.text_starts), strict=True):
        alone = tokenise([text])
        assert together.words()[first:end] == alone.words()
        assert together.starts[first:end].tolist() == alone.starts.tolist()
        assert together.joined[first:end].tolist() == alone.joined.tolist()
        assert (alone.starts < alone.ends).all() and (alone.ends[:-1] <= alone.starts[1:]).all()
        sentence_starts += (first + alone.sentence_starts[:-1]).tolist()
        sentences = split_sentences(text)
        for (start, stop), (a, b) in zip(sentences, pairwise(alone.sentence_starts), strict=True):
            assert start <= alone.starts[a] and alone.ends[b - 1] <= stop <= len(text)
            assert not alone.joined[a]
        assert all(one[1] <= other[0] for one, other in pairwise(sentences))
    assert together.sentence_starts.tolist() == [*sentence_starts, len(together.ids)]


@seeded
@given(tricky)
def test_a_key_is_its_own_key(text):
    key = normalise(text)
    assert normalise(key) == key
    assert normalise(unicodedata.normalize("NFD", text)) == key


@seeded
@given(st.text("abZ09 _-"), st.booleans())
def test_the_short_cut_for_plain_terms_changes_nothing(term, lowercase):
    assert normalise(term, lowercase) == normalise_all([term], lowercase)[0]


def test_plain_terms_need_no_numba():
    code = (
        "from sw2v.text.tokeniser import *; normalise('Ice cream'); import sys; print(*sys.modules)"
    )
    assert "numba" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_a_large_vocabulary_keeps_every_word_apart():
    # Of 2 to 24 bytes, and many alike in their first 8 or 16.
    numbers = np.random.default_rng(0).integers(30_000, size=100_000).tolist()
    words = [f"{'w' * (1 + number % 19)}{number // 19}" for number in numbers]
    tokens = tokenise([" ".join(words)])
    assert tokens.words() == words
    assert list(tokens.types) == list(dict.fromkeys(words))


def test_a_terminal_s_colour_codes_are_no_text():
    assert joins("\x1b[1;32mIce\x1b[0m cream \x1b[") == "ice+cream"


def test_shapes_keep_capitals_hyphens_and_underscores():
    shapes = tokenise(["_Émile_ set work_mem - well-Known", "_x"]).shapes
    assert shapes.tolist() == [CAPITAL, 0, 0, UNDERSCORED, 0, HYPHENATED | CAPITAL, 0]
