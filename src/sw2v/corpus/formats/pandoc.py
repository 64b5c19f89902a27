"""Word, ODT, RTF, LaTeX and lighter markup, which pandoc turns into HTML."""

import re
import subprocess
import zipfile
from collections.abc import Iterator
from functools import cache
from io import BytesIO

from sw2v.corpus.formats.blocks import Block, numbered
from sw2v.corpus.formats.html import html_blocks
from sw2v.corpus.formats.rtf import unicode_rtf
from sw2v.corpus.formats.source import LEAVE_OUT, Source
from sw2v.corpus.formats.trace import trace_lines
from sw2v.errors import ResourceError

_MEMORY = "4G"
_SECONDS = 600
_ZIPPED = {"docx", "odt"}
# AsciiDoc's and reStructuredText's. Pandoc passes over other includes, but would stop at these.
_INCLUDE = re.compile(r"^(include::.*\]|[ \t]+:(file|url): .*)$", re.MULTILINE)

_WORDS_IN_MACRO = re.compile(r"\\([A-Za-z]{3,})(?:\[[^][]*\])?\{[^\W\d_]{3}[\w '\n-]*\}(?![{\[])")
_BARE_MACRO = re.compile(r"\\([A-Za-z]++)(?![{\[])")
_DEFINED_MACRO = re.compile(r"\\(?:(?:re)?newcommand|providecommand|def|let|\w+Command)\W+(\w+)")
# Pandoc knows these, or their arguments are no prose.
_LEFT_TO_PANDOC = re.compile(
    r"^(text|math|emph$|begin$|end$|title$|author$|date$|caption|item|use|document|the|new|set|add)"
    r"|section|chapter|paragraph|^part$|note|ref$|refs$|cite|label|index|idx|bib|input|includ"
    r"|import|subfile|style|color|url|verb|todo|comment|counter|operator|font|language|phantom",
    re.IGNORECASE,
)
_TERM_MACRO = re.compile(r"def(n|i|ine|ined)?$|^dfn|term$|keyword$|concept$", re.IGNORECASE)
_TERM_COLOUR = "sw2vterm"
_SPHINX_ROLE = re.compile(r'<code class="interpreted-text" role="([\w:]+)">(.*?)</code>', re.DOTALL)
_ROLE_TARGET = re.compile(r"\s+&lt;.*&gt;$|^[~!]", re.DOTALL)


def converted_blocks(source: Source, markup: str) -> Iterator[Block]:
    """Paragraphs by their lines in a file that people edit as text, else by their numbers."""
    if markup in _ZIPPED or markup == "rtf":
        content = source.content(may_hold_pictures=True)
        if markup == "rtf":
            if b"\0" in content[:100]:
                raise source.fault("is not RTF. Save it again from a word processor.")
            content = unicode_rtf(content, source)
        elif not zipfile.is_zipfile(BytesIO(content)):
            raise source.fault("is damaged or has a password. Save it again without one.")
        return numbered(html_blocks(_convert(source, content, markup), source.name))
    text = source.text()
    prelude = _missing_macros(text) if markup == "latex" else ""
    page = _convert(source, (prelude + _INCLUDE.sub("", text)).encode(), markup)
    page = page.replace(f'style="color: {_TERM_COLOUR}"', 'class="dfn"')
    return trace_lines(html_blocks(_SPHINX_ROLE.sub(_role, page), source.name), text)


@cache
def _program() -> str:
    import pypandoc

    try:
        return str(pypandoc.get_pandoc_path())
    except OSError as error:
        raise ResourceError("pandoc is missing. Run `pip install pypandoc-binary`.") from error


def _convert(source: Source, content: bytes, markup: str) -> str:
    # In its sandbox pandoc opens no other file and no connection, whatever the document includes.
    command = [_program(), "--sandbox", "--quiet", f"--from={markup}", "--to=html"]
    command += ["--standalone", "--wrap=preserve", "+RTS", f"-M{_MEMORY}", "-RTS"]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise source.fault(f"was not converted in {_SECONDS} seconds. Split it.") from error
    if done.returncode:
        reason = " ".join(done.stderr.decode(errors="replace").split())[:200]
        raise source.fault(f"cannot be read as {markup} ({reason}). Correct it, or {LEAVE_OUT}")
    return done.stdout.decode(errors="replace")


def _missing_macros(latex: str) -> str:
    """Definitions, on one line, that keep the words in macros which another file defines.

    Pandoc drops a macro that it does not know together with its argument, often the very term.
    """
    names = set(_WORDS_IN_MACRO.findall(latex)) - set(_DEFINED_MACRO.findall(latex))
    names -= set(_BARE_MACRO.findall(latex))
    bodies = {
        name: rf"\textcolor{{{_TERM_COLOUR}}}{{#2}}" if _TERM_MACRO.search(name) else "#2"
        for name in sorted(names)
        if not _LEFT_TO_PANDOC.search(name)
    }
    return "".join(rf"\newcommand{{\{name}}}[2][]{{{body}}}" for name, body in bodies.items())


def _role(match: re.Match[str]) -> str:
    """One of Sphinx's roles, which pandoc leaves as code with its target."""
    tag = {"dfn": "dfn", "term": "dfn", "ref": "span", "doc": "span", "abbr": "span"}
    name = tag.get(match[1], "code")
    return f"<{name}>{_ROLE_TARGET.sub('', match[2])}</{name}>"
