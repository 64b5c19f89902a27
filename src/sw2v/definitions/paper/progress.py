"""What a killed run of the paper's system needs in order to go on."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sw2v.definitions.bootstrap import Pick
from sw2v.io.atomic import write_text


@dataclass
class SavedPicks:
    """The fits are deterministic, so the picks are enough to rebuild the last model."""

    fingerprint: str
    history: Sequence[Sequence[Pick]] = field(default_factory=list)
    curves: list[list[list[Any]]] = field(default_factory=list)
    """The rows of each fit, the first being on the seeds alone."""

    @classmethod
    def resume(cls, path: Path, fingerprint: str) -> "SavedPicks":
        """The saved progress of this very run, or none."""
        saved = json.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
        if saved.get("fingerprint") != fingerprint:
            return cls(fingerprint)
        history = [[Pick(*pick) for pick in picks] for picks in saved["history"]]
        return cls(fingerprint, history, saved["curves"])

    def save(self, path: Path) -> None:
        write_text(path, json.dumps(vars(self)))
