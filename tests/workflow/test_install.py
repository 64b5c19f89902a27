"""The package as users get it: a wheel, a read-only install, a Snakemake module."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

import sw2v
from sw2v.bundle import PACKAGE, ROOT

PROBE = """\
from numba import njit

@njit(cache=True)
def probe():
    return 1
"""
MODULE = """\
from sw2v.bundle import SNAKEFILE

module sw2v:
    snakefile: str(SNAKEFILE)
    config: config

use rule * from sw2v as sw2v_*

rule mine:
    input: rules.sw2v_model.input
    output: "mine.txt"
    shell: "ls {input} > {output}"
"""


def python(*args, cwd, env=None, prefix=()):
    command = [*prefix, sys.executable, *args]
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder into which the wheel is unpacked."""
    folder = tmp_path_factory.mktemp("site")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def test_the_wheel_holds_the_package_and_plans_every_target(site, fresh):
    assert files_in(PACKAGE) <= files_in(site / "sw2v")
    assert files_in(ROOT / "workflow") == files_in(site / "sw2v/bundled/workflow")
    code = "import sw2v.cli; print(sw2v.__file__); sw2v.cli.main()"
    arguments = ["run", "-n", "all", "study", "bootstrap", "--configfile", "config/paper.yaml"]
    output = python("-c", code, *arguments, cwd=fresh.folder, env={"PYTHONPATH": str(site)})
    assert output.startswith(str(site))
    assert "rule report_page:" in output


@pytest.mark.parametrize("writable_home", [True, False])
def test_kernels_are_cached_in_a_read_only_install(site, tmp_path, writable_home):
    as_user = []
    if os.geteuid() == 0:  # Root writes anywhere, unless it gives that up.
        as_user = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
        if not shutil.which("setpriv") or subprocess.run([*as_user, "true"]).returncode:
            pytest.skip("root cannot be kept from writing here")
    package = tmp_path / "site/sw2v"
    shutil.copytree(site / "sw2v", package, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "probe.py").write_text(PROBE)
    package.chmod(0o555)
    (tmp_path / "home").mkdir(0o755 if writable_home else 0o555)
    env = {"PYTHONPATH": str(package.parent), "HOME": str(tmp_path / "home")}
    env |= {"XDG_CACHE_HOME": f"{tmp_path}/home/.cache", "NUMBA_CACHE_DIR": ""}
    env |= {"TMPDIR": str(tmp_path)}
    code = "import numba; from sw2v.probe import probe; probe(); print(len(probe.stats.cache_hits))"
    hits = [python("-c", code, cwd=tmp_path, env=env, prefix=as_user) for _ in range(2)]
    assert hits == ["0\n", "1\n"]
    (index,) = tmp_path.rglob("*.nbi")
    assert index.relative_to(tmp_path).parts[0].startswith("home" if writable_home else "sw2v-")
    package.chmod(0o755)


def test_another_snakefile_imports_the_workflow(fresh):
    (fresh.folder / "Snakefile").write_text(MODULE)
    python("-m", "snakemake", "-c1", "mine", "--configfile", "tiny.yaml", cwd=fresh.folder)
    assert "manifest.json" in (fresh.folder / "mine.txt").read_text()
    assert sw2v.load(fresh.model)["bank"].shape == (16,)
