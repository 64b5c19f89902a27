"""The frame around each workflow script: its log file, and one message for a user's error."""

import gc
import logging
import os
import re
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sw2v.errors import Sw2vError

_SUPERVISOR = "SW2V_SUPERVISOR_PID"
CONSOLE = "SW2V_CONSOLE"
"""Set while `sw2v run` shows the progress, so that jobs print only their errors."""
_LOGGED = re.compile(r"^[\d-]+ [\d:,]+ ([A-Z]+) (.+)", re.MULTILINE)


def supervise_jobs() -> None:
    """Make the jobs that this process starts end with it.

    After `kill -9` they would run on, and write the same files as the run that resumes.
    """
    os.environ[_SUPERVISOR] = str(os.getpid())


def collect_seldom_in_jobs() -> None:
    """Importing numba sets off so many collections that they take a third of a job's start-up."""
    if _SUPERVISOR in os.environ:
        gc.set_threshold(200_000)


def _end_with(pid: int) -> None:
    try:
        while True:
            os.kill(pid, 0)
            time.sleep(0.5)
    except ProcessLookupError:
        os._exit(1)


@contextmanager
def job(log: str) -> Iterator[None]:
    """Send the package's log to the terminal and to the file `log`."""
    if pid := os.environ.get(_SUPERVISOR):
        threading.Thread(target=_end_with, args=[int(pid)], daemon=True).start()
    terminal = logging.StreamHandler()
    label = "/".join(Path(log).with_suffix("").parts).rpartition("logs/")[2].replace("%", "%%")
    prefix = f"[{label}] "
    if CONSOLE in os.environ:
        terminal.setLevel(logging.ERROR)
        prefix = "\r\x1b[K" if sys.stderr.isatty() else ""  # over the progress bar
    terminal.setFormatter(logging.Formatter(f"{prefix}%(message)s"))
    terminal.addFilter(lambda record: not record.exc_info)  # Python prints the traceback itself.
    file = logging.FileHandler(log, mode="w", encoding="utf-8")
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    logger = logging.getLogger("sw2v")
    logger.setLevel(logging.INFO)
    logger.handlers = [terminal, file]
    # A full disk must not bury its own message under the log's tracebacks.
    logging.raiseExceptions = False
    try:
        yield
    except Sw2vError as error:
        logger.error("Error: %s", error)
        sys.exit(1)
    except KeyboardInterrupt:
        logger.error("Interrupted. Run the same command again to go on.")
        sys.exit(130)
    except Exception:
        logger.exception("Unexpected failure")
        raise
    gc.freeze()  # The script ends here, and need not search its modules for garbage first.


def read_log(log: Path) -> list[tuple[str, str]]:
    """The level and first line of each message that a job has logged so far."""
    try:
        return _LOGGED.findall(log.read_text(encoding="utf-8", errors="replace"))
    except FileNotFoundError:
        return []
