"""The lexicons of a WN-LMF file, as the `wn` package parses them."""

import logging
import re
import tempfile
from pathlib import Path
from typing import Any

from sw2v.errors import InputError
from sw2v.io.tables import open_text

log = logging.getLogger(__name__)

_HEADER = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">\n'
)
_ROOT = re.compile(r"(?s)(?:[^<]+|<!--.*?-->|<[?!](?!--))*+(<LexicalResource\b[^>]*>)")
_DUBLIN_CORE = re.compile(r"https?://(purl\.org/dc/elements/1\.1|globalwordnet[^/]+/schemas/dc)/?")
_EXTENSIBLE = (
    *("entries", "forms", "senses", "counts"),
    *("synsets", "definitions", "examples", "relations"),
)


def load_lexicons(path: Path, language: str) -> list[Any]:
    """Those in `language`, or all if they share one language, with their extensions applied."""
    lexicons = _apply_extensions(path, _parse(path))
    if not lexicons:
        raise InputError.at(
            path, None, "it holds no whole wordnet. An extension needs its base in the same file."
        )
    languages = sorted({lexicon["language"] for lexicon in lexicons})
    if len(languages) == 1:
        return lexicons
    if language not in languages:
        raise InputError.at(path, None, f"set `language` to one of {', '.join(languages)}.")
    return [lexicon for lexicon in lexicons if lexicon["language"] == language]


def _parse(path: Path) -> list[Any]:
    import wn.lmf

    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "lexicon.xml"
        plain.write_text(_with_standard_header(path), encoding="utf-8")
        try:
            return list(wn.lmf.load(plain, progress_handler=None)["lexicons"])
        except (wn.lmf.LMFError, AssertionError, KeyError, ValueError) as error:
            cause = str(error.__cause__ or error) or "a required attribute is missing"
            raise InputError.at(path, None, f"this is not valid WN-LMF ({cause}).") from error


def _with_standard_header(path: Path) -> str:
    """`wn` wants two exact lines first. Version 1.4 has all the elements of earlier ones."""
    with open_text(path) as file:
        text = file.read()
    if (root := _ROOT.match(text)) is None:
        raise InputError.at(path, None, "this XML is not WN-LMF, whose root is <LexicalResource>.")
    prolog = text[: root.start(1)]
    if "<!ENTITY" in prolog:
        raise InputError.at(path, None, "it declares entities. Expand them: xmllint --noent.")
    padding = "\n" * (prolog.count("\n") - 2)  # so that messages name the user's lines
    tag = _DUBLIN_CORE.sub("https://globalwordnet.github.io/schemas/dc/", root[1])
    return _HEADER + padding + tag + text[root.end() :]


def _apply_extensions(path: Path, lexicons: list[Any]) -> list[Any]:
    whole = [lexicon for lexicon in lexicons if not lexicon.get("extends")]
    bases = {(lexicon["id"], lexicon["version"]): lexicon for lexicon in whole}
    for extension in (lexicon for lexicon in lexicons if lexicon.get("extends")):
        name = extension["extends"]["id"], extension["extends"]["version"]
        if name in bases:
            _extend(path, bases[name], extension)
            bases[extension["id"], extension["version"]] = bases[name]
        elif whole:
            log.warning(
                f"{path}: the extension {extension['id']} is left out, since its base "
                f"{':'.join(name)} is not in the file."
            )
    return whole


def _extend(path: Path, base: Any, extension: Any) -> None:
    """An external element stands for the base's of that id, and holds what is added to it."""
    for kind in filter(extension.get, _EXTENSIBLE):
        by_id = {child.get("id"): child for child in base.setdefault(kind, [])}
        for child in extension[kind]:
            if not child.get("external"):
                base[kind].append(child)
            elif child["id"] in by_id:
                _extend(path, by_id[child["id"]], child)
            else:
                raise InputError.at(path, None, f"{child['id']!r} is extended, but is missing.")
