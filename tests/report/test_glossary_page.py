"""The glossary's list and its corrections, in headless Chromium."""

import pytest
from playwright.sync_api import expect

from sw2v.glossary.entries import Entry, write_glossary
from sw2v.glossary.own_file import with_own_file
from sw2v.report.glossary import Glossaries, write_glossary_page

ENTRIES = [
    Entry("stem cell", "a cell that can become any other", 0.9, "a.txt", 1, "So it is."),
    Entry(
        "deep-vein thrombosis",
        "a clot in the leg",
        0.8,
        "a.txt",
        2,
        "DVT is.",
        ("DVT",),
        kind="term",
    ),
    Entry("this approach", "the one above", 0.7, "a.txt", 3, "This approach is."),
    Entry("cell", '=SUM(A1), or "a" box', 0.65, "a.txt", 4, "A cell is a box."),
    Entry("cell", "a small room", 0.5, "a.txt", 5, "A cell is a room."),
    Entry("Café", "a body's resting place", 0.4, "paper.pdf", 2, kind="name"),
]


@pytest.fixture
def glossary(visit, tmp_path):
    """Opens the page of `ENTRIES`, as a run with this file for `glossary` would write it."""

    def open_page(own=None):
        write_glossary(tmp_path / "glossary.tsv", ENTRIES)
        glossaries = Glossaries.read(tmp_path / "glossary.tsv", own)
        write_glossary_page(tmp_path / "glossary.html", "mine", glossaries)
        page = visit(tmp_path / "glossary.html")
        page.wait_for_selector("dt")
        return page

    return open_page


def press(page, button, entry):
    page.locator(".entry", has_text=entry).get_by_role("button", name=button).click()


def save(page, path):
    with page.expect_download() as download:
        page.click("#save")
    assert download.value.suggested_filename == "mine-corrections.tsv"
    download.value.save_as(path)
    return path


def test_the_filter_finds_and_marks_words_however_they_are_typed(glossary):
    page = glossary()
    for typed, (term, *marks) in {
        "Stem Cells": ["stem cell", "stem", "cell", "cell"],
        "deep vein thrombosis": ["deep-vein thrombosis", "deep", "vein", "thrombosis"],
        "dvt": ["deep-vein thrombosis", "DVT"],
        "leg clots": ["deep-vein thrombosis", "clot", "leg"],
        "cafe bodies": ["Café", "Café", "body"],
        "=sum(": ["cell", "=SUM("],
    }.items():
        page.fill("#filter", typed)
        expect(page.locator("dt a")).to_have_text([term])
        expect(page.locator("mark")).to_have_text(marks)


@pytest.mark.parametrize(("name", "fragment"), [("glossary", ""), ("explorer", "#glossary")])
def test_back_and_forward_keep_the_list_and_its_controls_in_step(pages, visit, name, fragment):
    visit(pages / "report.html")
    page = visit(pages / f"{name}.html", fragment)
    terms = page.locator("dt a:visible")
    expect(terms).to_have_count(4)
    page.fill("#filter", "money")
    page.select_option("#order", "A to Z")
    page.check("#confident")
    for leave, come_back in (page.go_back, page.go_forward), (terms.last.click, page.go_back):
        leave()
        expect(page.locator("#filter")).to_be_hidden()
        come_back()
        expect(terms).to_have_text(["cash float", "microloan"])
        expect(page.locator("#filter")).to_have_value("money")
        expect(page.locator("#confident")).to_be_checked()


def test_the_list_is_ordered_and_cut_by_kind_and_score(glossary):
    page = glossary()
    page.select_option("#order", "A to Z")
    expect(page.locator("dt a").first).to_have_text("Café")
    expect(page.locator("cite").first).to_have_text("paper.pdf, page 2")
    page.select_option("#kind", "name")
    expect(page.locator(".entry .badge")).to_have_text(["score 0.40", "name"])
    page.select_option("#kind", "")
    page.check("#confident")
    expect(page.locator("#matching")).to_have_text("4 of 6 entries")


def test_a_long_glossary_comes_in_pages_with_the_closest_match_first(visit, tmp_path):
    entries = [Entry(f"kind {n}", "a sort of tree", 0.9, f"my/a/{n}.md", 1) for n in range(150)]
    entries += [Entry("treebank", "a corpus", 0.5, "my/b/x.md", 4), Entry("Tree", "a graph", 0.4)]
    write_glossary_page(tmp_path / "glossary.html", "long", Glossaries(entries))
    page = visit(tmp_path / "glossary.html", "#filter=tree")
    page.wait_for_selector("dt")
    assert page.locator("dt").all_inner_texts()[:3] == ["Tree", "treebank", "kind 0"]
    expect(page.locator("cite").first).to_have_text("b/x.md, line 4")
    expect(page.locator("dt")).to_have_count(100)
    page.click("#more")
    expect(page.locator("dt")).to_have_count(152)
    expect(page.locator("#more")).to_be_hidden()


@pytest.mark.parametrize(("extracted", "why"), [([], "no definition"), (None, "none was")])
def test_an_empty_glossary_says_why(visit, tmp_path, extracted, why):
    write_glossary_page(tmp_path / "glossary.html", "empty", Glossaries(extracted))
    expect(visit(tmp_path / "glossary.html").locator("main")).to_contain_text(f"empty: {why}")


def test_marks_last_and_become_a_file_that_the_next_run_takes(glossary, tmp_path):
    page = glossary()
    press(page, "Keep", "a small room")
    press(page, "Reject", "SUM")
    press(page, "Reject", "stem cell")
    press(page, "Reject", "stem cell")  # takes it back
    press(page, "Edit", "a clot")
    page.fill("[name=term]", "+thrombosis")
    page.fill("[name=definition]", '"A"\tclot\nin a vein')
    press(page, "Apply", "a clot")
    page.reload()
    expect(page.locator("#tally")).to_have_text("1 kept, 1 rejected, 1 edited")
    entries, own = with_own_file(ENTRIES, save(page, tmp_path / "saved.tsv"))
    assert not own
    assert [(e.term, e.definition, e.is_approved) for e in entries] == [
        ("+thrombosis", '"A" clot in a vein', True),
        ("cell", "a small room", True),
        *((e.term, e.definition, False) for e in (ENTRIES[0], ENTRIES[2], ENTRIES[5])),
    ]
    assert (entries[0].variants, entries[0].kind, entries[0].line) == (("DVT",), "term", 2)


def test_a_user_s_glossary_leads_the_list_and_survives_each_round_of_marks(glossary, tmp_path):
    mine = tmp_path / "mine.csv"
    mine.write_text("term,definition,variants\nkernel,an inner product,KF\nstem cell,,\n")
    written = with_own_file([], mine)[1]
    page = glossary(mine)
    expect(page.locator(".entry").first).to_have_text("kernelKFan inner product yours")
    expect(page.locator("dt")).to_have_count(6)  # without "stem cell"
    press(page, "Reject", "this approach")
    press(page, "Keep", "a clot")

    page = glossary(save(page, tmp_path / "first.tsv"))
    expect(page.locator("#marks")).to_be_hidden()
    expect(page.locator(".entry", has_text="a clot")).to_contain_text("kept by you")
    press(page, "Reject", "a clot")
    entries, own = with_own_file(ENTRIES, save(page, tmp_path / "second.tsv"))
    assert own == written
    assert [entry.term for entry in entries] == ["stem cell", "cell", "cell", "Café"]
