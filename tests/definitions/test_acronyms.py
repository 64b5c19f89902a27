import pytest

import sw2v
from sw2v.definitions.acronyms import find_acronyms

CASES = [
    ("We train a hidden Markov model (HMM).", [("HMM", "hidden Markov model")]),
    ("Two support vector machines (SVMs; see below)", [("SVMs", "support vector machines")]),
    ("Its part-of-speech (POS) tags", [("POS", "part-of-speech")]),
    ("The Bank of England (BoE) met.", [("BoE", "Bank of England")]),
    ("Use TCP (Transmission Control Protocol).", [("TCP", "Transmission Control Protocol")]),
    ("the multiword expression (MWE)", [("MWE", "multiword expression")]),
    ("We used a dynamic decoder (DD) for this.", [("DD", "dynamic decoder")]),
    ("The crew relies on sonar systems (SS) at night.", [("SS", "sonar systems")]),
    ("We tested the tide height recorder (TR) near the pier.", [("TR", "tide height recorder")]),
    ("They added lactoferrin2 (Lf2) to it.", [("Lf2", "lactoferrin2")]),
    ("We bought hexadecyltrimethylammonium (HDTMA+).", [("HDTMA+", "hexadecyltrimethylammonium")]),
    ("They met in Geneva (WHO).", []),
    ("As shown before (Smith, 1990), it works.", []),
    ("Then we had a very long and tiring rest (TR).", [("TR", "tiring rest")]),
    ("(AB)", []),
]


@pytest.mark.parametrize(("text", "pairs"), CASES)
def test_pairs(text, pairs):
    found = [(text[slice(*short)], text[slice(*long)]) for short, long in find_acronyms(text)]
    assert found == pairs


def test_define_misses_none_of_them():
    found = sw2v.define("\n\n".join(text for text, _ in CASES))
    names = {name for one in found for name in (one.term, *one.aliases)}
    assert names >= {short for _, pairs in CASES for short, _ in pairs}


def test_a_defined_term_has_its_acronym_as_an_alias():
    (found,) = sw2v.define("Lactoferrin2 (Lf2) is a protein that binds iron in milk.")
    assert (found.term, found.aliases) == ("Lactoferrin2", ("Lf2",))
