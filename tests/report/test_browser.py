"""The three pages in headless Chromium."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from sw2v.glossary.entries import Entry
from sw2v.report.explorer import write_explorer
from sw2v.report.glossary import Glossaries, write_glossary_page
from sw2v.report.report import write_report

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def pages(browser, run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_report(folder / "report.html", run)
    write_explorer(folder / "explorer.html", run.model, run.shards, run.links, run.glossaries)
    write_glossary_page(folder / "glossary.html", "tiny", run.glossaries)
    return folder


def search(page, typed, shown):
    page.fill("#query", typed)
    page.press("#query", "Enter")
    expect(page.locator("#word > :first-child")).to_have_text(shown)


@pytest.mark.parametrize("width", [360, 1200])
def test_pages_fit_the_window_and_text_stays_text(pages, visit, markup, width):
    for name, fragment in ("report", ""), ("explorer", "#word=cream"), ("glossary", ""):
        page = visit(pages / f"{name}.html", fragment, width)
        expect(page.locator("main")).to_contain_text(markup, use_inner_text=True)
        assert page.locator("img, .entry i, td b, cite b, svg b").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for card in page.locator(".card:visible").all():
            assert card.evaluate("card => card.scrollWidth <= card.clientWidth")


@pytest.mark.parametrize("width", [360, 1200])
def test_a_map_s_labels_stay_inside_it_and_apart(pages, visit, width):
    page = visit(pages / "report.html", width=width)
    page.add_style_tag(content=".map text { stroke: none }")  # A box would include the halo.
    drawing = page.locator(".map").first
    frame = drawing.bounding_box()
    boxes = [label.bounding_box() for label in drawing.locator("text").all()]
    assert len(boxes) > 8
    for box in boxes:
        assert 0 <= box["x"] - frame["x"] <= frame["width"] - box["width"] + 2
    for a, b in combinations(boxes, 2):
        gaps = (
            max(a[start], b[start]) - min(a[start] + a[size], b[start] + b[size])
            for start, size in (("x", "width"), ("y", "height"))
        )
        assert max(gaps) >= 0


def test_a_word_shows_the_model_s_senses_and_neighbours(pages, visit, run):
    page = visit(pages / "explorer.html")
    search(page, " Bank", "bank")
    senses = run.model.senses("bank")
    expect(page.locator(".senses summary b")).to_have_text([sense.synset for sense in senses])
    for card, sense in zip(page.locator(".senses .card").all(), senses, strict=True):
        assert sense.gloss in card.inner_text() and f"{sense.count:,} link" in card.inner_text()
    for link in page.locator("#word > .chips a").all():
        cosine = float(link.get_attribute("title").split()[-1])
        exact = run.model.similarity("bank", link.inner_text(), by="words")
        assert cosine == pytest.approx(exact, abs=0.12)  # rounded, in only 16 dimensions
    link.click()
    expect(page.locator("#word h2")).not_to_have_text("bank")
    page.go_back()
    expect(page.locator("#word h2")).to_have_text("bank")


def test_the_map_follows_the_open_senses(pages, visit):
    page = visit(pages / "explorer.html", "#word=bank")
    expect(page.locator(".map .sense")).to_have_count(3)
    page.locator(".senses summary").first.click()
    expect(page.locator(".map .sense")).to_have_count(2)


def test_an_example_marks_its_word_and_names_its_place(pages, visit):
    page = visit(pages / "explorer.html", "#word=cream")
    expect(page.locator("blockquote mark")).to_have_text("Cream")  # after an emoji
    expect(page.locator("#word cite")).to_have_text("<b>notes.txt, line 601")


def test_searching_by_part_by_synset_and_in_vain(pages, visit, markup):
    page = visit(pages / "explorer.html")
    search(page, "school.n.02", "school")
    expect(page.locator(".senses summary b").first).to_have_text("school.n.02")
    search(page, "Cash-Float", "cash float")
    expect(page.locator(".senses .new")).to_have_text("new sense")
    for typed in markup, "constructor", "100%":
        search(page, typed, f"“{typed}” is not on this page.")
    page.fill("#query", "loa")
    expect(page.locator("#suggestions a")).to_have_text(["loan", "microloan", "cash float"])


def test_the_glossary_is_filtered_and_leads_to_senses(pages, visit):
    page = visit(pages / "explorer.html", "#glossary")
    terms = page.locator(".entry:visible dt")
    expect(terms).to_have_text(["cash float", "microloan", "<i>Café</i>"])
    page.select_option("#order", "A to Z")
    expect(terms).to_have_text(["<i>Café</i>", "cash float", "microloan"])
    page.fill("#filter", "CAFE")
    expect(terms).to_have_text(["<i>Café</i>"])
    expect(page.locator(".entry:visible summary")).to_have_text("paper.pdf, page 2")
    page.fill("#filter", "")
    page.check("#confident")
    expect(terms).to_have_text(["cash float", "microloan"])
    page.click("dt >> text=microloan")
    expect(page.locator(".senses summary p")).to_have_text("a small loan of money")


def test_a_long_glossary_comes_in_pages_with_the_closest_match_first(visit, tmp_path):
    entries = [Entry(f"kind {n}", "a sort of tree", 0.9, f"my/a/{n}.md", 1) for n in range(150)]
    entries += [Entry("treebank", "a corpus", 0.5, "my/b/x.md", 4), Entry("Tree", "a graph", 0.4)]
    write_glossary_page(tmp_path / "glossary.html", "long", Glossaries(entries))
    page = visit(tmp_path / "glossary.html")
    page.fill("#filter", "tree")
    assert page.locator("dt").all_inner_texts()[:3] == ["Tree", "treebank", "kind 0"]
    expect(page.locator("cite").first).to_have_text("b/x.md, line 4")
    expect(page.locator("dt")).to_have_count(100)
    page.click("#more")
    expect(page.locator("dt")).to_have_count(152)
    expect(page.locator("#more")).to_be_hidden()
