import csv
import logging
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sw2v.config.settings import Settings
from sw2v.errors import InputError, StorageError
from sw2v.glossary import publish as publishing
from sw2v.glossary.entries import Entry, read_glossary
from sw2v.glossary.own_file import with_own_file
from sw2v.glossary.publish import digest_of_corrections, publish
from sw2v.new_senses.choice import choose_entries
from sw2v.workflow.stages import Results

GLOSSARY = Path("results/mine/glossary.tsv")
CORRECTIONS = GLOSSARY.with_name("corrections.tsv")
OLD_COLUMNS = [
    "term",
    "definition",
    "score",
    "source",
    "line",
    "sentence",
    "variants",
    "genus",
    "pos",
]


def found(term, line, score=0.9):
    return Entry(term, f"ice of kind {line}", score, "ice.txt", line, f"It is ice of kind {line}.")


FOUND = [found(term, line) for line, term in enumerate(["firn", "serac", "floe", "berg"], 1)]
LATER = [*FOUND, found("nilas", 5)]


@pytest.fixture(autouse=True)
def published(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    caplog.set_level(logging.INFO, "sw2v")
    publish(FOUND, GLOSSARY)


def rows_of(path=GLOSSARY):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def save(rows, path=GLOSSARY, columns=None, delimiter="\t"):
    columns = columns or list(rows[0])
    with Path(path).open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, columns, delimiter=delimiter, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return path


def terms(entries):
    return [entry.term for entry in entries]


def test_edits_become_corrections_once_and_outlast_a_new_extraction(caplog):
    firn, serac, _, berg = rows_of()
    added = {"term": "brash (BR)", "definition": "broken ice"}
    save([firn | {"variants": "névé"}, serac | {"term": "sérac"}, berg, added])
    before = digest_of_corrections(GLOSSARY)
    assert not CORRECTIONS.exists()

    entries = publish(LATER, GLOSSARY)
    assert terms(entries) == ["firn", "sérac", "brash", "berg", "nilas"]
    assert entries == read_glossary(GLOSSARY)
    assert entries[0].variants == ("névé",)
    assert terms(choose_entries(entries, [])[0]) == ["brash", "firn", "sérac"]
    assert [row["correction"] for row in rows_of(CORRECTIONS)] == ["reject", "edit", "edit", "keep"]
    assert f"added to {CORRECTIONS}: 1 kept, 1 rejected, 2 edited" in caplog.text
    assert digest_of_corrections(GLOSSARY) == before

    recorded = CORRECTIONS.read_bytes()
    reworded = [replace(entry, definition=entry.definition + " or so") for entry in LATER]
    assert terms(publish(reworded, GLOSSARY)) == terms(entries)
    assert CORRECTIONS.read_bytes() == recorded


def test_sorting_notes_and_deleted_columns_correct_nothing_and_are_kept(caplog):
    rows = [row | {"note": "checked"} for row in reversed(rows_of())]
    saved = save(rows, columns=["note", "term", "definition"], delimiter=";").read_bytes()
    assert publish(FOUND, GLOSSARY) == FOUND
    assert Path(caplog.text.split()[-1]).read_bytes() == saved


def test_scores_and_the_column_of_corrections_approve_demote_or_reject():
    changes = [{"score": 1}, {"score": 0.1}, {"correction": "Reject"}, {"correction": "keep"}]
    save([row | change for row, change in zip(rows_of(), changes, strict=True)])
    written, others = choose_entries(publish(FOUND, GLOSSARY), [])
    assert (terms(written), others) == (["firn", "berg"], [])


def test_a_spreadsheet_left_open_during_a_run_rejects_no_later_term():
    rows = rows_of()
    for definition in ("old snow", "packed snow", "old snow"):
        save([rows[0] | {"definition": definition}, rows[1]])
        entries = publish(LATER, GLOSSARY)
        assert (terms(entries), entries[0].definition) == (["firn", "serac", "nilas"], definition)
    assert len(rows_of(CORRECTIONS)) == 5


def test_deleting_a_correction_undoes_it():
    save(rows_of()[1:])
    publish(FOUND, GLOSSARY)
    CORRECTIONS.unlink()
    assert publish(FOUND, GLOSSARY) == FOUND


@pytest.mark.parametrize("failing", [CORRECTIONS, GLOSSARY])
def test_a_failed_write_leaves_the_edited_file_and_can_be_repeated(monkeypatch, failing):
    edited, write = save(rows_of()[1:]).read_bytes(), publishing.write_text

    def full_disk(path, text):
        if path == failing:
            raise StorageError("No space left")
        write(path, text)

    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(publishing, "write_text", full_disk)
        publish(LATER, GLOSSARY)
    assert GLOSSARY.read_bytes() == edited
    assert publish(LATER, GLOSSARY) == LATER[1:]
    assert len(rows_of(CORRECTIONS)) == 1


def test_an_unreadable_edit_stops_the_run_and_stays():
    edited = save([rows_of()[0] | {"score": "good"}]).read_bytes()
    with pytest.raises(InputError, match="line 2: 'good'"):
        publish(FOUND, GLOSSARY)
    assert GLOSSARY.read_bytes() == edited


def test_a_glossary_from_the_first_release_is_kept_and_explains_its_copies(caplog):
    rows = rows_of()
    old = save(rows, columns=OLD_COLUMNS).read_bytes()
    shutil.rmtree(GLOSSARY.parent / "glossary-editions")
    assert publish(LATER, GLOSSARY) == LATER
    (kept,) = Path("results").rglob("old-*")
    assert kept.read_bytes() == old and str(kept) in caplog.text
    copy = save(rows[:1], "copy.tsv", OLD_COLUMNS)
    assert terms(with_own_file(LATER, copy)[0]) == ["firn", "nilas"]


@pytest.mark.parametrize("left", [0, 1, 2, 4])
def test_a_copy_keeps_deleted_rows_out_and_lets_later_terms_in(left):
    rows = rows_of()
    copy = save(rows[:left], "copy.csv", list(rows[0]), ",")
    assert with_own_file(LATER, copy) == ([*FOUND[:left], LATER[-1]], [])


def test_the_senses_follow_the_copy_that_glossary_names(tiny_lexicon):
    config = Settings.parse({"glossary": save(rows_of()[:1], "copy.tsv")})
    lexicon = Results(config, 1, lexicon=tiny_lexicon, glossary=LATER)["senses"]
    assert list(lexicon.synset_names)[lexicon.source_synsets :] == ["firn.n.01", "nilas.n.01"]


def test_in_a_copy_an_edit_to_variants_alone_counts():
    firn, *rest = rows_of()
    entries, _ = with_own_file(FOUND, save([firn | {"variants": "névé"}, *rest], "copy.tsv"))
    assert entries[0].variants == ("névé",) and entries[0].is_approved
    assert entries[1:] == FOUND[1:]


def test_a_copy_without_its_original_is_refused_unless_it_lacks_nothing():
    copy = save(rows_of(), "copy.tsv")
    shutil.rmtree("results")
    rescored = [replace(entry, score=0.7) for entry in FOUND]
    assert with_own_file(rescored, copy) == (rescored, [])
    assert with_own_file([], copy) == (FOUND, [])
    with pytest.raises(InputError, match="lacks 1 extracted entries, such as 'nilas'"):
        with_own_file(LATER, copy)


def test_a_copy_without_ids_is_refused_if_it_fits_two_editions():
    copy = save(rows_of(), "copy.tsv", OLD_COLUMNS)
    publish(LATER, GLOSSARY)
    with pytest.raises(InputError, match="could be a copy of several"):
        with_own_file(LATER, copy)


def test_a_file_of_corrections_may_be_written_by_hand_or_taken_from_a_run():
    Path("mine.csv").write_text(
        "correction,term,definition\nreject,Firn,\nkeep,serac,\nedit,floe,a raft\n,brash,bits\n"
    )
    entries, own = with_own_file(FOUND, "mine.csv")
    assert [(e.term, e.definition, e.line, e.is_approved) for e in entries] == [
        ("serac", "ice of kind 2", 2, True),
        ("floe", "a raft", 3, True),
        ("berg", "ice of kind 4", 4, False),
    ]
    assert own == [Entry("brash", "bits")]

    CORRECTIONS.write_text("correction,term\nreject,berg\n")
    save(rows_of()[1:])
    assert publish(FOUND, GLOSSARY) == FOUND[1:3]
    assert with_own_file(FOUND, CORRECTIONS) == (FOUND[1:3], [])


CHANGES = st.sampled_from(
    [None, {}, {"term": "firn"}, {"term": "x"}, {"definition": "new"}, {"variants": "v"}, "copy"]
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.lists(CHANGES, min_size=6, max_size=6), min_size=1, max_size=3))
def test_after_any_edits_the_next_glossary_is_the_one_that_was_saved(rounds):
    shutil.rmtree("results")
    publish(FOUND, GLOSSARY)
    columns = list(rows_of()[0])
    for round_, changes in enumerate(rounds):
        rows = []
        for number, (row, change) in enumerate(zip(rows_of(), changes * 9, strict=False)):
            fresh = {"definition": f"new {round_} {number}"}
            if change == "copy":
                rows += [row | fresh, row]
            elif change is not None:
                rows.append(row | (fresh if "definition" in change else change))
        save(rows, columns=columns)
        entries = publish(FOUND, GLOSSARY)
        assert sorted((e.term, e.definition, "".join(e.variants)) for e in entries) == sorted(
            (row["term"], row["definition"], row["variants"]) for row in rows
        )


def test_the_synsets_shown_are_no_corrections_until_one_is_changed():
    publish(FOUND, GLOSSARY, lambda entries: [f"{entry.term}.n.01" for entry in entries])
    rows = rows_of()
    assert [row["synset"] for row in rows] == ["firn.n.01", "serac.n.01", "floe.n.01", "berg.n.01"]
    assert read_glossary(GLOSSARY) == FOUND
    rows[1]["synset"] = "ice.n.01"
    save(rows, columns=[name for name in rows[0] if name != "sense"])
    changed, *others = publish(FOUND, GLOSSARY)
    assert (changed.term, changed.sense, changed.correction) == ("serac", "ice.n.01", "edit")
    assert others == [FOUND[0], *FOUND[2:]]
