"""RTF made ready for pandoc, which takes every byte for Western European whatever its font."""

import re

from sw2v.corpus.formats.source import Source

_TOKEN = re.compile(
    rb"(?P<bytes>(?:\\'[0-9a-fA-F]{2}|[\x80-\xff])(?:\r?\n|\\'[0-9a-fA-F]{2}|[\x80-\xff])*+)"
    rb"|\\(?P<word>[a-z]+)(?P<number>-?\d{1,9})? ?|\\(?P<symbol>.)|[{}]",
    re.DOTALL,
)
_BYTE = re.compile(rb"\\'(..)|[\r\n]")
_WIDE = re.compile(r"([^\0-\x7f]+)")
_CODE_PAGES = {128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258}
_CODE_PAGES |= {177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250}
"""By a font's `fcharset`."""


def unicode_rtf(content: bytes, source: Source) -> bytes:
    """The document with Unicode escapes for the bytes of its code pages."""
    if not content.isascii() and content.decode(errors="ignore").encode() == content:
        # Programs that write RTF by hand put UTF-8 in it, which the format does not foresee.
        text = content.decode("utf-8-sig")
        content = b"".join(
            _escaped(run) if not run.isascii() else run.encode() for run in _WIDE.split(text)
        )
    pages: dict[int, int] = {}
    groups = [{b"f": 0, b"uc": 1, b"ansicpg": 1252}]
    after_unicode = -1

    def rewrite(token: re.Match[bytes]) -> bytes:
        nonlocal after_unicode
        state, word, number = groups[-1], token["word"], int(token["number"] or 0)
        if token[0] == b"{":
            groups.append(dict(state))
        elif token[0] == b"}" and len(groups) > 1:
            groups.pop()
        elif word in state:
            state[word] = number
        elif word == b"fcharset" and number in _CODE_PAGES:
            pages[state[b"f"]] = _CODE_PAGES[number]
        elif word == b"u":
            after_unicode = token.end()
        elif token["symbol"] in (b"\n", b"\r"):  # how macOS ends a paragraph
            return b"\\par "
        elif token["bytes"]:
            raw = _BYTE.sub(lambda byte: bytes.fromhex((byte[1] or b"").decode()), token[0])
            # The first bytes after a Unicode escape stand in for it, and are to be skipped.
            stand_ins = min(len(raw), state[b"uc"]) if token.start() == after_unicode else 0
            page = pages.get(state[b"f"], state[b"ansicpg"]) or 1252
            text = raw[stand_ins:].decode("mac-roman" if page == 10000 else f"cp{page}", "replace")
            return b"\\'3f" * stand_ins + _escaped(text)
        return token[0]

    try:
        return _TOKEN.sub(rewrite, content)
    except LookupError as error:
        raise source.fault(f"has an {error}. Save it as .docx.") from error


def _escaped(text: str) -> bytes:
    return b"{\\uc0 " + b"".join(b"\\u%d " % ord(character) for character in text) + b"}"
