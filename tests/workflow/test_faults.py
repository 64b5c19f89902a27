import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import sw2v
from sw2v.connect.links import Links
from sw2v.corpus.shard import Shard
from sw2v.network.graph import Network
from sw2v.training.checkpoint import Checkpoint


def assert_one_message(output, message):
    assert output.count(message) == 1, output
    assert "Traceback" not in output


def kill_while_writing(project, result, *args):
    paths = [str(Path(__file__).parent / "saboteur"), os.environ.get("PYTHONPATH")]
    env = {"KILL_AT": result.KIND, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    output = project.run("model", *args, succeeds=False, env=env, start_new_session=True)
    assert "Error" not in output
    return output


def test_a_run_killed_at_every_stage_resumes_to_the_same_bits(fresh, built_once):
    for result in (Network, Shard, Links, Checkpoint):
        kill_while_writing(fresh, result, "--nolock")  # only to spare four unlockings
    assert "Resuming from the checkpoint" in kill_while_writing(fresh, sw2v.Model)
    assert not fresh.model.exists()
    fresh.run("--unlock")
    assert "rule train" not in fresh.run("model")
    resumed, unbroken = sw2v.load(fresh.model), sw2v.load(built_once.model)
    assert np.array_equal(resumed.vectors, unbroken.vectors)
    assert list(fresh.folder.glob("results/**/.draft.*")) == []


def test_a_job_ends_when_snakemake_alone_is_killed(tmp_path):
    supervisor = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    code = "from sw2v.jobs import job\nwith job('log'): print(flush=True); input()"
    env = os.environ | {"SW2V_SUPERVISOR_PID": str(supervisor.pid)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        supervisor,
        subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, env=env, **pipes) as job,
    ):
        job.stdout.readline()
        assert job.poll() is None
        supervisor.kill()
        supervisor.wait()
        assert job.wait(timeout=60) == 1


def test_ctrl_c_gives_one_message(tmp_path):
    code = "from sw2v.jobs import job\nwith job('log'): raise KeyboardInterrupt"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 130
    assert_one_message(done.stderr, "Run the same command again")


def test_a_full_disk_gives_one_message_and_no_model(built):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    change = ["--config", "training={dimensions: 4096}"]
    output = built.run("model", *change, succeeds=False, preexec_fn=limit_files)
    assert_one_message(output, "Check the free space")
    assert list(built.folder.glob("results/tiny/work/trained/*")) == []
    assert sw2v.load(built.model)["bank"].shape == (16,)


def test_a_rerun_that_fails_or_is_killed_keeps_the_model_and_the_users_files(built):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    def dimensions():
        assert (built.model / "notes.txt").read_text() == "mine"
        return sw2v.load(built.model).dimensions

    (built.model / "notes.txt").write_text("mine")
    change = ["--config", "training={dimensions: 4096}"]
    built.run("results/tiny/work/trained/default", *change)
    output = built.run("model", *change, succeeds=False, preexec_fn=limit_files)
    assert_one_message(output, "Check the free space")
    assert dimensions() == 16
    assert "complete_default" in built.due("model", *change)
    kill_while_writing(built, sw2v.Model, *change, "--nolock")
    assert dimensions() == 16
    built.run("model", *change)
    assert dimensions() == 4096
    assert not built.due("model", *change)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("training={epoch: 3}", "Did you mean 'training.epochs'?"),
        ("corpus=nothing/*.txt", "matches no file"),
        ("lexicon=wordnte", "Did you mean 'wordnet'?"),
    ],
)
def test_a_bad_config_stops_before_any_work(fresh, setting, message):
    assert_one_message(fresh.run("model", "--config", setting, succeeds=False), message)
    assert not (fresh.folder / "results").exists()


def test_a_corpus_in_another_language_is_never_trained_on(built):
    (built.folder / "my texts/a {1}.txt").write_text("Die Kinder gingen gestern baden.\n" * 99)
    output = built.run("model", "--keep-going", succeeds=False)
    assert_one_message(output, "seems to be in another language")
    assert "rule train" not in output


def test_a_wrong_checksum_in_the_mirror_stops_the_run(built):
    mirror = built.folder / "mirror"
    (mirror / "corpora/text8").mkdir(parents=True)
    shutil.copy(built.folder / "network.tsv", mirror / "corpora/text8/text8.zip")
    env = {"SW2V_DATA": str(mirror)}
    output = built.run("model", "--config", "corpus=text8", succeeds=False, env=env)
    assert_one_message(output, "text8.zip is not the pinned file")
