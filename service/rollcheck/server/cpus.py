"""Chooses the number of workers from the container's CPU limit, not from the node's cores."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MAX_WITHOUT_LIMIT = 8  # Each worker needs memory, and a large node is usually shared.


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return workers_for(cores or 1, Path("/"))


def workers_for(cores: int, root: Path) -> int:
    """The number of workers, given the cores and the root of the file system."""
    return min(cores, math.ceil(min(_limits(root), default=MAX_WITHOUT_LIMIT)))


def _limits(root: Path) -> Iterator[float]:
    """The CPU quota of this process's cgroup and of each one above it, under v1 or v2."""
    membership = root / "proc/self/cgroup"
    for line in membership.read_text().splitlines() if membership.exists() else ():
        _, controllers, path = line.split(":", 2)
        if not controllers:
            mount, files = "sys/fs/cgroup", ["cpu.max"]
        elif "cpu" in controllers.split(","):
            mount, files = "sys/fs/cgroup/cpu", ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        else:
            continue
        own = Path(path.lstrip("/"))
        for group in (own, *own.parents):
            with suppress(OSError):  # A container sees only its own group, at the mount's top.
                text = " ".join((root / mount / group / name).read_text() for name in files)
                quota, period = text.split()
                if quota not in ("max", "-1"):
                    yield int(quota) / int(period)
