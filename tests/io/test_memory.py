import pytest

from sw2v.errors import ConfigError
from sw2v.io import memory

LIMIT = "500000000\n"


@pytest.fixture
def cgroups(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "_MEMBERSHIPS", tmp_path / "memberships", raising=False)
    monkeypatch.setattr(memory, "_CGROUPS", tmp_path, raising=False)
    return tmp_path


@pytest.mark.parametrize(
    ("memberships", "files"),
    [
        ("0::/", {"memory.max": LIMIT}),
        ("0::/job/step", {"job/memory.max": LIMIT, "job/step/memory.max": "max\n"}),
        ("5:cpu:/x\n4:memory:/docker/1\n0::/", {"memory/memory.limit_in_bytes": LIMIT}),
        (
            "4:memory:/job",
            {"memory/memory.limit_in_bytes": f"{2**63}", "memory/job/memory.limit_in_bytes": LIMIT},
        ),
    ],
    ids=["container", "job", "container, version 1", "job, version 1"],
)
def test_a_cgroups_limit_counts(cgroups, memberships, files):
    for name, text in (files | {"memberships": memberships}).items():
        (cgroups / name).parent.mkdir(parents=True, exist_ok=True)
        (cgroups / name).write_text(text)
    memory.require_memory(3.9e8, "It", "")
    with pytest.raises(ConfigError, match=r"80% of this container's or job's 0\.5 GB"):
        memory.require_memory(4.1e8, "It", "")


def test_without_cgroups_the_machines_memory_counts(cgroups):
    with pytest.raises(ConfigError, match="80% of this machine's"):
        memory.require_memory(1e18, "It", "")
