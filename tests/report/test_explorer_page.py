"""The explorer in headless Chromium."""

import pytest
from playwright.sync_api import expect

from sw2v.report.explorer import write_explorer
from sw2v.report.glossary import Glossaries


def search(page, typed, shown):
    page.fill("#query", typed)
    page.press("#query", "Enter")
    expect(page.locator("#word > :first-child")).to_have_text(shown)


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


def test_the_map_follows_the_open_senses_however_many(pages, visit, run):
    count = len(run.model.senses("ground"))
    assert count > 9
    page = visit(pages / "explorer.html", "#word=ground")
    summaries, mapped = page.locator(".senses .card > summary"), page.locator(".map .sense")
    expect(mapped).to_have_count(4)
    expect(summaries).to_have_count(count)
    for summary in summaries.all()[4:]:
        summary.click()
    expect(mapped).to_have_count(count)
    summaries.first.click()
    expect(mapped).to_have_count(count - 1)


def test_an_example_marks_its_word_and_names_its_place(pages, visit):
    page = visit(pages / "explorer.html", "#word=cream")
    expect(page.locator("blockquote mark")).to_have_text("Cream")  # after an emoji
    expect(page.locator("#word cite")).to_have_text("<b>notes.txt, line 601")


def test_whatever_the_model_knows_is_found(pages, visit, run):
    page = visit(pages / "explorer.html")
    for typed, shown in {
        "Ice-Cream": "ice cream",  # not in the text
        "deposited": "deposited",
        "rates of interest": "rates of interest",
        "Crèam": "cream",
        "Cash_Float": "cash float",
    }.items():
        search(page, typed, shown)
        expected = [sense.synset for sense in run.model.senses(shown)]
        expect(page.locator(".senses summary b")).to_have_text(expected)


def test_a_synset_opens_under_its_own_word(pages, visit, run):
    page = visit(pages / "explorer.html")
    for typed, shown in {
        "interest_rate.n.01": "interest rate",
        "money.n.01": "money",
        "money.n.01.cash": "cash",
        "School.n.2": "school",
        "shoal.n.01": "shoal",  # as in NLTK, though no synset has that name
        "bank.v.01": "bank",
    }.items():
        search(page, typed, shown)
        lexicon = run.model.lexicon
        expected = lexicon.synset_names[lexicon.find_synset(typed)]
        expect(page.locator(".senses summary b").first).to_have_text(expected)


def test_a_search_in_vain_suggests_what_may_be_meant(pages, visit, markup):
    page = visit(pages / "explorer.html")
    for typed, meant in {
        "bnak": ["bank"],
        "instituton": ["institution"],
        "hot river": ["hot", "river"],
        "school.n.09": ["school.n.01", "school.n.02"],
        markup[:16]: [],
        "constructor": [],
        "100%": [],
    }.items():
        search(page, typed, f"Nothing was found for “{typed}”.")
        expect(page.locator("#word .chips a")).to_have_text(meant)
    page.fill("#query", "loa")
    expect(page.locator("#suggestions a")).to_have_text(["loan", "microloan", "cash float"])


def test_every_term_of_the_glossary_opens_with_its_entry(pages, visit, run):
    page = visit(pages / "explorer.html", "#glossary")
    for position, entry in enumerate(run.glossaries.shown):
        page.locator("dt a").nth(position).click()
        expect(page.locator("#word")).to_contain_text(entry.definition, use_inner_text=True)
        page.go_back()
    page.click("#word-tab")
    search(page, "DVT", "dvt")
    expect(page.locator("#word")).to_contain_text("a clot in the leg")


def test_a_new_sense_shows_its_source_and_leads_to_its_entry(pages, visit):
    page = visit(pages / "explorer.html", "#word=microloans")
    expect(page.locator(".senses summary .new")).to_have_text("new sense")
    expect(page.locator(".senses .source cite")).to_contain_text("<b>notes.txt, line 7")
    page.click(".senses >> text=In the glossary")
    expect(page.locator("dt:visible")).to_have_text(["microloan"])


def test_the_explorer_works_without_a_glossary(run, visit, tmp_path):
    write_explorer(tmp_path / "e.html", run.model, run.shards, run.links, Glossaries([]))
    page = visit(tmp_path / "e.html", "#glossary")
    expect(page.locator("#glossary-view")).to_contain_text("no definition was found")
    page.click("#word-tab")
    search(page, "bank", "bank")
