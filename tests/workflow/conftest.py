"""A tiny project on which the real workflow runs."""

import os
import random
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from sw2v.bundle import SNAKEFILE

TOPICS = [
    "bank river shore water fish land stream shoal ice cold",
    "bank money loan deposit cash institution interest rate school teacher",
]


def tiny_text(seed, paragraphs=300):
    rng = random.Random(seed)
    lines = (rng.choices(rng.choice(TOPICS).split(), k=12) for _ in range(paragraphs))
    return "".join(f"The {' and '.join(words)}.\n" for words in lines)


@dataclass
class Project:
    folder: Path

    def command(self, *args):
        snakemake = [sys.executable, "-m", "snakemake", "--snakefile", str(SNAKEFILE)]
        return [*snakemake, "--configfile", "tiny.yaml", "--cores", "1", *args]

    def run(self, *args, succeeds=True, env=None, **options):
        """Snakemake's output."""
        done = subprocess.run(
            self.command(*args),
            cwd=self.folder,
            env=os.environ | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )
        assert (done.returncode == 0) == succeeds, done.stdout
        return done.stdout

    def due(self, *args, **options):
        """The rules that a run would execute."""
        return set(re.findall(r"^(?:local)?rule (\w+):", self.run("-n", *args, **options), re.M))

    @property
    def model(self):
        return self.folder / "results/tiny/model"


def new_project(folder, lexicon):
    (folder / "my texts").mkdir()
    (folder / "my texts/a {1}.txt").write_text(tiny_text(0))
    shutil.copy(lexicon, folder / "network.tsv")
    config = {
        "name": "tiny",
        "corpus": "my texts",
        "lexicon": "network.tsv",
        "background": "none",
        "new_senses": False,
        "training": {"dimensions": 16, "epochs": 2, "sample": 0},
    }
    (folder / "tiny.yaml").write_text(yaml.safe_dump(config))
    return Project(folder)


@pytest.fixture
def fresh(tmp_path, tiny_lexicon_file):
    return new_project(tmp_path, tiny_lexicon_file)


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, tiny_lexicon_file):
    project = new_project(tmp_path_factory.mktemp("built"), tiny_lexicon_file)
    project.run("model")
    return project


@pytest.fixture
def built(built_once, tmp_path):
    """A private copy of a project whose model is built."""
    return Project(shutil.copytree(built_once.folder, tmp_path / "project"))
