"""How a run came about: its time and memory, warnings, software and inputs."""

import csv
import hashlib
import platform
from collections import defaultdict
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import yaml

from sw2v.config.settings import Settings
from sw2v.corpus.files import find_files
from sw2v.data.locate import resolve
from sw2v.jobs import read_log
from sw2v.report.page import clip
from sw2v.report.statistics import number
from sw2v.report.table import Cell, Table

_PACKAGES = ("sw2v", "snakemake", "numpy", "numba", "scipy", "nltk", "spacy")
_MOST_WARNINGS = 30
_MOST_FILES = 40


def timings_table(folder: Path) -> Table:
    """From Snakemake's benchmark files, which lie at `RULE.tsv` or under `RULE/`."""
    jobs: dict[str, list[dict[str, str]]] = defaultdict(list)
    for path in sorted(folder.rglob("*.tsv"), key=lambda path: path.stat().st_mtime):
        rule = path.relative_to(folder).parts[0].removesuffix(".tsv")
        jobs[rule] += list(csv.DictReader(path.read_text().splitlines(), delimiter="\t"))[:1]
    rows = []
    for rule, records in jobs.items():
        seconds, cpu, memory = (_column(records, name) for name in ("s", "cpu_time", "max_rss"))
        rows.append(
            [
                Cell(rule),
                number(len(records)),
                number(sum(seconds), ",.1f"),
                number(sum(cpu), ",.1f") if cpu else Cell(""),
                number(max(memory), ",.0f") if memory else Cell(""),
            ]
        )
    note = (
        "Summed over each rule's jobs, as they last ran. Snakemake samples CPU time and memory at "
        "intervals, so both may read low."
    )
    return Table("", note, ["Rule", "Jobs", "Seconds", "CPU seconds", "Peak MB"], rows)


def _column(records: Sequence[dict[str, str]], name: str) -> list[float]:
    """A job too short to sample has NA."""
    return [float(record[name]) for record in records if record.get(name, "")[:1].isdigit()]


def warnings(folder: Path, shown: Sequence[str]) -> list[str]:
    """The distinct warnings in the rules' logs, but for those that are `shown` already."""
    found = dict.fromkeys(
        clip(message)
        for path in sorted(folder.rglob("*.log"))
        for level, message in read_log(path)
        if level == "WARNING" and message not in shown
    )
    rest = len(found) - _MOST_WARNINGS
    return list(found)[:_MOST_WARNINGS] + ([f"{rest:,} more are in {folder}."] if rest > 0 else [])


def as_yaml(settings: Settings, changes_only: bool) -> str:
    values = settings.model_dump(mode="json", exclude_defaults=changes_only)
    return yaml.safe_dump(values, sort_keys=False, allow_unicode=True) if values else ""


def versions() -> dict[str, str]:
    system = {"Python": platform.python_version(), platform.system(): platform.machine()}
    return {package: version(package) for package in _PACKAGES} | system


def checksums_table(settings: Settings, corpus_files: Sequence[str]) -> Table:
    sources = filter(None, [settings.lexicon_name, settings.glossary, *settings.network.edges])
    files = [*find_files(map(resolve, sources)), *map(Path, corpus_files)]
    rows, listing = [], hashlib.sha256()
    for path in dict.fromkeys(files):
        if not path.is_file():
            rows.append([Cell(str(path)), Cell(""), Cell("no longer there")])
            continue
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        listing.update(f"{digest}\n".encode())
        rows.append([Cell(str(path)), number(path.stat().st_size), Cell(digest)])
    note = ""
    if len(rows) > _MOST_FILES:
        note = (
            f"The first {_MOST_FILES} of {len(rows):,} files. The SHA-256 of all their checksums, "
            f"one a line, is {listing.hexdigest()}."
        )
    return Table("Inputs", note, ["File", "Bytes", "SHA-256"], rows[:_MOST_FILES])
