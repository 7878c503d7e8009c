"""`meadhall backup` and `meadhall restore`."""

import json
from dataclasses import replace
from random import Random

import pytest
import sqlalchemy as sa

from meadhall.server.storage import backup
from meadhall.server.storage.engine import connect
from tests.server.clients import friends, play_on
from tests.server.hosting import empty_database


def test_a_backup_made_during_play_is_of_one_moment_and_can_be_restored(
    start, run, tmp_path, pytestconfig, monkeypatch
):
    server = start()
    seats, copy_rows = friends(server.client, "valhalla"), backup._copy_rows
    list(play_on(seats, 3, Random(0)))
    seats[0].do("/chat", text="Hail!")
    before = seats[0].look()

    def play_while_copying(reading, writing):
        sa.event.listen(writing, "after_execute", lambda *_: next(play_on(seats, 1, Random(0))))
        return copy_rows(reading, writing)

    with monkeypatch.context() as patch:
        patch.setattr(backup, "_copy_rows", play_while_copying)
        made = run(f"backup copy.db --json --db {server.database}")
    assert json.loads(made.out) == {"tables": 1, "file": "copy.db"}
    assert seats[0].look()["version"] > before["version"] + 3

    with empty_database(pytestconfig.getoption("--postgres"), tmp_path) as fresh:
        assert run(f"restore copy.db --db {fresh}").out == "Copied 1 table from copy.db.\n"
        assert "in use already" in run(f"restore copy.db --db {fresh}").err
        restored = start(fresh)
        seats = [replace(seat, client=restored.client) for seat in seats]

        assert seats[0].look() == before
        assert next(play_on(seats, 1, Random(0)))["events"]
        restored.stop()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("backup notes.txt --db DB", "exists already"),
        ("backup no/folder/copy.db --db DB", "cannot be written"),
        ("backup copy.db --db sqlite:///absent.db", "There is no database at absent.db"),
        ("backup copy.db --db sqlite:///notes.txt", "not a database"),
        ("restore absent.db --db DB", "There is no database at absent.db"),
        ("restore notes.txt --db DB", "not a database"),
    ],
)
def test_a_copy_that_cannot_be_made_says_why_and_leaves_no_file(
    run, database, tmp_path, command, cause
):
    connect(database)
    (tmp_path / "notes.txt").write_text("A shopping list. " * 20)
    files = set(tmp_path.iterdir())

    refused = run(command.replace("DB", database))

    assert (refused.code, set(tmp_path.iterdir())) == (2, files)
    assert cause in refused.err
    assert (tmp_path / "notes.txt").read_text() == "A shopping list. " * 20
