import pytest

from sw2v.config.sections.evaluation import EvaluationSettings, SensePairFiles
from sw2v.errors import InputError
from sw2v.evaluate.suite import word_pair_sets
from sw2v.evaluate.user_files import read_sense_pairs, read_word_pairs

PAIRS = "bank\tmoney\t8.5\nice cream\tice\t4\nhot\tcold\t0.25\n"


@pytest.mark.parametrize(
    "text",
    [
        PAIRS,
        "\N{BYTE ORDER MARK}Word 1,Word 2,Human (mean)\r\n" + PAIRS.replace("\t", ","),
        "My pairs\n\n" + PAIRS.replace("\t", ";").replace(".", ","),
        "a\tb\tvalue\n" + PAIRS + "\t\t\n",
        "id,score,word2,word1\n1,8.5,money,bank\n2,4,ice,ice cream\n3,.25,cold,hot\n",
    ],
)
def test_pairs_as_people_save_them(tmp_path, text):
    (tmp_path / "mine.csv").write_text(text)
    data = read_word_pairs(tmp_path / "mine.csv")
    assert data.name == "mine"
    assert data.pairs == [("bank", "money"), ("ice cream", "ice"), ("hot", "cold")]
    assert data.gold.tolist() == [8.5, 4, 0.25]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PAIRS + "cat\tdog\thigh\n", "line 4: 'high' is not clearly a number"),
        (PAIRS + "cat\tdog\n", "line 4: no score"),
        ("a\tb\t1\nc\td\t1\ne\tf\t1\n", "different scores"),
        ("car,auto,9,5\nriver,water,6,25\na,b,1,5\n", "line 1: 4 cells"),
        ("cat\tdog\tn/a\n" + PAIRS, "line 1: 'n/a' is not"),
        ("", "it is empty"),
    ],
)
def test_bad_pairs_are_refused(tmp_path, text, message):
    (tmp_path / "mine.tsv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_word_pairs(tmp_path / "mine.tsv")


def test_a_users_file_never_takes_another_sets_name(tmp_path):
    paths = [tmp_path / name for name in ("mine.tsv", "simlex.tsv", "twin.tsv", "twin.txt")]
    for path in paths:
        path.write_text(PAIRS)
    sets = word_pair_sets(EvaluationSettings(benchmarks=["simlex"], pairs=paths))
    assert [data.name for data in sets] == ["simlex", "mine", *map(str, paths[1:])]


def test_sense_pairs_of_any_network_report_the_test_file_alone(tmp_path):
    (tmp_path / "tuning").write_text("bn:1n\tbn:2n\t1\nbn:1n\tbn:3n\t-1\n")
    (tmp_path / "test").write_text("id1,id2,label\nbn:4n,bn:5n,Yes\n")
    files = SensePairFiles(tuning=tmp_path / "tuning", test=tmp_path / "test")
    data = read_sense_pairs("wiki", files)
    assert data.gold.tolist() == [True, False, True]
    assert data.parts()["wiki"].tolist() == [False, False, True]

    (tmp_path / "test").write_text("bn:4n\tbn:5n\t1\nbn:4n\tbn:6n\t2\n")
    with pytest.raises(InputError, match="line 2: write 1"):
        read_sense_pairs("wiki", files)
