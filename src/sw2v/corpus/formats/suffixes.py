"""Which reader takes which files. Each reader is imported when first needed."""

import re
from collections.abc import Iterable

from sw2v.corpus.formats.blocks import Block, mark_references
from sw2v.corpus.formats.source import LEAVE_OUT, Source
from sw2v.errors import InputError

PANDOC_FORMATS = {".docx": "docx", ".odt": "odt", ".rtf": "rtf", ".org": "org"}
PANDOC_FORMATS |= {".tex": "latex", ".latex": "latex", ".ltx": "latex"}
PANDOC_FORMATS |= {".rst": "rst", ".rest": "rst", ".adoc": "asciidoc", ".asciidoc": "asciidoc"}
PANDOC_FORMATS |= {".wiki": "mediawiki", ".mediawiki": "mediawiki"}

_UNREAD = {
    f".{suffix}": kind
    for kind, suffixes in {
        "an old Word file": "doc dot",
        "an office document": "docm dotx fodt ott pages wpd abw lyx",
        "a presentation": "ppt pptx odp",
        "a spreadsheet": "xls xlsx xlsm ods",
        "an e-book": "mobi azw azw3 djvu chm",
        "a mailbox or saved web page": "mbox msg pst mht mhtml webarchive warc",
        "a subtitle file": "ass ssa sub sbv",
        "an annotated corpus": "conll conllx conllup vrt",
        "SGML": "sgml sgm",
        "Texinfo": "texi texinfo",
        "troff": "man roff mdoc",
        "markup": "typ textile pod rnw dtx creole",
        "BibTeX or RIS": "bib ris",
        "PostScript or DVI": "ps dvi",
        "structured data": "yaml yml toml ttl rdf owl arrow feather",
        "an archive": "7z rar zst",
    }.items()
    for suffix in suffixes.split()
}
_OPENINGS = re.compile(
    r"\s*(?:(?P<rtf>\{\\rtf)|(?P<html>(?i:<!doctype html|<html))|(?P<xml><\?xml )"
    r"|(?P<tex>\\documentclass)|(?P<pdf>%PDF-)|(?P<vtt>WEBVTT))"
)


def document_blocks(source: Source) -> Iterable[Block] | None:
    """The prose of a document, or None if its suffix leaves it plain text."""
    match source.suffix:
        case ".html" | ".htm" | ".xhtml" | ".shtml":
            from sw2v.corpus.formats.html import html_blocks

            blocks = html_blocks(source.declared_text(), source.name)
        case ".md" | ".markdown" | ".mdown" | ".mkd" | ".rmd" | ".qmd" | ".mdx":
            from sw2v.corpus.formats.markdown import markdown_blocks

            blocks = markdown_blocks(source.text(), source.name)
        case ".ipynb":
            from sw2v.corpus.formats.markdown import notebook_blocks

            blocks = notebook_blocks(source)
        case ".xml" | ".tei" | ".dbk" | ".docbook" | ".nxml" | ".jats" | ".dita" | ".fb2":
            from sw2v.corpus.formats.xml import xml_blocks

            blocks = xml_blocks(source)
        case ".pdf":
            from sw2v.corpus.formats.pdf import pdf_blocks

            blocks = pdf_blocks(source.content(may_hold_pictures=True), source.name)
        case suffix if suffix in PANDOC_FORMATS:
            from sw2v.corpus.formats.pandoc import converted_blocks

            blocks = converted_blocks(source, PANDOC_FORMATS[suffix])
        case ".jsonl" | ".ndjson" | ".json" | ".csv" | ".tsv" | ".parquet":
            from sw2v.corpus.formats.records import record_blocks

            return record_blocks(source)
        case ".eml":
            from sw2v.corpus.formats.mail import mail_blocks

            return mail_blocks(source)
        case ".srt" | ".vtt":
            from sw2v.corpus.formats.transcripts import subtitle_blocks

            return subtitle_blocks(source)
        case ".conllu":
            from sw2v.corpus.formats.transcripts import conllu_blocks

            return conllu_blocks(source)
        case suffix if suffix in _UNREAD:
            raise source.fault(
                f"is {_UNREAD[suffix]} ({suffix}), which sw2v does not read. Convert it to a "
                f"format such as .txt, .html, .docx or .csv, or {LEAVE_OUT}"
            )
        case _:
            return None
    return mark_references(blocks)


def check_plain(opening: str, name: str) -> None:
    """Refuse markup that goes by the name of plain text."""
    if match := _OPENINGS.match(opening):
        problem = (
            f"starts with {match[0].strip()!r}, so it is not plain text. "
            f"Give it as a file whose name ends in .{match.lastgroup}."
        )
        raise InputError.at(name, None, problem)
