"""XML of any vocabulary. The names below are those of TEI, DocBook, JATS, DITA and FictionBook."""

import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any

from lxml import etree

from sw2v.corpus.formats.blocks import Block
from sw2v.corpus.formats.html import html_blocks
from sw2v.corpus.formats.source import LEAVE_OUT, Source
from sw2v.corpus.formats.tree import Role, tree_blocks
from sw2v.corpus.marks import Mark

_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([^\W\d][\w.:-]*;)")
_UNREAD_ROOTS = {
    "mediawiki": "a MediaWiki dump",
    "LexicalResource": "a wordnet",
    "svg": "a drawing",
}
_PARAGRAPHS = {"p", "para", "simpara", "ab", "head", "title", "item", "listitem", "entry", "cell"}
_PARAGRAPHS |= {"note", "footnote", "fn", "li", "dt", "dd", "td", "th", "l", "u"}
_NOT_PROSE = {
    "teiHeader",
    "fw",
    "journal-meta",
    "prolog",
    "document-info",
    "binary",
    "binaryObject",
}
_NOT_PROSE |= {"programlisting", "screen", "synopsis", "cmdsynopsis", "codeblock", "preformat"}
_NOT_PROSE |= {"math", "tex-math", "formula", "svg", "script", "style", "rdg", "lb", "br"}
_UNSEEN = {"indexterm", "index", "del"}
_UNCHOSEN = {"sic", "orig", "abbr"}
_TAGS = {
    Mark.TERM: {"term", "firstterm", "glossterm", "dfn"},
    Mark.BOLD: {"b", "bold", "strong"},
    Mark.ITALIC: {"i", "italic", "em", "emph", "emphasis", "hi", "mentioned"},
    Mark.HEADING: {"head", "title", "bridgehead"},
    Mark.LIST_TERM: {"dt"},
    Mark.LIST_DESCRIPTION: {"dd", "glossdef"},
    Mark.CODE: {
        "code",
        "literal",
        "monospace",
        "codeph",
        "command",
        "function",
        "varname",
        "ident",
    },
    Mark.BIBLIOGRAPHY: {"listBibl", "bibliography", "bibliolist", "ref-list"},
}
_LIST_ENTRIES = {
    ("varlistentry", "term"): Mark.LIST_TERM,
    ("varlistentry", "listitem"): Mark.LIST_DESCRIPTION,
    ("glossentry", "glossterm"): Mark.LIST_TERM,
    ("def-item", "term"): Mark.LIST_TERM,
    ("def-item", "def"): Mark.LIST_DESCRIPTION,
    ("gloss list", "label"): Mark.LIST_TERM,
    ("gloss list", "item"): Mark.LIST_DESCRIPTION,
}


def xml_blocks(source: Source) -> Iterator[Block]:
    """The text of the elements. No DTD is read, and no entity that a document defines."""
    text = source.declared_text()
    body = _ENTITY.sub(_character, text).lstrip()
    if not body:
        return
    skipped = text.count("\n") - body.count("\n")
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, load_dtd=False, no_network=True, huge_tree=True
    )
    try:
        root = etree.fromstring(body.encode(), parser)
    except etree.XMLSyntaxError as error:
        problem = f"is not well-formed XML ({error.msg}). Correct it, or {LEAVE_OUT}"
        raise source.fault(problem, skipped + (error.lineno or 1)) from error
    if kind := _UNREAD_ROOTS.get(_name(root)):
        raise source.fault(f"is {kind}, which is no prose. Extract its text, or {LEAVE_OUT}")
    if _name(root) == "html":
        yield from html_blocks(text, source.name)
    else:
        for block in tree_blocks(root, _Roles().of):
            yield block._replace(line=block.line + skipped)


def _character(entity: re.Match[str]) -> str:
    """A name that HTML knows, such as `&eacute;`, as its character, and any other as a space."""
    return "".join(f"&#{ord(character)};" for character in html5.get(entity[1], " ").strip("\n"))


def _name(element: Any) -> str:
    return "" if element is None else element.tag.rpartition("}")[2]


class _Roles:
    """An element is a block unless it stands in running text."""

    def __init__(self) -> None:
        self._in_text: set[Any] = set()

    def of(self, element: Any) -> Role:
        parent = element.getparent()
        tag, around = _name(element), _name(parent)
        if (
            tag in _UNSEEN
            or (around == "choice" and tag in _UNCHOSEN)
            or element.get("break") == "no"
        ):
            return Role(stand_in="")
        if tag in _NOT_PROSE:
            return Role(stand_in=" ")
        is_inline = parent in self._in_text and (
            tag not in _PARAGRAPHS or (tag in ("title", "u") and _has_text(parent))
        )
        if is_inline or tag in _PARAGRAPHS or _has_text(element):
            self._in_text.add(element)
        if around == "list" and parent.get("type") == "gloss":
            around = "gloss list"
        if (around, tag) in _LIST_ENTRIES:
            return Role(True, frozenset([_LIST_ENTRIES[around, tag]]))
        marks = {kind for kind, tags in _TAGS.items() if tag in tags}
        rendering = element.get("rend") or element.get("role") or ""
        if rendering and Mark.ITALIC in marks and not re.search(r"\bit|^i$|emph", rendering):
            marks = set()
        if re.search(r"bold|strong|^b$", rendering):
            marks.add(Mark.BOLD)
        if is_inline:
            marks.discard(Mark.HEADING)
        return Role(not is_inline, frozenset(marks))


def _has_text(element: Any) -> bool:
    return bool((element.text or "").strip()) or any((one.tail or "").strip() for one in element)
