"""The prose of Markdown, HTML and PDF documents. Each library is imported when first needed."""

import logging
import re
import threading
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from sw2v.corpus.layout import gather, usual_width
from sw2v.errors import InputError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

logger = logging.getLogger(__name__)

Block = tuple[str, int]
"""A paragraph, and its line in the source."""

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n[\w\"'-]+ *[:=].*?\n\1 *$", re.DOTALL | re.MULTILINE)
_HTML_END = re.compile(r"</(html|body) *>", re.IGNORECASE)
_NOT_PROSE = {"script", "style", "template", "noscript", "title", "nav", "pre", "svg", "math"}
_NOT_PROSE |= {"button", "select", "textarea", "iframe", "rt"}
_BLOCKS = {"p", "div", "li", "dl", "dt", "dd", "td", "th", "tr", "ul", "ol", "table", "caption"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "hr", "blockquote", "figure", "figcaption"}
_BLOCKS |= {"body", "main", "article", "section", "aside", "header", "footer", "nav", "pre"}
_BLOCKS |= {"address", "center", "details", "summary", "form", "fieldset", "legend"}
# PDFium puts one of these in place of a hyphen that ends a line.
_BROKEN_WORD = re.compile(r"\b(\w*)[\ufffe\x02]\s*(\w*)(\S*)\s*")
_COMPOUND = re.compile(r"\b(?=(\w+-\w+))")
_PDFIUM = threading.Lock()  # The library crashes if two threads use it at once.


@cache
def _markdown_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


def markdown_blocks(source: str, name: str) -> Iterator[Block]:
    """Paragraphs, headings, list items and table cells, without code blocks or link targets."""
    source = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), source)
    line = 1
    for token in _markdown_parser().parse(source):
        line = token.map[0] + 1 if token.map else line
        if token.type == "html_block":
            for text, inner_line in html_blocks(token.content, name):
                yield text, line + inner_line - 1
        elif token.type == "inline":
            parts = []
            for child in token.children or []:
                if child.type in ("text", "code_inline"):
                    parts.append(child.content)
                elif child.type in ("softbreak", "hardbreak"):
                    parts.append("\n")
                elif child.content.lower().startswith("<br"):
                    parts.append(" ")
            yield "".join(parts), line


def html_blocks(source: str, name: str) -> Iterator[Block]:
    """The text of each block element, without scripts, menus, code blocks or footnote marks."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    # libxml2 drops in silence whatever follows the closing tag, or its limit on nesting.
    root = etree.fromstring(_HTML_END.sub("", source).encode(), parser)
    for error in parser.error_log.filter_from_fatals():
        problem = f"cannot be read as HTML ({error.message.strip()}). Save it as plain text."
        raise InputError.at(name, None, problem)
    if root is None:
        return
    parts: list[str] = []
    line = first_line = 1
    walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
    for event, element in walk:
        if parts and (element.tag in _BLOCKS or _is_second_break(element)):
            yield _collapse("".join(parts)), first_line
            parts = []
        line = max(line, element.sourceline or 0)
        if event != "start":
            text = element.tail or ""
        elif element.tag in _NOT_PROSE or (element.tag == "sup" and element.find("a") is not None):
            walk.skip_subtree()
            line += "".join(element.itertext()).count("\n")
            text = " " if element.tag in _NOT_PROSE else ""
        else:
            text = " " if element.tag == "br" else element.text or ""
        if not parts:
            first_line = line + text.count("\n", 0, len(text) - len(text.lstrip()))
        if parts or text.strip():
            parts.append(text)
        line += text.count("\n")
    if parts:
        yield _collapse("".join(parts)), first_line


def _is_second_break(element: Any) -> bool:
    before = element.getprevious() if element.tag == "br" else None
    return before is not None and before.tag == "br" and not (before.tail or "").strip()


def _collapse(text: str) -> str:
    """Runs of space as one, but line breaks kept, so that later sentences know their lines."""
    return "\n".join(" ".join(words) for line in text.split("\n") if (words := line.split()))


def pdf_blocks(content: bytes, name: str) -> Iterator[Block]:
    """The paragraphs of the text layer, with page numbers for lines."""
    import pypdfium2

    try:
        with _PDFIUM, pypdfium2.PdfDocument(content) as document:
            pages = []
            for page in document:
                pages.append(page.get_textpage().get_text_range())
                page.close()  # and its text, so that no finaliser runs outside the lock
    except pypdfium2.PdfiumError as error:
        problem = f"{error} Replace it with a whole copy that needs no password."
        raise InputError.at(name, None, problem) from error
    if not any(page.strip() for page in pages):
        logger.warning("%s has no text layer and is left out. OCR can add one.", name)
    compounds = {compound.lower() for page in pages for compound in _COMPOUND.findall(page)}

    def mend(match: re.Match[str]) -> str:
        compound = f"{match[1]}-{match[2]}"
        word = compound if compound.lower() in compounds else match[1] + match[2]
        return f"{word}{match[3]}\n"

    for number, text in enumerate(pages, 1):
        lines = [f"{line}\n" for line in _BROKEN_WORD.sub(mend, text).splitlines()]
        for paragraph, _, _ in gather(lines, "auto", usual_width(lines)):
            yield " ".join(paragraph.split()), number
