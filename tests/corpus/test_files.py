import pytest

from sw2v.corpus import files
from sw2v.corpus.files import find_files, plan_shards
from sw2v.errors import InputError


@pytest.fixture
def texts(tmp_path):
    folder = tmp_path / "my [texts]"
    for name in "b.txt a.txt sub/c sub/logo.PNG .git/config .DS_Store a.txt~ Thumbs.db".split():  # noqa: SIM905
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("0123456789")
    return folder


def test_a_folder_gives_its_documents_in_order(texts):
    assert find_files(texts) == [texts / "a.txt", texts / "b.txt", texts / "sub/c"]


def test_a_file_named_twice_is_read_once(texts, monkeypatch):
    monkeypatch.chdir(texts)
    (texts / "link.txt").symlink_to("a.txt")
    found = find_files(["b.txt", "**/*.txt", texts])
    assert [file.name for file in found] == ["b.txt", "a.txt", "c"]


@pytest.mark.parametrize("pattern", ["missing.txt", "*.md", "empty", ""])
def test_each_pattern_must_match(texts, monkeypatch, pattern):
    monkeypatch.chdir(texts)
    (texts / "empty").mkdir()
    with pytest.raises(InputError, match="matches no file"):
        find_files(["a.txt", pattern])


def test_plans_are_few_and_hold_every_file(texts, monkeypatch):
    monkeypatch.setattr(files, "PLAN_BYTES", 20)
    names = [str(file) for file in find_files(texts)]
    assert plan_shards(texts) == [names[:2], names[2:]]
    (texts / "sub/c").write_text("")
    assert plan_shards(texts) == [names]
