"""NLTK's corpora as UTF-8 text, one paragraph a line."""

import html
import io
import json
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


def exported_name(name: str) -> str:
    """The addresses are records, so that they keep their year and president."""
    return f"{name}.jsonl" if name == "state_union" else f"{name}.txt"


def export_nltk_corpus(name: str, target: str | os.PathLike[str]) -> None:
    """Write one of STARTER_CORPORA, which NLTK must be able to find."""
    with atomic_path(target) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        for document, line in _paragraphs(name):
            if Path(target).suffix == ".jsonl":
                year, president, *_ = Path(document).stem.split("-")
                line = json.dumps({"year": int(year), "president": president, "text": line})
            file.write(f"{line}\n")


def _paragraphs(name: str) -> Iterator[tuple[str, str]]:
    """Each with the name of its document."""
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
            yield document, " ".join(paragraph.split())


def _untag(text: str) -> str:
    """Brown's `word/tag` tokens as ordinary prose."""
    text = _DETACHED.sub("", _DOUBLED_STOP.sub(r"\1", _TAG.sub("", text)))
    return text.replace("``", '"').replace("''", '"')
