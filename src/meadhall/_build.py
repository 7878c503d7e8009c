"""Chooses between the compiled modules and the Python source that lies beside them."""

import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path


def choose_build() -> None:
    """With MEADHALL_PURE=1, import from source even where a compiled module is installed."""
    if os.environ.get("MEADHALL_PURE") != "1":
        return
    for marker in Path(__file__).parent.rglob("__init__.py"):
        folder = str(marker.parent)
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))


def is_compiled() -> bool:
    return not str(sys.modules["meadhall.kernel.state"].__file__).endswith(".py")
