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


@pytest.mark.parametrize("pattern", ["texts [2024]", "texts [[]2024]/*", "texts [2024]/**/*.txt"])
def test_a_name_with_brackets_is_no_pattern(tmp_path, pattern):
    for folder in ("texts [2024]", "texts 2"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.txt").write_text("Text")
    assert find_files(tmp_path / pattern) == [tmp_path / "texts [2024]/a.txt"]


@pytest.mark.parametrize("pattern", ["", "**", "**/*"])
def test_links_are_followed_but_not_in_circles(texts, tmp_path, pattern):
    (tmp_path / "elsewhere").mkdir()
    for name in ("elsewhere/d.txt", "outside.txt"):
        (tmp_path / name).write_text("Text")
    links = {"here": ".", "again": ".", "sub/up": "..", "sub/out": "../..", "to": "../elsewhere"}
    for name, target in links.items():
        (texts / name).symlink_to(target)
    found = sorted(file.name for file in find_files(texts / pattern))
    assert found == ["a.txt", "b.txt", "c", "d.txt"]


@pytest.mark.parametrize("pattern", ["", "*.txt"])
def test_every_broken_link_is_named(texts, pattern):
    (texts / "gone.txt").symlink_to("nowhere.txt")
    (texts / "self.txt").symlink_to("self.txt")
    with pytest.raises(
        InputError, match=r"(?s)gone\.txt: is a link to nowhere\.txt.*self\.txt: is"
    ):
        find_files(texts / pattern)
