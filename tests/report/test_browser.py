"""What all three pages must do, and the report, in headless Chromium."""

from dataclasses import replace
from itertools import combinations

import pytest
from playwright.sync_api import expect

from sw2v.report.report import write_report

PAGES = "report", "explorer", "glossary"


@pytest.mark.parametrize("width", [360, 1200])
def test_pages_fit_the_window_and_text_stays_text(pages, visit, markup, width):
    tabs = "#word=cream", "#concordance&word=cream", "#compare&by=by", "#glossary"
    for name, fragment in ("report", ""), ("glossary", ""), *(("explorer", tab) for tab in tabs):
        page = visit(pages / f"{name}.html", fragment, width)
        expect(page.locator("main")).to_contain_text(markup[9:], use_inner_text=True)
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


@pytest.mark.parametrize("name", PAGES)
def test_each_page_leads_to_the_others_and_explains_scores_and_corrections(pages, visit, name):
    page = visit(pages / f"{name}.html")
    expect(page.locator("main")).to_contain_text("score is about the chance")
    expect(page.locator("main")).to_contain_text("edit glossary.tsv and run again")
    for other in PAGES:
        page.click(f"header >> text='{other.capitalize()}'")
        expect(page).to_have_title(f"tiny: {other}")


def test_every_table_is_whole_on_a_phone_the_study_s_too(pages, visit):
    page = visit(pages / "report.html", width=390)
    cut = "cells => cells.filter(c => c.getBoundingClientRect().right > 390 - 16).length"
    assert page.locator("td:visible").evaluate_all(cut) == 0
    last = page.locator("#study ~ .shelf td").nth(12)
    assert last.evaluate("cell => getComputedStyle(cell, '::before').content") == '"L"'
    page.set_viewport_size({"width": 1200, "height": 800})
    expect(page.locator("#time + .card thead")).to_be_visible()


def test_a_phone_s_first_screen_holds_the_whole_summary(run, visit, tmp_path):
    write_report(tmp_path / "report.html", replace(run, study=()))
    page = visit(tmp_path / "report.html", width=390)
    summary = page.locator("#summary")
    expect(summary).to_be_in_viewport(ratio=1)
    for part in "worse than", "interest rate", "institution", "“study”", "<wic>", "model/":
        expect(summary).to_contain_text(part, use_inner_text=True)
