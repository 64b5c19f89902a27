"""One e-mail message."""

import email
import email.policy
import io
import re
from collections.abc import Iterator

from sw2v.corpus.formats.blocks import Block, numbered
from sw2v.corpus.formats.html import html_blocks
from sw2v.corpus.formats.source import Source
from sw2v.corpus.layout import gather

_QUOTED = re.compile(r"^>[> ]*", re.MULTILINE)


def mail_blocks(source: Source) -> Iterator[Block]:
    """The subject and the body, without the other headers and the attachments."""
    content = source.content(may_hold_pictures=True).removeprefix(b"\xef\xbb\xbf").lstrip()
    # The standard lets spaces be added at a line's end, which the library would take for text.
    content = b"\n".join(line.rstrip(b" \t") for line in content.splitlines())
    message = email.message_from_bytes(content, policy=email.policy.default)
    blocks = [Block(str(message["subject"]), 1)] if message["subject"] else []
    if (body := message.get_body(("plain", "html"))) is not None:
        encoding = body.get_content_charset(source.settings.encoding)
        try:
            text = bytes(body.get_payload(decode=True)).decode(encoding)  # type: ignore[arg-type]
        except (LookupError, UnicodeError) as error:
            raise source.fault(f"its body is not {encoding} text. Save it as .txt.") from error
        if body.get_content_subtype() == "html":
            blocks += html_blocks(text, source.name)
        else:
            lines = io.StringIO(_QUOTED.sub("", text), newline=None)
            blocks += [Block(text, line) for text, line, _ in gather(lines, source.settings.layout)]
    return numbered(blocks)
