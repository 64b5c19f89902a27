"""Markdown, in files or notebooks, read as the HTML that it stands for."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from sw2v.corpus.formats.blocks import Block
from sw2v.corpus.formats.html import INLINE_TAGS, html_blocks
from sw2v.corpus.formats.records import parse_json
from sw2v.corpus.formats.source import Source
from sw2v.corpus.formats.tree import LINE_ATTRIBUTE

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n[\w\"'-]+ *[:=].*?\n\1 *$", re.DOTALL | re.MULTILINE)
_TAG = re.compile(r"</?(\w*)")


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).use(deflist_plugin)
    # So that "$5 or $6" is no formula.
    return parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)


def markdown_blocks(source: str, name: str) -> Iterator[Block]:
    """Paragraphs, headings, list items and table cells, without code blocks or link targets."""
    source = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), source)
    parser = _parser()
    tokens = parser.parse(source)
    line = 1
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        token.hidden = False  # so that the paragraphs of a tight list have their own lines
        if token.type == "html_block":
            token.content = f'<hr {LINE_ATTRIBUTE}="{line}">{token.content}'
        elif token.nesting == 1:
            token.attrSet(LINE_ATTRIBUTE, line)
        for child in token.children or ():
            # A placeholder such as <title> would swallow the rest of the document.
            tag = _TAG.match(child.content) if child.type == "html_inline" else None
            if tag and tag[1].lower() not in INLINE_TAGS:
                child.content = ""
    return html_blocks(parser.renderer.render(tokens, parser.options, {}), name)


def notebook_blocks(source: Source) -> Iterator[Block]:
    """The Markdown cells of a Jupyter notebook, with the numbers of their cells for lines."""
    notebook = parse_json(source, source.text(may_hold_pictures=True))
    try:
        cells = [
            "".join(c["source"]) if c["cell_type"] == "markdown" else "" for c in notebook["cells"]
        ]
    except (KeyError, TypeError) as error:
        problem = "is not a notebook of format 4. Open it in Jupyter and save it again."
        raise source.fault(problem) from error
    for number, markdown in enumerate(cells, 1):
        for text, _, marks, *_ in markdown_blocks(markdown, source.name):
            yield Block(text.replace("\n", " "), number, marks)
