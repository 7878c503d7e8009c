"""Limits the memory and the processor time that drawing one picture may take, on Linux.

A few elements can ask resvg for any amount of either, with a filter, a pattern or a marker, and it
cannot be interrupted. Past a limit within resvg, the system therefore ends the process.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import RLock

from meadhall.kernel.errors import InputError

MAX_BYTES = 1_000_000_000
MAX_SECONDS = 60

# The limits are the whole process's, so only one thread at a time may change them.
_lock = RLock()


@contextmanager
def limited_resources() -> Iterator[None]:
    """Run a block within the limits. Raises `InputError` if Python's own memory runs out."""
    try:
        with _lock, ExitStack() as restore:
            _lower_limits(restore)
            yield
    except MemoryError:
        raise InputError("Its template takes too much memory to draw. Simplify it.") from None


def _lower_limits(restore: ExitStack) -> None:
    if sys.platform != "linux":
        return
    import resource

    data_pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[5])
    for kind, most in [
        (resource.RLIMIT_DATA, data_pages * resource.getpagesize() + MAX_BYTES),
        (resource.RLIMIT_CPU, int(time.process_time()) + 1 + MAX_SECONDS),
        (resource.RLIMIT_CORE, 0),
    ]:
        soft, hard = resource.getrlimit(kind)
        if soft == resource.RLIM_INFINITY or most < soft:
            resource.setrlimit(kind, (most, hard))
            restore.callback(resource.setrlimit, kind, (soft, hard))
