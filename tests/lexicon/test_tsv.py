import lzma

import pytest

from sw2v.errors import InputError
from sw2v.lexicon.compile import compile_lexicon
from sw2v.lexicon.lexicon import Lexicon

NETWORK = """\
ID,Labels,Part of speech,Gloss,Parent,Related
C1,vehicle,noun,"a thing that carries, or moves",,
C2,car | motor\u00a0car | Car,,a vehicle with four wheels,C1,C3|C4
C3,drive,v,steer a\u00a0car,,
C4,,,,C2,
"""


def compiled(tmp_path, text, **options):
    (tmp_path / "network.csv").write_text(text, encoding="utf-8")
    return compile_lexicon(tmp_path / "network.csv", **options)


def pairs(lexicon, name):
    names = lexicon.synset_names
    return [(names[a], names[b]) for a, b in zip(*lexicon.relations(name), strict=True)]


def test_a_table_becomes_a_lexicon_that_survives_saving(tmp_path):
    compiled(tmp_path, NETWORK).save(tmp_path / "saved")
    lexicon = Lexicon.load(tmp_path / "saved")
    assert list(lexicon.sense_spellings) == ["vehicle", "car", "motor car", "drive"]
    assert [lexicon.pos(synset) for synset in range(4)] == ["n", "n", "v", "n"]
    assert lexicon.definitions[2] == "steer a car"
    assert pairs(lexicon, "hypernym") == [("C2", "C1"), ("C4", "C2")]
    assert pairs(lexicon, "related") == [("C2", "C3"), ("C2", "C4")]
    assert lexicon.sense_name(*lexicon.senses_of_word("Motor cars")) == "C2.motor_car"
    assert lexicon.find_synset("C2.motor_car") == 1
    assert lexicon.find_synset("C9") == lexicon.find_sense("") == -1


def test_a_compressed_table(tmp_path):
    (tmp_path / "network.csv.xz").write_bytes(lzma.compress(NETWORK.encode()))
    assert compile_lexicon(tmp_path / "network.csv.xz").synset_count == 4


def test_rows_give_the_order_of_senses(tiny_lexicon):
    assert tiny_lexicon.sense_ranks[tiny_lexicon.senses_of_lemma("bank")].tolist() == [0, 1, 0]


def test_another_language_has_its_own_stop_words_and_no_english_inflection(tmp_path):
    lexicon = compiled(tmp_path, "id,lemmas\n1,Bär\n2,aber\n3,the\n", language="de")
    content = dict(zip(lexicon.forms, lexicon.form_is_content.tolist(), strict=True))
    assert [content[word] for word in ("aber", "bär", "the")] == [False, True, True]
    assert "thes" not in content


def test_case_is_kept_if_the_corpus_keeps_it(tmp_path):
    lexicon = compiled(tmp_path, "id,lemmas\n1,turkey\n2,Turkey\n", lowercase=False)
    assert lexicon.senses_of_word("turkeys").tolist() == [0]
    assert lexicon.senses_of_word("Turkey").tolist() == [0, 1]


def test_a_long_lemma_has_forms(tmp_path):
    lexicon = compiled(tmp_path, "id,lemmas\n1,long short-term memory\n")
    assert list(lexicon.forms) == ["long short term memories", "long short term memory"]
    assert lexicon.senses_of_word("long short-term memory").tolist() == [0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,lemmas\n1,a\n1,b\n", "line 3: the id '1' has a row already"),
        ("id,lemmas,related\n1,cat,2\n", "line 2: no row has the id '2'"),
        ("id,lemmas,pos\n1,cat,animal\n", "line 2: 'animal' is no part of speech"),
        ("id,lemmas\n", "no lemmas"),
        ("1,cat\n", "columns id, lemmas"),
    ],
)
def test_faults_name_their_lines(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        compiled(tmp_path, text)


def test_plural_and_id_headings_and_a_column_of_synonyms(tmp_path, caplog):
    text = (
        "id,lemmas,definitions,synonyms,parent_id\nA,car,a vehicle,auto,B\nB,vehicle,a machine,,\n"
    )
    lexicon = compiled(tmp_path, text)
    assert list(lexicon.sense_spellings) == ["car", "auto", "vehicle"]
    assert list(lexicon.definitions) == ["a vehicle", "a machine"]
    assert pairs(lexicon, "hypernym") == [("A", "B")]
    assert "ignored" not in caplog.text
