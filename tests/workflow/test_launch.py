import re
import shlex
import subprocess
import sys

import pytest
from snakemake.cli import parse_config

import sw2v
from sw2v.bundle import ROOT
from sw2v.config.settings import Settings
from sw2v.workflow.launch import snakemake_arguments


def test_dotted_keys_reach_the_settings_through_snakemakes_parser():
    pairs = [
        "training.epochs=3",
        "training.window=2",
        "text.field=a: b, c",
        "definitions.seeds=[wcl, deft]",
        "corpus=a.b=c.txt",
    ]
    arguments = snakemake_arguments(["all", "--config", *pairs])
    settings = Settings.parse(parse_config(arguments[-len(pairs) :]))
    assert (settings.training.epochs, settings.training.window) == (3, 2)
    assert settings.text.field == "a: b, c"
    assert settings.definitions.seeds == ["wcl", "deft"]
    assert settings.corpus == ["a.b=c.txt"]


def test_a_packaged_config_stands_in_for_a_missing_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = ["--configfile", "config/paper.yaml"]
    assert snakemake_arguments(arguments)[-1] == str(ROOT / "config/paper.yaml")
    (tmp_path / "config").mkdir()
    (tmp_path / "config/paper.yaml").touch()
    assert snakemake_arguments(arguments)[-1] == "config/paper.yaml"


def sw2v_run(project, *args):
    command = [sys.executable, "-c", "from sw2v.cli import main; main()", "run", *args]
    command += ["--configfile", "tiny.yaml", "--cores", "1"]
    done = subprocess.run(command, cwd=project.folder, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_a_run_shows_a_line_a_stage_its_warnings_and_what_to_try(built):
    status, output = sw2v_run(built, "model", "--config", "training.window=2", "glossary=tiny.yaml")
    assert status == 0
    assert re.findall(r" s  (\w+)", output) == ["train", "complete_default"]
    assert output.count("adds no senses") == 1
    assert "jobid" not in output and "Epoch" not in output
    command = shlex.split(output.splitlines()[-1])
    assert command[:2] == ["sw2v", "senses"]
    assert sw2v.load(built.folder / command[-1]).senses(command[2])


def test_a_run_with_nothing_to_do_still_sums_up(built_once):
    status, output = sw2v_run(built_once, "model")
    assert status == 0 and "Nothing to be done" in output and "senses learned" in output


def test_a_failed_run_gives_the_jobs_message_once(built):
    (built.folder / "my texts/a {1}.txt").write_text("Die Kinder gingen gestern baden.\n" * 99)
    status, output = sw2v_run(built, "model")
    assert status == 1 and output.count("seems to be in another language") == 1
    assert "check_language failed" in output
    assert "Traceback" not in output and "Error in rule" not in output and "Try:" not in output


@pytest.mark.parametrize(
    ("option", "said"), [("--verbose", "rule complete_default"), ("--unlock", "Unlock")]
)
def test_snakemakes_own_output_is_there_when_asked_for(built, option, said):
    assert said in sw2v_run(built, "results/tiny/model", "--force", option)[1]
