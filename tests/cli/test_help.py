"""The command itself: its version, its help, its completion, and how little it loads."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from meadhall.cli import COMMANDS

HEAVY = {
    *("alembic", "distributed", "fastapi", "jinja2", "matplotlib", "numpy", "openpyxl", "PIL"),
    *("pettingzoo", "pydantic", "pyspiel", "reportlab", "scipy", "sqlalchemy", "uvicorn", "xlrd"),
    "prometheus_client",
}


def test_the_version_is_the_packages(run):
    assert run("--version").out.startswith(f"meadhall {version('meadhall')} (")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example_that_it_accepts(run, monkeypatch, name):
    command, example = COMMANDS[name]
    assert f"Example: meadhall {name}" in run(f"{name} --help").out

    calls = []

    def stand_in(**arguments):
        calls.append(arguments)

    stand_in.__wrapped__, stand_in.__annotations__ = command, command.__annotations__
    monkeypatch.setitem(COMMANDS, name, (stand_in, example))
    assert (run(f"{name} {example}").code, len(calls)) == (0, 1)


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        (["-c", "import meadhall"], set()),
        (["-m", "meadhall", "--help"], set()),
        (["-c", "import meadhall.server.service.process_pool"], {"pydantic"}),
        (
            ["-c", "import meadhall.server.run"],
            {"alembic", "fastapi", "PIL", "pydantic", "sqlalchemy", "uvicorn"},
        ),
    ],
)
def test_starting_loads_no_heavy_library_that_is_not_needed(line, needed):
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", *line], capture_output=True, text=True
    )
    loaded = {row.rpartition("|")[2].strip() for row in ran.stderr.splitlines()}
    assert "meadhall" in loaded
    assert loaded & HEAVY <= needed


def test_a_shell_can_complete_a_command():
    asked = {"_MEADHALL_COMPLETE": "complete_bash", "COMP_WORDS": "meadhall si", "COMP_CWORD": "1"}
    line = [sys.executable, "-m", "meadhall"]
    assert subprocess.check_output(line, env=os.environ | asked, text=True).split() == ["simulate"]
