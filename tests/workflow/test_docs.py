"""The manual's commands and examples, run page by page beside the starter's default run.

docs/development.md says what is done with each kind of block.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

import sw2v
from sw2v.bundle import ROOT
from sw2v.config.settings import Settings
from sw2v.evaluate.metrics import read_metrics
from sw2v.glossary.entries import read_glossary
from sw2v.workflow.plans import write_nltk_texts

PAGES = ["README.md", "config/README.md", "resources/README.md"]
PAGES += sorted(str(page.relative_to(ROOT)) for page in (ROOT / "docs").rglob("*.md"))
NOTES = """\
A river bank is the sloping land beside a body of water. We fished from the bank all day.

The bank raised its interest rate, and the school took out a loan to pay its teachers.

A word embedding is a vector that represents the meaning of a word. An ablation study is an
experiment that removes one part of a system to measure its effect.
"""
SHELL = """\
set -e
snakemake() { command snakemake --dry-run --quiet all --cores 2 "$@"; }
sw2v() { if [ "$1" = run ]; then shift; set -- run -n --quiet all --cores 2 "$@"; fi
         command sw2v "$@"; }
make() { command make --dry-run --directory "$ROOT" "$@"; }
"""
SET_UP = re.compile(r"(\S*/)?(git|pip|conda|mamba|micromamba|pytest|apt-get|cd|source|bash)\b")
SCRIPT = re.compile(r"(?<![\w/])(benchmarks|fitting|profiles|\.ci)/\S+\.(py|sh)\b")


def run(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "ROOT": str(ROOT)}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-4000:]
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    """A folder like a checkout after `make all`, and the command that made its results."""
    folder = tmp_path_factory.mktemp("example")
    write_nltk_texts(["abc"], folder)
    news = (folder / "abc.txt").read_text(encoding="utf-8").splitlines(keepends=True)
    (folder / "abc.txt").unlink()
    (folder / "my/texts").mkdir(parents=True)
    (folder / "my/texts/news.txt").write_text("".join(news[-30:]), encoding="utf-8")
    for notes in ("notes.txt", "my/texts/notes.txt"):
        (folder / notes).write_text(NOTES)
    for name in ("Snakefile", "workflow", "config", "profiles"):
        (folder / name).symlink_to(ROOT / name)
    # One core, so that every run gives the same vectors.
    command = ["snakemake", "--cores", "1", "all"]
    run(command, folder)
    return folder, command


def test_all_builds_everything_once(example):
    folder, command = example
    results = folder / "results/starter"
    assert "bank.n.01" in sw2v.load(results / "model")
    assert len(read_glossary(results / "glossary.tsv")) > 50
    assert "brown.txt" in (results / "report.html").read_text(encoding="utf-8")
    assert "Nothing to be done" in run(command, folder)


def test_the_starter_keeps_its_quality(example):
    metrics = read_metrics(example[0] / "results/starter/metrics.tsv")
    scores = {(m.system, m.task, m.dataset, m.metric): m.value for m in metrics}
    first_sense = scores["first-sense", "wsd", "semcor", "f1"]
    assert scores["default", "wsd", "semcor", "f1"] > first_sense - 0.01
    assert scores["default", "similarity", "simlex", "spearman"] > 0.54
    assert scores["default", "similarity", "ws353", "spearman"] > 0.60


def blocks(page):
    """Each fenced block's language and text, and the comment just before it."""
    tokens = MarkdownIt().parse((ROOT / page).read_text(encoding="utf-8"))
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "fence":
            comment = re.search(r"<!-- (.*?) -->\s*$", before.content if before else "")
            yield token.info.strip(), token.content, comment[1] if comment else ""


def runnable_commands(block):
    for command in re.findall(r"^\$ (.*)", block.replace("\\\n", " "), re.MULTILINE):
        if script := SCRIPT.search(command):
            source = (ROOT / script[0]).read_text(encoding="utf-8")
            words = shlex.split(command[script.end() :], comments=True)
            options = [word.partition("=")[0] for word in words if word.startswith("--")]
            assert script[2] == "sh" or all(o in source for o in options), command
        elif not SET_UP.match(command) and (
            "SW2V_DATA" in os.environ or "SW2V_DATA" not in command
        ):
            yield command.replace(".conda/bin/", "")


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_examples_run(page, example, tmp_path, monkeypatch):
    # Results are linked, since a model is large; no example that runs writes among them.
    ignored = shutil.ignore_patterns("results", ".snakemake")
    shutil.copytree(example[0], tmp_path, symlinks=True, ignore=ignored, dirs_exist_ok=True)
    (tmp_path / "results").mkdir()
    for name in ("starter", "wiki", "mine"):
        (tmp_path / "results" / name).symlink_to(example[0] / "results/starter")
    monkeypatch.chdir(tmp_path)
    namespace = {}
    for language, text, comment in blocks(page):
        if comment.startswith("file: "):
            path = Path(comment.removeprefix("file: "))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif comment == "not run":
            continue
        elif language == "console":
            run(["bash", "-xc", SHELL + "\n".join(runnable_commands(text))], tmp_path)
        elif language == "python":
            exec(compile(text, page, "exec"), namespace)
        elif language == "pycon":
            compare_session(text, page, namespace)
        elif language == "yaml":
            Settings.parse(yaml.safe_load(text))
        else:
            assert language not in ("sh", "bash", "shell"), "mark commands as `console`"


def compare_session(text, page, namespace):
    session = doctest.DocTestParser().get_doctest(text, namespace, page, page, 0)
    runner = doctest.DocTestRunner(
        verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    )
    differences = []
    runner.run(session, out=differences.append, clear_globs=False)
    assert not differences, "".join(differences)
    namespace |= session.globs


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_links_lead_to_files(page):
    tokens = MarkdownIt().enable("table").parse((ROOT / page).read_text(encoding="utf-8"))
    inline = [child for token in tokens for child in token.children or []]
    targets = [token.attrs.get("href") or token.attrs.get("src") or "" for token in inline]
    local = [target.partition("#")[0] for target in targets if ":" not in target]
    assert [target for target in local if not ((ROOT / page).parent / target).exists()] == []
