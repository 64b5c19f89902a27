"""NLTK's corpora as plain UTF-8 text, one paragraph a line."""

import html
import io
import os
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from sw2v.config.sections.text import Layout
from sw2v.io.atomic import atomic_path

STARTER_CORPORA = ("abc", "brown", "gutenberg", "movie_reviews", "reuters", "state_union")

_TAG = re.compile(r"/[^\s/]+(?!\S)")
_DOUBLED_STOP = re.compile(r"([;?!]) \1")
_DETACHED = re.compile(r" (?=[,.;:?!)\]]|'')|(?<=[(\[]) |(?<=``) ")


def export_nltk_corpus(name: str, target: str | os.PathLike[str]) -> None:
    """Write one of STARTER_CORPORA, which NLTK must be able to find."""
    with atomic_path(target) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines(f"{paragraph}\n" for paragraph in _paragraphs(name))


def _paragraphs(name: str) -> Iterator[str]:
    # Imported late: the workflow reads STARTER_CORPORA whenever it starts.
    import nltk.corpus

    from sw2v.corpus.layout import gather

    corpus = getattr(nltk.corpus, name)
    # NLTK's own reading opens the archive anew for each of Reuters' 10,788 documents.
    root = corpus.root
    zipped = isinstance(root, nltk.data.ZipFilePathPointer)
    folder = zipfile.Path(root.zipfile.filename, root.entry) if zipped else Path(root.path)
    for document in corpus.fileids():
        text = (folder / document).read_text(encoding=corpus.encoding(document))
        if name == "brown":
            text = _untag(text)
        elif name == "reuters":
            text = html.unescape(text)
        # The speeches have a paragraph a line. The rest have wrapped lines or a sentence a line.
        layout: Layout = "auto" if name == "state_union" else "wrapped"
        for paragraph, _, _ in gather(io.StringIO(text), layout):
            yield " ".join(paragraph.split())


def _untag(text: str) -> str:
    """Brown's `word/tag` tokens as ordinary prose."""
    text = _DETACHED.sub("", _DOUBLED_STOP.sub(r"\1", _TAG.sub("", text)))
    return text.replace("``", '"').replace("''", '"')
