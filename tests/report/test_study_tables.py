import pytest

from sw2v.config.settings import Settings
from sw2v.config.study_variants import BEST, LINKERS, trial
from sw2v.config.systems import Systems
from sw2v.errors import ConfigError
from sw2v.evaluate.metrics import Metric
from sw2v.report.study_tables import StudyTables
from sw2v.report.table import Cell, Table, as_markdown, read_tables, write_tables

COSTS = {linker: {"seconds": 1.5, "tokens": 100, "linked_tokens": 20} for linker in LINKERS}


def test_the_papers_systems_ignore_the_users_settings():
    changes = {
        "training": {"window": 2, "loss": "negative", "architecture": "skipgram", "rate": 1},
        "connect": {"delta": 5, "unit": "sentence"},
        "network": {"gloss_edges": "none"},
    }
    paper = Systems(Settings.parse(changes))[BEST]
    assert paper == Systems(Settings())[BEST]
    training = paper.training
    assert (training.input, training.output, training.units) == ("senses", "both", "senses")
    assert (training.loss, training.dimensions, training.window) == ("hierarchical", 300, 8)
    assert (paper.connect.delta, paper.connect.unit) == (100, "paragraph")
    assert not paper.completion.enabled and not paper.new_senses


def test_a_system_of_the_study_changes_the_papers_best():
    study = {"systems": {"strict-links": {"connect.delta": 50}}, "seeds": [7]}
    systems = Systems(Settings.parse({"study": study}))
    assert systems["strict-links"] == systems[BEST].override({"connect.delta": 50})
    assert systems[f"{BEST}.seed-7"] == systems[BEST].override({"seed": 7})
    with pytest.raises(ConfigError, match="already has a system called 'word2vec'"):
        Systems(Settings.parse({"study": {"systems": {"word2vec": {}}}}))


def test_each_linker_shows_its_best_configuration_beside_the_published_figure():
    settings = Settings.parse({"study.linker_configurations": ["words-both", "senses-both"]})
    scores = {"word2vec": 0.5, trial("shallow", "senses-both"): 0.4}
    scores |= {trial(linker, "words-both"): 0.3 for linker in LINKERS}
    metrics = [Metric(name, "similarity", "rg65", "spearman", v) for name, v in scores.items()]
    (table,) = (t for t in StudyTables(metrics, settings).all(COSTS, {}) if "Table 2" in t.title)
    assert [(row[1].text, row[-1].value, row[-1].published) for row in table.rows] == [
        ("senses-both", 0.4, 0.74),
        ("words-both", 0.3, 0.70),
        ("words-both", 0.3, 0.64),
    ]


def test_tables_are_saved_as_json_and_markdown(tmp_path):
    score = Cell("0.500", 0.5, 0.4, 0.6, 0.9, 0.72)
    tables = [Table("Title", "Note.", list("abcd"), [[Cell("x|y"), score, score, Cell("1", 1)]])]
    write_tables(tmp_path / "tables.json", tables)
    assert read_tables(tmp_path / "tables.json") == tables
    row = r"| x\|y | 0.500 [0.40, 0.60] *0.72* (90%) | 0.500 [0.40, 0.60] *0.72* | 1 |"
    assert as_markdown(tables).splitlines()[-1] == row
