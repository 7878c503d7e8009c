"""Starts the process that compiles into the cache, and reads its progress."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Self

from meadhall import _native
from meadhall._on_demand import are_available
from meadhall.kernel.errors import InputError

_ERROR_LINES = 20


def why_unavailable() -> str | None:
    """Why the engine cannot be compiled here, so far as that can be told without trying."""
    if _native.is_pure_wanted():
        return "MEADHALL_PURE=1 is set, so compiled code would be ignored."
    if sys.platform != "win32" and _native.c_compiler() is None:
        return "Compiling needs a C compiler, such as GCC or Clang, and none was found."
    if not are_available("mypyc", "setuptools", "filelock"):
        return 'Compiling needs an extra. In a clone: pip install ".[compile]"'
    return None


class Compilation:
    """A child process that compiles, until it is done or stopped, or this process ends."""

    def __init__(self, *, low_priority: bool = False) -> None:
        command = [sys.executable, "-P", "-m", "meadhall.compiling"]
        flags = 0
        if low_priority:
            command.append("--low-priority")
            if sys.platform == "win32":
                flags = subprocess.IDLE_PRIORITY_CLASS
        self._output = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._output,
            env=os.environ | {"MEADHALL_PURE": "1"},
            text=True,
            creationflags=flags,
            # Its own process group lets it end with all its compilers. A new session would do
            # that too, but Linux shares the CPU between sessions without regard to `nice`.
            process_group=0,
        )
        self._is_stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._is_stopped = True
        assert self._process.stdin is not None
        self._process.stdin.close()
        self._process.wait()

    def progress(self) -> Iterator[tuple[float, str]]:
        """Yield the share done and what is going on, until the end. Failure is an `InputError`."""
        assert self._process.stdout is not None
        with self._output, self._process.stdout as reports:
            for report in reports:
                share, doing = json.loads(report)
                yield share, doing
            if self._process.wait() and not self._is_stopped:
                self._output.seek(0)
                why = "".join(self._output.readlines()[-_ERROR_LINES:]).strip()
                raise InputError(f"The engine could not be compiled.\n{why}")
