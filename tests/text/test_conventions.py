# ruff: noqa: RUF001
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sw2v.text.tokeniser import normalise, normalise_all, split_sentences, tokenise


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("tr", "İnek IRMAK I\u0307stanbul'da", "inek ırmak istanbul da"),
        ("en", "IRMAK o'clock John's", "irmak o'clock john 's"),
        ("it", "Dell’acqua, un'altra più PIÚ", "dell acqua un altra più più"),
        ("fr-CA", "Jusqu'à qu'il", "jusqu à qu il"),
        ("ca", "col·lecció dona'm", "col·lecció dona m"),
        ("he", "קֶצֶב", "קצב"),
        ("ar", "آخِر", "آخر"),
        ("zh", "我爱 Python语言", "我 爱 python 语 言"),
        ("en", "我爱", "我爱"),
    ],
)
def test_tokens(language, text, words):
    assert tokenise([text], language=language).words() == words.split()


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("it", ["Il sig. Rossi legge a pag. 3.", "Ho visto il dott.", "Poi sono uscito."]),
        ("it", ["Ha detto di no.", "Va al mar.", "Sono le 5."]),
        ("fr", ["« Qui ? » dit-il.", "« C'est Mme. Roux. »", "Il sort !", "Enfin."]),
        ("de", ["Am 3. Mai kam z. B. Anna.", "Sie war 30.", "Er nicht."]),
        ("el", ["Τι κάνεις;", "Καλά."]),
        ("bg", ["Вж. Иванов.", "Да."]),
        ("zh", ["我来了。", "你呢？"]),
    ],
)
def test_sentences(language, sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text, language)] == sentences


def test_case_is_folded_only_if_asked():
    assert normalise("Irmak", lowercase=False, language="tr") == "Irmak"


@given(
    st.text(st.characters(max_codepoint=0x500), max_size=6) | st.text("aIİıíşΣΑ _-", max_size=8),
    st.booleans(),
    st.sampled_from(["en", "it", "tr", "ro", "el"]),
)
def test_the_quick_way_to_normalise_is_the_tokenisers(term, lowercase, language):
    assert [normalise(term, lowercase, language)] == normalise_all([term], lowercase, language)
