from xml.etree import ElementTree

from sw2v.glossary.entries import Entry
from sw2v.glossary.export import write_skos, write_tbx

SKOS, RDF = (
    "{http://www.w3.org/2004/02/skos/core#}",
    "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}",
)
ENTRIES = [
    Entry("mud wedge", "a <b>bar</b> & \x0cbank", 0.9, "é.txt", 3, "It is so.", ("MW",)),
    Entry("mud wedge", "a golf club"),
    Entry("abelian", "commuting", pos="a"),
]


def test_skos_has_a_concept_for_each_meaning(tmp_path):
    write_skos(tmp_path / "a.rdf", ENTRIES, "my run", "en")
    root = ElementTree.parse(tmp_path / "a.rdf")
    concepts = root.findall(f"{SKOS}Concept")
    assert [concept.get(f"{RDF}about") for concept in concepts] == [
        "urn:sw2v:my%20run:mud%20wedge:1",
        "urn:sw2v:my%20run:mud%20wedge:2",
        "urn:sw2v:my%20run:abelian:1",
    ]
    texts = [concepts[0].findtext(SKOS + name) for name in ("prefLabel", "altLabel", "definition")]
    assert texts == ["mud wedge", "MW", "a <b>bar</b> &  bank"]
    scheme = root.find(f"{SKOS}ConceptScheme").get(f"{RDF}about")
    assert {one.find(f"{SKOS}inScheme").get(f"{RDF}resource") for one in concepts} == {scheme}


def test_tbx_has_terms_definitions_and_sources(tmp_path):
    write_tbx(tmp_path / "a.tbx", ENTRIES, "mine", "en")
    first, _, last = ElementTree.parse(tmp_path / "a.tbx").findall("text/body/termEntry/langSet")
    assert [term.text for term in first.findall("tig/term")] == ["mud wedge", "MW"]
    assert first.findtext("descripGrp/descrip[@type='definition']") == "a <b>bar</b> &  bank"
    assert first.findtext("descripGrp/admin[@type='source']") == "é.txt, line 3"
    assert last.findtext("tig/termNote[@type='partOfSpeech']") == "adjective"
