import re
import tomllib
from importlib.metadata import packages_distributions

import grimp

from sw2v.bundle import ROOT


def normalised(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_what_is_imported_is_declared_and_nothing_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["study"]]
    modules = grimp.build_graph("sw2v", include_external_packages=True, cache_dir=None).modules
    providers = packages_distributions()
    imported = {normalised(providers[name][0]) for name in modules & providers.keys()}
    assert imported - {"sw2v"} == set(map(normalised, declared))
