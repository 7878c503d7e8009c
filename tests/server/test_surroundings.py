"""The server as a process: the folder that it starts in, and the signals that stop it."""

import subprocess

import pytest

from tests.server.hosting import COMMAND, server_process
from tests.server.seats import eventually, open_table


@pytest.fixture
def shadowed(tmp_path):
    """A folder with a file that is named like a module which every worker imports."""
    for name in ("token", "selectors", "pickle"):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w').close()")
    return tmp_path


@pytest.mark.slow
@pytest.mark.sqlite
def test_the_servers_workers_import_nothing_from_the_current_folder(database, shadowed):
    with server_process(database, folder=shadowed) as running:
        seat = open_table(running.client, ["human", "heuristic"], "valhalla")[0]
        eventually(lambda: seat.look()["prompt"])
        assert seat.get("/hint")["options"]

    assert not (shadowed / "imported").exists()


@pytest.mark.slow
@pytest.mark.sqlite
def test_the_labs_workers_import_nothing_from_the_current_folder(shadowed):
    line = [COMMAND, "simulate", "valhalla", "--games", "4", "--workers", "2"]

    subprocess.run(line, cwd=shadowed, check=True, capture_output=True)

    assert not (shadowed / "imported").exists()
