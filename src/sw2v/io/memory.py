"""Refusing work that the machine cannot hold."""

import psutil

from sw2v.errors import ConfigError


def require_memory(needed: float, work: str, fix: str) -> None:
    """`needed` is an estimate in bytes, and `work` the subject of the message."""
    installed = psutil.virtual_memory().total
    if needed > 0.8 * installed:
        raise ConfigError(
            f"{work} needs about {needed / 1e9:.1f} GB, and the limit is 80% of this machine's "
            f"{installed / 1e9:.1f} GB. {fix}"
        )
