"""Identifies this copy of Meadhall, so that one run never mixes the games of two versions."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from meadhall._native import PACKAGE


@cache
def software_version() -> str:
    """The version, and a hash of the source: two clones of one version may play differently."""
    source = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*.py"), key=Path.as_posix):
        source.update(path.read_text("utf-8").encode())
    return f"{version('meadhall')} ({source.hexdigest()[:8]})"
