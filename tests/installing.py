"""Installs plug-ins where only the processes that a test starts can find them."""

import os
import shutil
import tomllib
from pathlib import Path

EXAMPLE = Path(__file__).parent.parent / "examples" / "barrow"
RELEASED = Path(__file__).parent / "fixtures" / "0.1.0" / "plugin"


def install(folder, name, groups):
    """Write what an installer would for a package with these entry points."""
    info = folder / f"{name}-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 0\n")
    lines = [
        line
        for group, entries in groups.items()
        for line in (f"[{group}]", *(f"{entry} = {value}" for entry, value in entries.items()))
    ]
    (info / "entry_points.txt").write_text("\n".join(lines))


def with_example(folder):
    """The environment of a process that has the example game, and whatever is in the folder."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text("utf-8"))["project"]
    install(folder, "meadhall_barrow", project["entry-points"])
    paths = [str(folder), str(EXAMPLE / "src"), os.environ.get("PYTHONPATH")]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}


def add_released_plugin(folder):
    """Install Pebble, which was written for the first release, in the folder."""
    shutil.copytree(RELEASED / "pebble", folder / "pebble")
    install(folder, "pebble", {"meadhall.games": {"pebble": "pebble.game:Pebble"}})
