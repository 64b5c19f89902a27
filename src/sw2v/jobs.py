"""The frame around each workflow script: its log file, and one message for a user's error."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sw2v.errors import Sw2vError


@contextmanager
def job(log: str) -> Iterator[None]:
    """Send the package's log to the terminal and to the file `log`."""
    terminal = logging.StreamHandler()
    label = "/".join(Path(log).with_suffix("").parts).rpartition("logs/")[2].replace("%", "%%")
    terminal.setFormatter(logging.Formatter(f"[{label}] %(message)s"))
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
    except Exception:
        logger.exception("Unexpected failure")
        raise
