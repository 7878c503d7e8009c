"""A restart loses nothing, and trouble with the database is told plainly."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from meadhall import InputError
from meadhall.server import store
from meadhall.server.database import connect, metadata
from tests.server.seats import open_table


def file_of(database):
    return Path(sa.make_url(database).database)


def execute(database, *statement):
    with closing(sqlite3.connect(file_of(database))) as connection, connection:
        return connection.execute(*statement).fetchall()


def test_a_restart_keeps_the_prompt_the_log_and_undo(start):
    seat = open_table(start())[0]
    seat.play("draw:shield")
    unplaced = seat.look()
    seat.play("place:")
    before = seat.look()

    returned = replace(seat, client=start())

    assert returned.look() == before
    assert returned.request("POST", "/undo").json()["view"] == unplaced["view"]


def test_a_failed_write_changes_nothing_and_rolls_no_new_luck(client, monkeypatch):
    seat, tried = open_table(client)[0], []
    before = seat.look()

    def disk_is_full(connection, table_id, match):
        tried.append(match.state.view(0))
        raise sa.exc.OperationalError("INSERT", None, OSError("database or disk is full"))

    with monkeypatch.context() as patch:
        patch.setattr(store, "_append_moves", disk_is_full)
        assert seat.send(before["prompt"]["id"], "draw:ritual").status_code == 503

    assert seat.look() == before
    assert [seat.play("draw:ritual")["view"]] == tried


@pytest.mark.parametrize(
    "damage", ["position = '{}'", "position = '{'", "progress = '[]'", "game = 'chess'"]
)
def test_a_damaged_table_does_not_stop_the_others(client, database, damage):
    damaged, sound = open_table(client)[0], open_table(client)[0]
    execute(database, f"UPDATE tables SET {damage} WHERE id = ?", [damaged.table])

    response = damaged.request("GET")

    assert response.status_code == 500
    assert "damaged" in response.json()["detail"]
    assert sound.play()["prompt"]["kind"] == "movement"


def test_a_token_is_never_stored(client, database):
    seat = open_table(client)[0]
    stored = b"".join(file.read_bytes() for file in file_of(database).parent.glob("tables.db*"))

    assert seat.table.encode() in stored
    assert seat.token.encode() not in stored


def test_the_migrations_build_the_tables_that_the_code_expects(database):
    engine = connect(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_newer_version_is_refused_untouched(database):
    connect(database)
    execute(database, "UPDATE alembic_version SET version_num = '999'")
    before = file_of(database).read_bytes()

    with pytest.raises(InputError, match="newer version"):
        connect(database)
    assert file_of(database).read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(database):
    file_of(database).write_text("A shopping list. " * 20)

    with pytest.raises(InputError, match="not a database"):
        connect(database)
    assert file_of(database).read_text() == "A shopping list. " * 20


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("games.db", "not a database URL"),
        ("runes://games", "not a database URL"),
        ("sqlite://", "must be a file"),
        ("sqlite:///no/such/folder/games.db", "cannot be opened"),
    ],
)
def test_a_bad_url_is_refused(url, message):
    with pytest.raises(InputError, match=message):
        connect(url)
