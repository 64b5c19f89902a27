"""The whole study on a small corpus, through the workflow."""

import re
import subprocess
import sys

import pytest

from sw2v.bundle import ROOT, SNAKEFILE
from sw2v.evaluate.metrics import read_metrics
from sw2v.report.table import read_tables

OWN_DATA = """\
evaluation:
  vectors: {theirs: theirs.txt}
  sense_pairs: {mine: {tuning: senses.tsv, test: senses.tsv}}
"""


def snakemake(folder, *arguments):
    command = [sys.executable, "-m", "snakemake", "--snakefile", SNAKEFILE]
    config = ["--configfile", ROOT / "config/small-study.yaml", "own.yaml"]
    done = subprocess.run(
        [*command, *config, "--cores", "2", *arguments], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def due(folder, *arguments):
    """The log of each job that a run would execute, such as `complete/default`."""
    output = snakemake(folder, "--dry-run", *arguments)
    return set(re.findall(r"^ +log: \S+?/logs/(\S+)\.log", output, re.MULTILINE))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    (folder / "own.yaml").write_text(OWN_DATA)
    (folder / "theirs.txt").write_text("old 1 0\nnew 1 1\nsmart 0 1\nintelligent 0 2\n")
    (folder / "senses.tsv").write_text("water.n.01 river.n.01 1\nwater.n.01 year.n.01 0\n")
    snakemake(folder, "study")
    return folder


def test_every_table_is_filled(folder):
    tables = read_tables(folder / "results/small-study/study/tables.json")
    numbers = [table.title[6] for table in tables if table.title.startswith("Table")]
    assert (numbers, len(tables)) == (list("123456"), 9)
    for table in tables:
        assert all(row[-2].text for row in table.rows), table.title
    third = next(table for table in tables if table.title.startswith("Table 3"))
    assert [row[0].text for row in third.rows] == [
        *("word2vec", "retrofitted", "sensembed"),
        *("paper-senses-both", "paper-wordnet", "default", "theirs"),
    ]


def test_the_scores_that_need_no_training_are_sound(folder):
    metrics = read_metrics(folder / "results/small-study/metrics.tsv")
    semcor = {(m.system, m.metric): m.value for m in metrics if m.dataset == "semcor"}
    assert semcor["pagerank", "f1"] > semcor["random", "f1"] + 0.15
    strict, loose = (f"shallow.gloss-edges.paragraph.delta-{delta}" for delta in (50, 100))
    assert semcor[strict, "recall"] < semcor[loose, "recall"]
    assert semcor[loose, "precision"] > semcor["every-candidate", "precision"] + 0.05
    assert (
        semcor[loose.replace("gloss-edges", "relations-only"), "linked"] < semcor[loose, "linked"]
    )


def test_deleting_a_model_reruns_only_it_and_what_depends_on_it(folder):
    assert due(folder, "study") == set()
    never_run = due(folder, "report")
    model = folder / "results/small-study/models/paper-words-words"
    away = model.rename(folder / "away")
    try:
        again = due(folder, "report")
    finally:
        away.rename(model)
    rebuilt = {"complete/paper-words-words", "score_model/paper-words-words", "study_tables"}
    assert again == never_run | rebuilt | {"metrics"}
    assert not [job for job in again if job.startswith(("train/", "connect/", "word2vec/"))]


def test_one_line_adds_a_seed_or_a_delta(folder):
    stages, layers = ("train", "complete", "score_model"), ("words-words", "senses-both")
    seeded = {f"{stage}/paper-{name}.seed-2" for stage in stages for name in layers}
    jobs = due(folder, "study", "--config", "study={seeds: [2], deltas: [75]}")
    assert jobs == seeded | {"score_links", "study_tables", "metrics"}
