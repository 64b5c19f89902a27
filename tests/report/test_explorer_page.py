"""The explorer in headless Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from sw2v.report.explorer import write_explorer
from sw2v.report.glossary import Glossaries
from sw2v.usage.compare import compare
from sw2v.usage.concordance import concordance


def search(page, typed, shown):
    page.fill("#query", typed)
    page.press("#query", "Enter")
    expect(page.locator("#word > :first-child")).to_have_text(shown)


def test_a_word_shows_the_model_s_senses_and_neighbours(pages, visit, run):
    page = visit(pages / "explorer.html")
    search(page, " Bank", "bank")
    senses = run.corpus.model.senses("bank")
    expect(page.locator(".senses summary b")).to_have_text([sense.synset for sense in senses])
    for card, sense in zip(page.locator(".senses .card").all(), senses, strict=True):
        assert sense.gloss in card.inner_text() and f"{sense.count:,} mention" in card.inner_text()
    for link in page.locator("#word > .chips a").all():
        cosine = float(link.get_attribute("title").split()[-1])
        exact = run.corpus.model.similarity("bank", link.inner_text(), by="words")
        assert cosine == pytest.approx(exact, abs=0.12)  # rounded, in only 16 dimensions
    link.click()
    expect(page.locator("#word h2")).not_to_have_text("bank")
    page.go_back()
    expect(page.locator("#word h2")).to_have_text("bank")


def test_the_map_follows_the_open_senses_however_many(pages, visit, run):
    count = len(run.corpus.model.senses("ground"))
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
    expect(page.locator("#word cite")).to_have_text("<b>notes.txt, line 301")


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
        expected = [sense.synset for sense in run.corpus.model.senses(shown)]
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
        lexicon = run.corpus.model.lexicon
        expected = lexicon.synset_names[lexicon.find_synset(typed)]
        expect(page.locator(".senses summary b").first).to_have_text(expected)
    visit(pages / "explorer.html", "#word=school&synset=school.n.02")
    expect(page.locator(".senses summary b").first).to_have_text("school.n.02")


def test_a_search_in_vain_suggests_what_may_be_meant(pages, visit, markup):
    page = visit(pages / "explorer.html")
    for typed, meant in {
        "bnak": ["bank"],
        "instituton": ["institution"],
        "hot river": ["hot", "river"],
        "school.n.09": ["school.n.01", "school.n.02"],
        markup[::-1]: [],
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


def test_a_sense_leads_to_its_concordance_which_sorts_and_filters(pages, visit, run):
    page = visit(pages / "explorer.html", "#word=bank")
    sense = run.corpus.model.most_common_sense("bank")
    page.get_by_text("Read its concordance").first.click()
    rows = concordance(sense.name, run.corpus, sort="source")
    expect(page.locator("#word [role=status]")).to_contain_text(f"{len(rows):,} lines")
    expect(page.locator("#word code")).to_contain_text(f"sw2v concordance {sense.name} --run")
    page.select_option("[name=sort]", "source")
    places = [f"{Path(row['source']).name}, line {row['line']}" for row in rows]
    expect(page.locator(".line cite")).to_have_text(places[:100])
    page.select_option("[name=sort]", "right")
    page.select_option("[name=by]", "by")
    page.select_option("[name=group]", "Ann")
    rows = concordance(sense.name, run.corpus, sort="right", where={"by": "Ann"})
    expect(page.locator("#word [role=status]")).to_contain_text(f"{len(rows)} lines")
    followed = [row for row in rows if row["right"] != "."]
    expect(page.locator(".line .right").first).to_have_text("bank" + followed[0]["right"])


def test_a_word_or_phrase_without_senses_has_a_concordance_too(pages, visit):
    page = visit(pages / "explorer.html", "#concordance")
    search(page, "Café", "café")
    expect(page.locator("#word [role=status]")).to_contain_text("400 lines")
    expect(page.locator(".line mark").first).to_have_text("Café")
    page.click("#word-tab")
    search(page, "is rich", "The model has no entry for “is rich”. Read its 1 use.")
    page.click("text=Read its")
    expect(page.locator(".line cite")).to_have_text(["<b>notes.txt, line 301"])


@pytest.mark.parametrize(("field", "marks"), [("year", "circle + title"), ("by", ".bars a")])
def test_a_word_s_shares_are_lines_over_numbers_and_else_bars(pages, visit, run, field, marks):
    page = visit(pages / "explorer.html", f"#compare&word=bank&by={field}")
    rows = [row for row in compare(run.corpus, field, "bank") if row["count"] or field == "year"]
    expect(page.locator(marks)).to_have_count(len(rows))
    titles = page.locator(marks).evaluate_all("all => all.map(m => m.title || m.textContent)")
    assert {title.rpartition(" of ")[0] for title in titles} == {
        f"{row['group']}: {row['synset']}, {row['count']}" for row in rows
    }


def test_the_shifted_words_lead_to_their_charts_and_those_to_the_uses(pages, visit, run):
    page = visit(pages / "explorer.html", "#compare&by=decade")
    shifted = [row["word"] for row in compare(run.corpus, "decade")]
    assert "bank" in shifted
    expect(page.locator(".shift dt a")).to_have_text(shifted)
    page.click(".shift >> text='bank'")
    first = compare(run.corpus, "decade", "bank")[-1]
    page.locator("svg a", has_text=f"1990: {first['synset']}").dispatch_event("click")
    expect(page.locator(".line")).to_have_count(min(first["count"], 100))
    expect(page.locator("[name=group]")).to_have_value("1990")


def test_a_gap_shows_its_example_and_its_word_says_that_it_is_one(pages, visit):
    gap = visit(pages / "explorer.html", "#gaps", 360).locator(".entry:visible").first
    expect(gap.locator("blockquote")).to_have_text("<i>Institutions</i> a.txt, line 3")
    expect(gap.locator("mark")).to_have_text("Institutions")
    expect(gap.locator(".chips a")).to_have_text(["loan", "cash"])
    gap.locator("dt a").first.click()
    expect(gap.page.locator("#word .alert")).to_contain_text("fit none of these senses")
    search(gap.page, "water", "water")  # listed, but unlikely
    expect(gap.page.locator("#word .alert")).to_have_count(0)


def test_the_explorer_works_without_a_glossary(run, visit, tmp_path):
    write_explorer(tmp_path / "e.html", run.corpus, Glossaries([]))
    page = visit(tmp_path / "e.html", "#glossary")
    expect(page.locator("section:visible")).to_contain_text("no definition was found")
    page.click("#word-tab")
    search(page, "bank", "bank")
