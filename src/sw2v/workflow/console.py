"""A logger plugin for Snakemake that shows a line for each stage, the warnings and the errors."""

import logging
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, ProgressColumn, Task
from rich.text import Text
from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from sw2v.io.terminal import plain
from sw2v.jobs import read_log

# Of a failed job, these only repeat what its own log says better.
_ABOUT_A_FAILED_JOB = ("Restored previous", "At least one job", "Exiting because", "Shutting down")


@dataclass
class _Job:
    rule: str
    log: Path
    started: float = field(default_factory=time.monotonic)

    def said(self, level: str) -> list[str]:
        return [message for at, message in read_log(self.log) if at == level]


class _Running(ProgressColumn):
    """The oldest running job's rule and latest words, read whenever the bar is drawn."""

    def render(self, task: Task) -> Text:
        jobs = list(task.fields["jobs"].values())
        latest = plain("".join(jobs[0].said("INFO")[-1:])) if jobs else ""
        rules = ", ".join(dict.fromkeys(job.rule for job in reversed(jobs)))
        return Text(f"{rules}: {latest}".removesuffix(": "), no_wrap=True, overflow="ellipsis")


class LogHandler(LogHandlerBase):
    writes_to_stream = has_filter = has_formatter = True
    writes_to_file = needs_rulegraph = False

    results: ClassVar[Path | None] = None
    """The run's folder, once the Snakefile has named it."""

    def __post_init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._jobs: dict[int, _Job] = {}
        self._bar = Progress(
            BarColumn(20),
            MofNCompleteColumn(),
            _Running(),
            console=self._console,
            transient=True,
            refresh_per_second=2,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("", jobs=self._jobs)
        self._left: Counter[str] = Counter()
        self._began: dict[str, float] = {}
        self._shown: set[str] = set()
        self._held: list[str] | None = []
        """Snakemake's words before it starts on jobs. They are all that `--unlock` says."""
        self._failed = False

    def emit(self, record: logging.LogRecord) -> None:
        facts: dict[str, Any] = vars(record)
        match facts.get("event"):
            case LogEvent.WORKFLOW_STARTED:
                self._held = None
            case LogEvent.RUN_INFO if "stats" in facts:
                self._left = Counter(facts["stats"])
                self._bar.update(self._task, total=self._left["total"])
                self._bar.start()
            case LogEvent.JOB_INFO if facts["log"]:
                job = _Job(facts["rule_name"], Path(facts["log"][0]).absolute())
                self._jobs[facts["jobid"]] = job
                self._began.setdefault(job.rule, job.started)
            case LogEvent.JOB_FINISHED:
                self._bar.advance(self._task)
                self._finish(facts["job_id"])
            case LogEvent.JOB_ERROR:
                self._fail(facts["jobid"])
            case _ if "results" in facts:
                LogHandler.results = Path(facts["results"]).absolute()
            case _:
                self._pass_on(record)

    def _finish(self, number: int) -> None:
        if (job := self._jobs.pop(number, None)) is None:
            return
        self._left[job.rule] -= 1
        if self._left[job.rule] <= 0:
            seconds = time.monotonic() - self._began[job.rule]
            self._console.print(f"{seconds:6.1f} s  {job.rule}")
        for warning in job.said("WARNING"):
            self._once(f"Warning: {warning}", "yellow")

    def _fail(self, number: int) -> None:
        self._failed = True
        if job := self._jobs.pop(number, None):
            self._once(f"{job.rule} failed. Its log is {job.log}; --verbose shows more.", "red")

    def _pass_on(self, record: logging.LogRecord) -> None:
        message = record.getMessage().strip()
        if record.levelno < logging.WARNING:
            if message.startswith("Nothing to be done"):
                self._console.print("Nothing to be done: the results are up to date.")
            elif self._held is not None and not message.startswith("Config file"):
                self._held.append(message)
        elif not (
            self._failed
            or "CalledProcessError" in message
            or message.startswith(_ABOUT_A_FAILED_JOB)
        ):
            self._once(message, "yellow" if record.levelno == logging.WARNING else "red")

    def _once(self, message: str, style: str) -> None:
        if message not in self._shown:
            self._shown.add(message)
            self._console.print("\n".join(map(plain, message.split("\n"))), style=style)

    def close(self) -> None:
        if not self._bar.disable:
            self._bar.stop()
        if self._held is not None:
            LogHandler.results = None  # No jobs were asked for, so there is nothing to sum up.
            while self._held:
                self._console.print(self._held.pop(0))
        super().close()
