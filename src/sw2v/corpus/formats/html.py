"""HTML, which Markdown and the converted formats also become."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lxml import etree

from sw2v.corpus.formats.blocks import Block
from sw2v.corpus.formats.tree import Role, tree_blocks
from sw2v.corpus.marks import Mark
from sw2v.errors import InputError

_HTML_END = re.compile(r"</(html|body) *>", re.IGNORECASE)
_TEX = re.compile(r"[\\{]")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "div", "li", "dl", "dt", "dd", "td", "th", "tr", "ul", "ol", "table", "caption"}
_BLOCKS |= {"hr", "blockquote", "figure", "figcaption", *_HEADINGS}
_BLOCKS |= {"body", "main", "article", "section", "aside", "header", "footer", "nav", "pre"}
_BLOCKS |= {"address", "center", "details", "summary", "form", "fieldset", "legend"}
_NOT_PROSE = {"script", "style", "template", "noscript", "title", "nav", "pre", "svg", "math"}
_NOT_PROSE |= {"button", "select", "textarea", "iframe", "rt", "br"}
# The names below are classes, ARIA roles or EPUB types, as DocBook, Sphinx, MediaWiki,
# Texinfo, LaTeXML and pandoc write them.
_MENUS = {"navheader", "navfooter", "navigation", "toc", "doc-toc", "indexdiv", "headerlink"}
_MENUS |= {"mw-editsection", "footnote-ref", "footnote-back", "footnote-reference", "toctree"}
_TAGS = {
    Mark.TERM: {"dfn"},
    Mark.BOLD: {"b", "strong"},
    Mark.ITALIC: {"i", "em"},
    Mark.HEADING: _HEADINGS,
    Mark.LIST_TERM: {"dt"},
    Mark.LIST_DESCRIPTION: {"dd"},
    Mark.CODE: {"code", "tt", "kbd", "samp"},
}
_NAMES = {
    Mark.TERM: {"firstterm", "glossterm", "dfn", "keyterm", "key-term", "std-term", "newterm"},
    Mark.BOLD: {"bold", "ltx_font_bold"},
    Mark.ITALIC: {"italic", "ltx_font_italic"},
    Mark.BIBLIOGRAPHY: {"bibliography", "doc-bibliography", "bibliolist", "biblioentry"}
    | {"thebibliography", "ltx_bibliography", "csl-entry", "ref-list", "reflist"},
}
_STYLES = {
    Mark.BOLD: re.compile(r"font-weight: *(bold|[6-9]00)"),
    Mark.ITALIC: re.compile(r"font-style: *italic"),
}
INLINE_TAGS = {"br"}.union(
    *(_TAGS[kind] for kind in (Mark.TERM, Mark.BOLD, Mark.ITALIC, Mark.CODE))
)


def html_blocks(source: str, name: str) -> Iterator[Block]:
    """The text of each block element, without scripts, menus, code blocks or footnote marks."""
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    # libxml2 drops in silence whatever follows the closing tag, or its limit on nesting.
    root = etree.fromstring(_HTML_END.sub("", source).encode(errors="replace"), parser)
    for error in parser.error_log.filter_from_fatals():
        problem = f"cannot be read as HTML ({error.message.strip()}). Save it as plain text."
        raise InputError.at(name, None, problem)
    if root is not None:
        yield from tree_blocks(root, html_role)


def html_role(element: Any) -> Role:
    tag, get = element.tag.rpartition("}")[2], element.get
    if tag == "sup" and element.find("{*}a") is not None:
        return Role(stand_in="")
    if tag == "br" and _follows_break(element):
        return Role(is_block=True)
    if "math" in get("class", "").split():
        # A sentence needs its short formulas, but not as TeX.
        formula = "".join(element.itertext())
        is_plain = "inline" in get("class") and not _TEX.search(formula)
        return Role(stand_in=" ".join(formula.split()) if is_plain else " ")
    if get("data-type") == "term" or (tag == "em" and _stresses_in_definition(element)):
        tag = "dfn"
    return _role(tag, f"{get('class', '')} {get('role', '')} {get('epub:type', '')}", get("style"))


@lru_cache(maxsize=4096)
def _role(tag: str, names: str, style: str | None) -> Role:
    # The classes of a whole page describe its layout, as in `<body class="toc">`.
    named = set() if tag in ("html", "body") else set(names.lower().split())
    if tag in _NOT_PROSE:
        return Role(tag in _BLOCKS, stand_in=" ")
    if named & _MENUS:
        return Role(tag in _BLOCKS, stand_in="")
    marks = {kind for kind, tags in _TAGS.items() if tag in tags}
    marks |= {kind for kind, known in _NAMES.items() if named & known}
    marks |= {kind for kind, pattern in _STYLES.items() if style and pattern.search(style)}
    return Role(tag in _BLOCKS, frozenset(marks))


def _stresses_in_definition(element: Any) -> bool:
    """LaTeX may set a whole definition in italics, and then its term stands out upright."""
    blocks = (block.get("class", "") for block in element.iterancestors("div"))
    return element.getparent().tag == "em" and any(name.startswith("def") for name in blocks)


def _follows_break(element: Any) -> bool:
    before = element.getprevious()
    return before is not None and before.tag == element.tag and not (before.tail or "").strip()
