import hashlib
from dataclasses import replace
from pathlib import Path

import lxml.html
import pytest

from sw2v.config.settings import Settings
from sw2v.evaluate.metrics import Metric
from sw2v.report import scores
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
        "summary map data training scores study glossary bootstrap time provenance".split()  # noqa: SIM905
    )
    assert page.xpath("//nav/a/@href") == [f"#{section}" for section in sections[1:]]
    file = Path(run.corpus_files[0])
    content = file.read_bytes()
    for row in (
        ["Paragraphs", "601"],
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
    page = report(Run(run.model, run.shards, run.links, settings))
    assert page.xpath("//h2/@id") == ["summary", "map", "data", "training", "provenance"]
    notes = " ".join(page.xpath("//h3[.='Left out']/following-sibling::ul[1]/li/text()"))
    for lacking in "no scores", "English benchmarks", "no glossary", "“study”":
        assert lacking in notes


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


def test_score_tables_leave_out_the_study_s_systems_and_mark_the_highest():
    (table,) = scores.task_tables(METRICS, Settings())
    assert table.columns[2:] == ["default", "first-sense", "random"]
    assert [row[0].text for row in table.rows] == ["ALL", "ALL test", "semeval2007"]
    assert scores.leaders(table, across=True) == {(0, 2), (1, 2), (2, 2)}
    assert scores.leaders(table, across=False) == set()
