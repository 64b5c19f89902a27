"""A glossary as SKOS (in RDF/XML) and as TBX-Basic, which terminologists' tools read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from lxml import etree
from lxml.builder import E, ElementMaker

from sw2v.definitions.acronyms import is_acronym
from sw2v.glossary.entries import Entry
from sw2v.io.atomic import atomic_path

_SPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "dcterms": "http://purl.org/dc/terms/",
}
_RDF, _SKOS, _DCTERMS = (ElementMaker(namespace=space, nsmap=_SPACES) for space in _SPACES.values())
_ABOUT, _RESOURCE = (f"{{{_SPACES['rdf']}}}{name}" for name in ("about", "resource"))
_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_NOT_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def write_skos(path: str | Path, entries: Sequence[Entry], name: str, language: str) -> None:
    """A concept for each entry. Its address is made of its term, so it lasts from run to run."""
    scheme, lang = f"urn:sw2v:{quote(name, safe='')}", {_LANG: language}
    addresses = [f"{scheme}:{one}" for one in _identifiers(entries)]
    root = _RDF.RDF(_SKOS.ConceptScheme({_ABOUT: scheme}, _SKOS.prefLabel(_text(name), lang)))
    for address, entry in zip(addresses, entries, strict=True):
        concept = _SKOS.Concept({_ABOUT: address}, _SKOS.prefLabel(_text(entry.term), lang))
        concept.extend(_SKOS.altLabel(_text(variant), lang) for variant in entry.variants)
        for element, text in (
            (_SKOS.definition, entry.definition),
            (_SKOS.example, entry.sentence),
        ):
            concept.extend([element(_text(text), lang)] if text else [])
        concept.extend([_DCTERMS.source(_place(entry))] if entry.source else [])
        concept.extend(
            [_SKOS.inScheme({_RESOURCE: scheme}), _SKOS.topConceptOf({_RESOURCE: scheme})]
        )
        root.append(concept)
    _write(path, root)


def write_tbx(path: str | Path, entries: Sequence[Entry], name: str, language: str) -> None:
    body = E.body()
    for number, entry in enumerate(entries, 1):
        languages = E.langSet({_LANG: language})
        if entry.definition:
            source = [E.admin(_place(entry), type="source")] if entry.source else []
            languages.append(
                E.descripGrp(E.descrip(_text(entry.definition), type="definition"), *source)
            )
        for term in (entry.term, *entry.variants):
            group = E.tig(
                E.term(_text(term)), E.termNote(_PARTS_OF_SPEECH[entry.pos], type="partOfSpeech")
            )
            group.extend([E.termNote("acronym", type="termType")] if is_acronym(term) else [])
            status = "preferredTerm" if term == entry.term else "admittedTerm"
            group.append(E.termNote(f"{status}-admn-sts", type="administrativeStatus"))
            if entry.sentence and term == entry.term:
                group.append(E.descrip(_text(entry.sentence), type="context"))
            languages.append(group)
        body.append(E.termEntry(languages, id=f"c{number}"))
    header = E.martifHeader(
        E.fileDesc(E.titleStmt(E.title(_text(name))), E.sourceDesc(E.p("Extracted by sw2v"))),
        E.encodingDesc(E.p("TBXBasicXCSV02.xcs", type="XCSURI")),
    )
    _write(path, E.martif({"type": "TBX-Basic", _LANG: language}, header, E("text", body)))


def _identifiers(entries: Sequence[Entry]) -> Iterator[str]:
    meanings: Counter[str] = Counter()
    for entry in entries:
        meanings[entry.term] += 1
        yield f"{quote(_text(entry.term), safe='')}:{meanings[entry.term]}"


def _place(entry: Entry) -> str:
    return _text(entry.source + (f", line {entry.line}" if entry.line else ""))


def _text(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def _write(path: str | Path, root: etree._Element) -> None:
    with atomic_path(path) as draft:
        draft.write_bytes(
            etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
        )
