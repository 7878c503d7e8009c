"""A package with the real loader and compiler, around an engine of a few lines."""

import os
import shutil
import subprocess
import sys

from meadhall import _native

SOURCES = {
    "__init__.py": "from meadhall import _native\nCOMPILED = _native.choose_build()\n",
    "kernel/state.py": "def double(number: int) -> int:\n    return 2 * number\n",
    "games/tafl/rules/turn.py": (
        "from meadhall.kernel.state import double\n"
        "from meadhall.games.tafl.pack import pieces\n"
        "def score() -> int:\n    return double(pieces()) + 1\n"
    ),
    "games/tafl/pack.py": "def pieces() -> int:\n    return 10\n",
}
_REAL = ["_native.py", "_on_demand.py", "kernel/errors.py"]
_ASK = """
import meadhall
from meadhall.games.tafl.rules import turn
print(meadhall.COMPILED, turn.__file__.endswith(".py"), turn.score())
"""


class Miniature:
    def __init__(self, folder):
        self.package = folder / "src" / "meadhall"
        self.cache = folder / "cache"
        shutil.copytree(_native.PACKAGE / "compiling", self.package / "compiling")
        for name in _REAL:
            self.write(name, (_native.PACKAGE / name).read_text("utf-8"))
        for name, text in SOURCES.items():
            self.write(name, text)
        self.environment = os.environ | {
            "PYTHONPATH": str(self.package.parent),
            "PYTHONDONTWRITEBYTECODE": "1",
            "MEADHALL_CACHE": str(self.cache),
            "MEADHALL_PURE": "0",
        }

    def write(self, name, text):
        path = self.package / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        for folder in path.relative_to(self.package).parents:
            (self.package / folder / "__init__.py").touch()

    def edit(self, name, old, new):
        text = (self.package / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def keys(self):
        return {group.name: group.key for group in _native.groups(self.package)}

    def start(self, program):
        line = [sys.executable, "-u", "-c", program]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(line, env=self.environment, text=True, **pipes)

    def start_compiling(self):
        return self.start(
            "from meadhall.compiling.job import Compilation\n"
            "for _, doing in Compilation().progress(): print(doing)"
        )

    def compile(self):
        return self.start_compiling().communicate()[0].splitlines()

    def play(self):
        """The build that a new process gets, and the score that its rules give."""
        printed = self.start(_ASK).communicate()[0]
        is_compiled, is_source, score = printed.split()[:3]
        assert {is_compiled, is_source} == {"True", "False"}, printed
        return "compiled" if is_compiled == "True" else "pure", int(score)
