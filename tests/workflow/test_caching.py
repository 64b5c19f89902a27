import os
import re
import shutil

import numpy as np
import pytest
import yaml

import sw2v
from sw2v.bundle import PACKAGE, ROOT
from sw2v.data.catalogue import catalogue
from tests.definitions.conftest import made_up_examples

AFTER_TRAINING = {"train", "complete_default", "model"}
TARGETS = ["all", "model", "evaluate", "glossary", "study", "bootstrap", "report"]


def test_a_second_run_does_nothing(built_once):
    assert "Nothing to be done" in built_once.run("model", "--config", "evaluation={resamples: 1}")


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        ("training={window: 2}", AFTER_TRAINING),
        ("connect={delta: 7}", {"connect", *AFTER_TRAINING}),
    ],
)
def test_a_setting_redoes_only_what_depends_on_it(built_once, change, rules):
    assert built_once.due("model", "--config", change) == rules


@pytest.mark.parametrize("name", ["added.txt", "a {1}.txt"])
def test_a_new_or_replaced_text_is_read_even_if_its_date_is_old(built, name):
    file = built.folder / "my texts" / name
    file.write_text("More about the river bank.\n")
    os.utime(file, (1, 1))
    assert built.due("model") == {"tokenise", "check_language", "connect", *AFTER_TRAINING}


def test_a_lexicon_replaced_by_an_older_file_is_read(built):
    file = built.folder / "network.tsv"
    file.write_text(file.read_text().replace("frozen water", "frozen river"))
    os.utime(file, (1, 1))
    assert "compile_lexicon" in built.due("model")


@pytest.mark.parametrize(
    ("module", "rules"),
    [
        ("training/huffman.py", AFTER_TRAINING),
        ("network/gloss_kernels.py", {"build_network", "connect", *AFTER_TRAINING}),
        ("report/charts.py", set()),
    ],
)
def test_a_code_edit_redoes_what_uses_it(built_once, tmp_path, module, rules):
    edited = tmp_path / "src/sw2v"
    shutil.copytree(PACKAGE, edited, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("workflow", "resources"):
        (tmp_path / name).symlink_to(ROOT / name)
    with (edited / module).open("a") as file:
        file.write("# edited\n")
    assert built_once.due("model", env={"PYTHONPATH": str(edited.parent)}) == rules


def test_the_python_call_gives_the_workflows_vectors_with_new_senses(fresh, monkeypatch):
    """The corpus is the whole folder, which holds the settings' files and the run's results."""
    defined = "A weir gate is a barrier that holds back the water of a river.\n"
    used = "The weir gate stands in the river, beside the shore and the sluice.\n" * 30
    (fresh.folder / "my texts/weirs.txt").write_text(defined + used)
    (fresh.folder / "own.csv").write_text("term,definition\nsluice,a stream of river water\n")
    seeds = (f"{e.text}\t{int(e.is_definition)}\n" for e in made_up_examples(120, 1))
    (fresh.folder / "seeds.tsv").write_text("sentence\tlabel\n" + "".join(seeds))
    config = yaml.safe_load((fresh.folder / "tiny.yaml").read_text()) | {
        "corpus": ".",
        "new_senses": True,
        "glossary": "own.csv",
        "seed": 5,
        "connect": {"unit": "sentence"},
        "completion": {"examples": False},
        "definitions": {"seeds": "seeds.tsv"},
    }
    (fresh.folder / "tiny.yaml").write_text(yaml.safe_dump(config))
    fresh.run("model")
    assert "Nothing to be done" in fresh.run("model")
    (fresh.folder / "tiny.yaml").unlink()
    monkeypatch.chdir(fresh.folder)
    model, from_workflow = sw2v.train(threads=1, **config), sw2v.load(fresh.model)
    assert "sluice.n.01" in model and "weir_gate.n.01" in model
    assert "hypernym" not in model
    assert np.array_equal(model.vectors, from_workflow.vectors)
    assert model.info == from_workflow.info


def test_a_variant_gets_its_own_extractor_and_glossary(fresh):
    variant = "systems={mine: {definitions: {seeds: wcl}}}"
    plan = fresh.run("-n", "results/tiny/models/mine", "--config", "new_senses=true", variant)
    assert "work/extractor/mine" in plan and "work/glossary/mine.tsv" in plan


@pytest.mark.parametrize("in_file", [False, True])
def test_names_that_look_like_numbers_stay_as_written(fresh, in_file):
    for name in ("01", "1"):
        (fresh.folder / name).mkdir()
    (fresh.folder / "01/a.txt").write_text("The river bank.")
    (fresh.folder / "more.yaml").write_text("name: 007\ncorpus: [01]\nseed: 010")
    given = ["--configfile", "more.yaml"] if in_file else ["--config", "name=007", "corpus=01"]
    assert "results/007/model" in fresh.run("-n", "model", *given)


def without_data(project):
    nowhere = str(project.folder / "nothing")
    return dict.fromkeys(["SW2V_DATA", "SW2V_CACHE", "NLTK_DATA", "HOME"], nowhere)


def test_the_starter_needs_only_nltks_data(fresh):
    starter = ["--configfile", str(ROOT / "config/config.yaml")]
    output = fresh.run("-n", "all", *starter, env=without_data(fresh))
    downloads = set(re.findall(r"output: \S+/downloads/(\S+)", output))
    assert downloads == {name for name, entry in catalogue().items() if entry.nltk}


@pytest.mark.parametrize("config", ["config.yaml", "paper.yaml"])
def test_every_target_is_planned_before_anything_is_downloaded(fresh, config):
    env = without_data(fresh)
    due = fresh.due(*TARGETS, "--configfile", str(ROOT / "config" / config), env=env)
    assert due >= {"download", *TARGETS}
    assert not (fresh.folder / "nothing/nltk_data").exists()


def test_another_language_leaves_the_english_steps_out_and_says_so(fresh):
    output = fresh.run("all", "--config", "language=de", "new_senses=true")
    assert "English benchmarks are left out" in output
    assert "English benchmarks are left out" in (fresh.model.parent / "report.html").read_text()
    assert not (fresh.model.parent / "extractor").exists()
    assert "bank.n.02" in sw2v.load(fresh.model)
