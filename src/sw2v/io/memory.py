"""Refusing work that the machine cannot hold."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from sw2v.errors import ConfigError

_MEMBERSHIPS = Path("/proc/self/cgroup")
_CGROUPS = Path("/sys/fs/cgroup")


def require_memory(needed: float, work: str, fix: str) -> None:
    """`needed` is an estimate in bytes, and `work` the subject of the message."""
    installed = psutil.virtual_memory().total
    allowed = min([installed, *_cgroup_limits()])
    if needed > 0.8 * allowed:
        whose = "machine's" if allowed == installed else "container's or job's"
        raise ConfigError(
            f"{work} needs about {needed / 1e9:.1f} GB, and the limit is 80% of this {whose} "
            f"{allowed / 1e9:.1f} GB. {fix}"
        )


def _cgroup_limits() -> Iterator[int]:
    """What Docker, Slurm or systemd allows. The limit of every group above ours holds too."""
    try:
        memberships = _MEMBERSHIPS.read_text().splitlines()
    except OSError:  # Only Linux has them.
        return
    for _, controllers, path in (line.split(":", 2) for line in memberships):
        if not controllers:  # version 2
            root, name = _CGROUPS, "memory.max"
        elif "memory" in controllers.split(","):
            root, name = _CGROUPS / "memory", "memory.limit_in_bytes"
        else:
            continue
        group = Path(path.lstrip("/"))
        for folder in (group, *group.parents):
            # A container sees only part of the tree, and a group without a limit says "max".
            with suppress(OSError, ValueError):
                yield int((root / folder / name).read_text())
