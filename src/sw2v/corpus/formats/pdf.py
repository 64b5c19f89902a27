"""The text layer of a PDF."""

import logging
import re
import threading
from collections.abc import Iterator

from sw2v.corpus.formats.blocks import Block
from sw2v.corpus.layout import gather, usual_width
from sw2v.errors import InputError

logger = logging.getLogger(__name__)

# PDFium puts one of these in place of a hyphen that ends a line.
_BROKEN_WORD = re.compile(r"\b(\w*)[\ufffe\x02]\s*(\w*)(\S*)\s*")
_COMPOUND = re.compile(r"\b(?=(\w+-\w+))")
_PDFIUM = threading.Lock()  # The library crashes if two threads use it at once.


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
            yield Block(" ".join(paragraph.split()), number)
