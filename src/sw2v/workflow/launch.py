"""`sw2v run`: the packaged workflow, from any folder."""

import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from sw2v.bundle import ROOT, SNAKEFILE
from sw2v.jobs import CONSOLE

_DOTTED = re.compile(r"(\w+(?:\.[\w-]+)+)=(.*)", re.DOTALL)


def run_workflow(args: Sequence[str]) -> int:
    """Run Snakemake on the packaged workflow with these arguments, and give its exit code."""
    from snakemake.cli import get_argument_parser
    from snakemake_interface_logger_plugins.registry import LoggerPluginRegistry

    from sw2v.workflow import console

    LoggerPluginRegistry().register_plugin("sw2v", console)
    arguments = snakemake_arguments(args)
    asked = get_argument_parser().parse_args(arguments)
    if "--verbose" in arguments:
        arguments.remove("--verbose")  # A second one reaches Snakemake, which then debugs.
    if asked.verbose or asked.dryrun or asked.logger or asked.quiet is not None:
        return _snakemake(arguments)
    os.environ[CONSOLE] = "1"
    status = _snakemake(["--logger", "sw2v", *arguments])
    if status == 0 and console.LogHandler.results:
        from sw2v.workflow.summary import closing_summary

        print(f"\n{closing_summary(console.LogHandler.results)}".rstrip(), file=sys.stderr)
    return status


def _snakemake(arguments: list[str]) -> int:
    from snakemake.cli import main

    try:
        main(arguments)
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
