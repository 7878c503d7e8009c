"""Measures and kills a process together with its descendants."""

from contextlib import suppress

import psutil


def family_of(process: psutil.Process) -> list[psutil.Process]:
    try:
        return [process, *process.children(recursive=True)]
    except psutil.NoSuchProcess:
        return []


def cpu_seconds(process: psutil.Process) -> float:
    """The CPU time of a process and its descendants, including those that have ended."""
    total = 0.0
    for member in family_of(process):
        with suppress(psutil.NoSuchProcess):
            total += sum(member.cpu_times()[:4])
    return total


def megabytes(process: psutil.Process) -> float:
    """The resident memory of a process and its descendants."""
    total = 0
    for member in family_of(process):
        with suppress(psutil.NoSuchProcess):
            total += member.memory_info().rss
    return total / 1e6


def kill_family(process: psutil.Process) -> None:
    """Send SIGKILL to a process and its descendants. It is frozen first, so it starts no more."""
    with suppress(psutil.NoSuchProcess):
        process.suspend()
    for member in reversed(family_of(process)):
        with suppress(psutil.NoSuchProcess):
            member.kill()
