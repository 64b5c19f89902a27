"""`sw2v run`: the packaged workflow, from any folder."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from sw2v.bundle import ROOT, SNAKEFILE

_DOTTED = re.compile(r"(\w+(?:\.[\w-]+)+)=(.*)", re.DOTALL)


def run_workflow(args: Sequence[str]) -> int:
    """Run Snakemake on the packaged workflow with these arguments, and give its exit code."""
    from snakemake.cli import main

    try:
        main(snakemake_arguments(args))
    except SystemExit as stop:
        if isinstance(stop.code, str):
            raise
        return stop.code or 0
    return 0


def snakemake_arguments(args: Sequence[str]) -> list[str]:
    """Allow dotted `--config` keys, and the packaged configs and profiles by their usual paths."""
    result, option = ["--snakefile", str(SNAKEFILE)], ""
    for arg in args:
        if arg.startswith("-"):
            option = arg
        elif option in ("--config", "-C") and (dotted := _DOTTED.fullmatch(arg)):
            arg = _nest(*dotted.groups())
        elif option in ("--configfile", "--configfiles", "--profile") and not Path(arg).exists():
            arg = str(ROOT / arg) if (ROOT / arg).exists() else arg
        result.append(arg)
    return result


def _nest(key: str, value: str) -> str:
    """Snakemake refuses `training.epochs=3`, and reads `training={epochs: 3}` as YAML."""
    section, *inner = key.split(".")
    if not value.startswith(("[", "{")):
        value = json.dumps(value, ensure_ascii=False)
    for name in reversed(inner):
        value = f"{{{name}: {value}}}"
    return f"{section}={value}"
