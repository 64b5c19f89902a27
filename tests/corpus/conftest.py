import pytest

from sw2v.config.sections.text import TextSettings
from sw2v.corpus.read import read_paragraphs


@pytest.fixture
def parse(tmp_path):
    def parse(content, name="text.txt", **settings):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_paragraphs(path, TextSettings(**settings)))

    return parse


@pytest.fixture
def prose(parse):
    """A file's paragraphs as lines and texts."""
    return lambda *file, **settings: [(one.line, one.text) for one in parse(*file, **settings)]


@pytest.fixture
def marked(parse):
    """A file's marks as kinds and texts."""
    return lambda *file: [
        (kind.name, one.text[start:end]) for one in parse(*file) for start, end, kind in one.marks
    ]
