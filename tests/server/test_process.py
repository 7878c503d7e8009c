"""The server as a process: the folder that it starts in, and the signals that stop it."""

import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.server.clients import PATIENCE, eventually, friends, open_table
from tests.server.hosting import COMMAND, execute, server_process


@pytest.fixture
def shadowed(tmp_path):
    """A folder with a file that is named like a module which every worker imports."""
    for name in ("token", "selectors", "pickle"):
        (tmp_path / f"{name}.py").write_text("open('imported', 'w').close()")
    return tmp_path


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.sqlite
def test_the_servers_workers_import_nothing_from_the_current_folder(database, shadowed):
    with server_process(database, folder=shadowed) as running:
        seat = open_table(running.client, ["human", "heuristic"], "valhalla")[0]
        eventually(lambda: seat.look()["prompt"])
        assert seat.get("/hint")["options"]

    assert not (shadowed / "imported").exists()


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.sqlite
def test_the_labs_workers_import_nothing_from_the_current_folder(shadowed):
    line = [COMMAND, "simulate", "valhalla", "--games", "4", "--workers", "2"]

    subprocess.run(line, cwd=shadowed, check=True, capture_output=True)

    assert not (shadowed / "imported").exists()


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP], ids=lambda stop: stop.name)
def test_after_a_signal_the_one_file_holds_every_table(database, tmp_path, stop):
    file, copy = sa.make_url(database).database, tmp_path / "copy.db"
    with server_process(database) as running, closing(sqlite3.connect(file)) as onlooker:
        seat = friends(running.client, "valhalla")[0]
        onlooker.execute("SELECT * FROM tables").fetchall()

        running.process.send_signal(stop)

        assert running.process.wait(PATIENCE) == 0
        shutil.copy(file, copy)
    assert execute(f"sqlite:///{copy}", "SELECT id, revision FROM tables") == [(seat.table, 1)]
