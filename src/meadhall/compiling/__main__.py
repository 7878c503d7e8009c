"""The process that compiles: for `job.Compilation` into the cache, or for setup.py into a wheel."""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from meadhall._native import cache_folder, groups, mark_used
from meadhall._on_demand import require
from meadhall.kernel.errors import InputError

_UNUSED_DAYS = 30


def fill_cache(report: Callable[[float, str], None]) -> None:
    """Build the groups that the cache lacks. `report` gets the share done, and what is going on."""
    report(0, "Getting the compiler")
    require("mypyc")
    from filelock import FileLock

    from meadhall.compiling.libraries import build_missing

    root = cache_folder()
    assert root is not None
    root.mkdir(parents=True, exist_ok=True)
    lock = FileLock(root / "lock")
    try:
        held = lock.acquire(blocking=False)
    except TimeoutError:
        report(0, "Waiting for another command that is compiling")
        held = lock.acquire()
    with held:
        work = root / "work"
        shutil.rmtree(work, ignore_errors=True)  # What a stopped run left.
        work.mkdir()
        os.environ["TMPDIR"] = str(work)
        try:
            build_missing(root, work, report)
        finally:
            shutil.rmtree(work, ignore_errors=True)
        delete_unused(root)


def bundle(root: Path) -> None:
    """Build every group into a folder of a wheel."""
    from meadhall.compiling.libraries import build_missing

    shutil.rmtree(root, ignore_errors=True)  # What an earlier build left.
    root.mkdir(parents=True)
    with tempfile.TemporaryDirectory(dir=root) as work:
        build_missing(root, Path(work), lambda _, doing: print(doing, flush=True))


def delete_unused(root: Path) -> None:
    """Delete the groups that have long not been loaded, those of other interpreters included."""
    # This build may have reused old groups, which were not loaded while another was missing.
    mark_used(root, groups())
    for folder in root.parent.glob("*/*-*"):
        if time.time() - folder.stat().st_mtime > _UNUSED_DAYS * 86_400:
            shutil.rmtree(folder, ignore_errors=True)


def _end_with_parent() -> None:
    """End this process and its compilers once the parent's pipe closes, as it does on any exit."""
    os.read(sys.stdin.fileno(), 1)
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(os.getpid())])
    else:
        os.killpg(os.getpid(), signal.SIGKILL)


def _work_for_parent(low_priority: bool) -> None:
    if low_priority and sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # The compilers write to both streams, so reports go by a copy that they do not inherit.
    reports = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    fill_cache(lambda share, doing: print(json.dumps([share, doing]), file=reports))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--bundle", type=Path)
    parser.add_argument("--low-priority", action="store_true")
    arguments = parser.parse_args()
    try:
        if arguments.bundle:
            bundle(arguments.bundle)
        else:
            _work_for_parent(arguments.low_priority)
    except (InputError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
