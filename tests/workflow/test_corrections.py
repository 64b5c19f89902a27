"""Edits to glossary.tsv in the real workflow. Extraction itself is slow, so its result is given."""

from sw2v.glossary.entries import Entry, write_glossary
from sw2v.lexicon.lexicon import Lexicon

SENSES = "results/tiny/work/senses/default"
RUN = [SENSES, "results/tiny/glossary.tsv", "--config", "new_senses=true", "--allowed-rules"]
RUN += ["compile_lexicon", "correct_glossary", "publish_glossary", "add_senses"]


def test_an_edit_reaches_the_senses_in_one_run_and_a_dry_run_writes_nothing(fresh):
    results = fresh.folder / "results/tiny"
    found = [Entry(term, "cold ice", 0.9, "a.txt", 1, "It is so.") for term in ("firn", "floe")]
    write_glossary(results / "work/extracted/default.tsv", found)
    fresh.run(*RUN)
    header, _, floe = (results / "glossary.tsv").read_text().splitlines()
    (results / "glossary.tsv").write_text(f"{header}\n{floe}\nbrash\tice on a river\n")

    files = {path: path.read_bytes() for path in results.rglob("*.t*")}
    assert fresh.due(*RUN) == {"correct_glossary", "publish_glossary", "add_senses"}
    assert {path: path.read_bytes() for path in results.rglob("*.t*")} == files

    assert "corrections.tsv: 1 kept, 1 rejected" in fresh.run(*RUN)
    lexicon = Lexicon.load(fresh.folder / SENSES)
    assert list(lexicon.synset_names)[lexicon.source_synsets :] == ["brash.n.01", "floe.n.01"]
    assert fresh.due(*RUN) == set()
