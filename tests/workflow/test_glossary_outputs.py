"""The glossary's other files, and its scores, from the real workflow."""

import csv

TEXT = "A weir gate is a barrier that holds back the water of a river.\n"
TEXT += "The weir gate stands near the silt trap.\n" * 30


def rows(path):
    with path.open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def test_synsets_terms_exports_and_scores(fresh):
    (fresh.folder / "my texts/weirs.txt").write_text(TEXT)
    reference = "term,definition\nweir gate,a barrier in a river\nsluice,a channel\n"
    (fresh.folder / "book.csv").write_text(reference)
    results, scores = fresh.folder / "results/tiny", "results/tiny/work/scores/glossary/default.tsv"
    settings = "--config", "new_senses=true", "evaluation={glossary: book.csv}"
    fresh.run("model", "glossary", "terms", scores, *settings)

    entry = rows(results / "glossary.tsv")[0]
    assert (entry["term"], entry["kind"], entry["synset"]) == (
        "weir gate",
        "term",
        "weir_gate.n.01",
    )
    terms = {
        row["term"]: (row["count"], row["sense"], row["defined"])
        for row in rows(results / "terms.tsv")
    }
    assert terms["weir gate"] == ("31", "weir_gate.n.01", "yes")
    assert terms["silt trap"] == ("30", "", "no")
    assert all("weir gate" in (results / f"glossary.{end}").read_text() for end in ("rdf", "tbx"))
    assert {row["metric"]: row["value"] for row in rows(fresh.folder / scores)}["recall"] == "0.5"
    assert "complete" not in fresh.due("glossary", *settings, "seed=3")
