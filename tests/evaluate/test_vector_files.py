import gzip

import numpy as np
import pytest
from gensim.models import KeyedVectors

from sw2v.errors import InputError
from sw2v.evaluate import vector_files
from sw2v.evaluate.vector_files import read_vectors, write_vectors
from sw2v.evaluate.vectors import file_similarities

KEYS = ["bank", "1999", "café", "no\N{NO-BREAK SPACE}break", *(f"word{i}" for i in range(200))]
TABLE = np.random.default_rng(0).normal(size=(len(KEYS), 7)).astype(np.float32)
TEXT = "2 3\ncat 1 0 0.5\ndog -1e-1 2 3\n"


def saved(tmp_path, content):
    path = tmp_path / "vectors.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("name", ["vectors", "vectors.gz"])
@pytest.mark.parametrize("layout", [{}, {"binary": True}, {"write_header": False}])
def test_what_gensim_writes_is_read(tmp_path, monkeypatch, name, layout):
    monkeypatch.setattr(vector_files, "_CHUNK", 200)
    theirs = KeyedVectors(7)
    theirs.add_vectors(KEYS, TABLE)
    theirs.save_word2vec_format(str(tmp_path / name), **layout)
    ours = read_vectors(tmp_path / name)
    assert list(ours) == KEYS
    np.testing.assert_array_equal(list(ours.values()), TABLE)
    assert list(read_vectors(tmp_path / name, "café".__eq__)) == ["café"]


def test_gensim_reads_what_is_written(tmp_path):
    write_vectors(tmp_path / "vectors.bin", KEYS, TABLE)
    theirs = KeyedVectors.load_word2vec_format(str(tmp_path / "vectors.bin"), binary=True)
    assert theirs.index_to_key == KEYS == list(read_vectors(tmp_path / "vectors.bin"))
    np.testing.assert_array_equal(theirs.vectors, TABLE)


@pytest.mark.parametrize(
    "text",
    [
        "\N{BYTE ORDER MARK}" + TEXT.replace("\n", "\r\n"),
        "\n" + TEXT.replace("\n", " \n\n"),
        TEXT.replace(" ", "\t").rstrip(),
        TEXT[4:] + "cat 8 8 8\n",
    ],
)
def test_text_as_people_save_it(tmp_path, text):
    vectors = read_vectors(saved(tmp_path, text))
    assert list(vectors) == ["cat", "dog"]
    np.testing.assert_allclose(list(vectors.values()), [[1, 0, 0.5], [-0.1, 2, 3]])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: expected word2vec's format"),
        (TEXT.replace("\n", "\r"), "bare CR"),
        ("Call me Ishmael.", "line 1: expected word2vec's format"),
        (TEXT.encode("utf-16"), "in UTF-8"),
        (gzip.compress(TEXT.encode(), mtime=0), "expected word2vec's format"),
        (TEXT.replace("2 3\nc", "5 3\nc"), "promises 5 vectors, but the file holds 2"),
        (b"2 3\ncat " + TABLE[0, :3].tobytes() + b"dog \1\2", "promises 2 vectors"),
        (TEXT.replace("2 3\nc", "2 2\nc"), "line 1: this promises 2 dimensions, but rows have 3"),
        (TEXT.removesuffix(" 3\n"), "line 3: expected 'dog' to have 3 numbers"),
        (TEXT.replace("0.5", "0,5"), "line 2: .* written like -0.25"),
        (TEXT.replace("0.5", "nan"), "'cat' has NaN"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_vectors(saved(tmp_path, content))


def test_a_word_stands_for_its_closest_sense(tmp_path, tiny_lexicon):
    rows = "bank 1 1\nbank.n.01 0 1\nbank.n.02.bank 1 0\nmoney 3 0\nRiver 0 2\nice_cream 0 -1\n"
    path = saved(tmp_path, rows + "fish 0 0\n")
    pairs = [("bank", "money"), ("bank", "river"), ("ice cream", "river"), ("bank", "fish")]
    np.testing.assert_allclose(file_similarities(path, pairs, tiny_lexicon), [1, 1, -1, np.nan])
    np.testing.assert_allclose(file_similarities(path, pairs), [0.5**0.5, 0.5**0.5, -1, np.nan])


def test_senses_may_be_keyed_by_offset_or_sense_key(tmp_path, wordnet_lexicon):
    path = saved(tmp_path, "wn-3.0-09213565-n 1 0\n08420278-n 0 1\nriver%1:17:00:: 3 4\n")
    assert file_similarities(path, [("bank", "river")], wordnet_lexicon) == pytest.approx([0.8])


@pytest.mark.parametrize("header", ["4 3\n", ""])
@pytest.mark.parametrize("step", [1, -1])
def test_a_key_may_hold_spaces_and_numbers(tmp_path, header, step):
    rows = {"route 66": [0, 1, 0], "route": [1, 0, 0], "road": [1, 1, 0], "toll road": [0, 1, 1]}
    lines = [f"{key} {x} {y} {z}\n" for key, (x, y, z) in rows.items()]
    vectors = read_vectors(saved(tmp_path, header + "".join(lines[::step])))
    assert {k.replace("_", " "): vector.tolist() for k, vector in vectors.items()} == rows
