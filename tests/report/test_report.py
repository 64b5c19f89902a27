import hashlib
from dataclasses import replace
from pathlib import Path

import lxml.html
import numpy as np
import pytest

from sw2v.config.settings import Settings
from sw2v.evaluate.metrics import Metric
from sw2v.report import scores
from sw2v.report.about import telling_senses
from sw2v.report.report import Run, write_report


@pytest.fixture
def report(tmp_path):
    def parse(run):
        write_report(tmp_path / "report.html", run)
        return lxml.html.fromstring((tmp_path / "report.html").read_text(encoding="utf-8"))

    return parse


def rows(page):
    return [[" ".join(cell.itertext()) for cell in row] for row in page.iter("tr")]


def test_a_full_run_has_every_section_and_the_right_figures(run, report, markup):
    page = report(run)
    sections = page.xpath("//h2/@id")
    assert sections == (
        "glance map data training scores study glossary bootstrap time provenance".split()  # noqa: SIM905
    )
    assert page.xpath("//main/nav/a/@href") == [f"#{section}" for section in sections]
    file = Path(run.corpus_files[0])
    content = file.read_bytes()
    for row in (
        ["Paragraphs", "701"],
        ["tokenise", "2", "3.8", "3.0", "410"],
        ["metrics", "1", "0.1", "", ""],
        [str(file), f"{len(content):,}", hashlib.sha256(content).hexdigest()],
        [markup, *6 * ["0.700 0.600 to 0.800 published 0.72", "0.500 0.400 to 0.600 covers 99.9%"]],
    ):
        assert row in rows(page)
    assert page.xpath("//li/text()[contains(., 'wic')]") == ["Left out <wic>."]
    assert "word=$x^$<b>" in page.xpath("//figure//text/text()")
    assert not page.xpath("//*[@src] | //a[contains(@href, '//')] | //link[@href != 'data:,']")


def test_a_bare_run_says_what_it_lacks(run, report):
    settings = run.settings.override({"language": "id"})
    page = report(Run(run.corpus, run.links, settings))
    assert page.xpath("//h2/@id") == ["map", "data", "training", "time", "provenance"]
    notes = " ".join(page.xpath("//ul[@id='left-out']/li/text()"))
    for lacking in "no scores", "English benchmarks", "no glossary", "“study”":
        assert lacking in notes


def test_the_model_s_notes_stand_first_and_once(run, report, monkeypatch):
    monkeypatch.setitem(run.corpus.model.info, "notes", ["Left out <wic>."])
    page = report(run)
    assert page.get_element_by_id("summary")[0].text == "Left out <wic>."
    assert not page.xpath("//*[@id='warnings']")  # The log has it too.


def test_many_inputs_are_summed_up_in_one_checksum(run, report, tmp_path):
    files = [tmp_path / f"{number}.txt" for number in range(60)]
    for file in files:
        file.write_text(file.name)
    page = report(replace(run, corpus_files=list(map(str, files)), bootstrap=None))
    digests = (
        hashlib.sha256(Path(file).read_bytes()).hexdigest()
        for file in (run.settings.lexicon, *files)
    )
    listing = "".join(f"{digest}\n" for digest in digests)
    assert hashlib.sha256(listing.encode()).hexdigest() in page.text_content()


METRICS = [
    Metric(system, "wsd", dataset, "f1", value, 1, value - 0.01, value + 0.01)
    for dataset in ("all", "all-test", "semeval2007")
    for system, value in {"random": 0.4, "first-sense": 0.65, "default": 0.7, "pagerank": 1}.items()
]


def test_the_summary_sets_each_whole_data_set_against_its_best_baseline():
    ((row,),) = scores.highlights(METRICS).values()
    assert (row.dataset, row.score.value, row.baseline.value) == ("ALL", 0.7, 0.65)


def test_the_verdict_follows_the_intervals():
    def scored(task, dataset, value):
        yield Metric("default", task, dataset, "f1", value, 1, value - 0.05, value + 0.05)
        yield Metric("random", task, dataset, "f1", 0.5, 1, 0.4, 0.6)

    results = {"wsd": [0.6, 0.52], "mcs": [0.52], "wic": [0.6, 0.4], "clustering": [0.4, 0.48]}
    metrics = [m for t, values in results.items() for v in values for m in scored(t, str(v), v)]
    assert scores.verdict(scores.highlights(metrics)) == {
        "better": ["choosing senses"],
        "level": ["naming a word's usual sense"],
        "mixed": ["comparing two uses of a word"],
        "worse": ["grouping senses"],
    }


def test_a_score_that_loses_is_not_bold_and_tuning_data_says_so(run, report):
    page = report(run)
    verdict = " ".join(page.get_element_by_id("verdict").text_content().split())
    assert "better than simple baselines at rating how alike words are" in verdict
    assert "worse than them at choosing senses. It was tuned on SemCor" in verdict
    bold = page.xpath("//table[@class='glance']//td[contains(@class, 'best')]/text()[1]")
    assert bold == ["0.512", "0.747"]
    assert page.xpath("//*[@class='caveat']/../text()") == ["SemCor"]


def test_telling_senses_are_those_that_general_text_seldom_means(wordnet_lexicon):
    counts = np.zeros(wordnet_lexicon.sense_count, int)
    for sense, count in {
        "mouse.n.04.mouse": 90, "mouse.n.01.mouse": 10,  # the device
        "star.n.01.star": 500,  # its usual sense
        "bug.n.02.bug": 3,  # too few
    }.items():  # fmt: skip
        counts[wordnet_lexicon.find_sense(sense)] = count
    (found,) = telling_senses(wordnet_lexicon, counts)
    assert (found.synset, found.mentions, found.share) == ("mouse.n.04", 90, 0.9)
    assert "rodents" in found.usual_gloss


def test_score_tables_leave_out_the_study_s_systems_and_mark_the_highest():
    (table,) = scores.task_tables(METRICS, Settings())
    assert table.columns[2:] == ["default", "first-sense", "random"]
    assert [row[0].text for row in table.rows] == ["ALL*", "ALL test", "semeval2007*"]
    assert scores.leaders(table, across=True) == {(0, 2), (1, 2), (2, 2)}
    assert scores.leaders(table, across=False) == set()
