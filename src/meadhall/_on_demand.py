"""Fetches the libraries that play does not need, which the scripts of a clone leave out.

The scripts put the command that installs one in `MEADHALL_FETCH`, as a JSON list.
"""

import json
import os
import subprocess
import sys
from functools import cache
from importlib import invalidate_caches
from importlib.util import find_spec

from meadhall.kernel.errors import InputError


def are_available(*modules: str) -> bool:
    """Whether these are installed, or `require` can fetch them."""
    return "MEADHALL_FETCH" in os.environ or all(map(find_spec, modules))


@cache
def require(module: str) -> None:
    """Install a library with the scripts' command, if they started this process.

    It runs even where the library seems to be there, as another process may be half way through.
    """
    if command := os.environ.get("MEADHALL_FETCH"):
        if find_spec(module) is None:
            print(f"Fetching {module}, which is needed for the first time.", file=sys.stderr)
        ran = subprocess.run(
            [*json.loads(command), module], stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        if ran.returncode:
            raise InputError(f"{module} is needed, and could not be fetched.\n{ran.stderr.strip()}")
        invalidate_caches()
