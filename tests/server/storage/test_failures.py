"""Trouble with the database is reported plainly, and loses nothing."""

import json
import secrets
import shutil
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from meadhall import InputError
from meadhall.games import registration
from meadhall.server.service import threads
from meadhall.server.storage import batch_sql
from meadhall.server.storage.database import WriteConflict
from meadhall.server.storage.engine import THREADS, connect, make_engine
from meadhall.server.storage.schema import metadata
from tests.server.clients import (
    PATIENCE,
    Socket,
    asked_first,
    eventually,
    friends,
    open_table,
    play_on,
)
from tests.server.hosting import execute


def file_of(database):
    return Path(sa.make_url(database).database)


def first_move(seat):
    prompt = seat.look()["prompt"]
    return prompt["id"], prompt["options"][0]["key"]


def test_a_failed_write_changes_nothing_and_rolls_no_new_luck(server, monkeypatch):
    seat, tried = asked_first(friends(server.client))[0], []
    before, socket = seat.look(), seat.listen()

    def disk_is_full(connection, rows):
        # Bots may still be playing at earlier tests' tables.
        tried.extend(row for row in rows if row.table_id == seat.table)
        raise sa.exc.OperationalError("INSERT", None, OSError("database or disk is full"))

    with monkeypatch.context() as patch:
        patch.setattr(batch_sql, "add_moves", disk_is_full)
        assert seat.send(before["prompt"]["id"], "draw:ritual").status_code == 503

    assert seat.look() == before
    seat.play("draw:ritual")
    stored = "SELECT table_id, number, move FROM moves WHERE table_id = :id ORDER BY number"
    assert execute(server.database, stored, id=seat.table)[-len(tried) :] == tried
    assert socket.next()["version"] == before["version"] + 1


@pytest.mark.sqlite
def test_a_full_disk_refuses_a_move_until_there_is_room(start):
    server = start()
    seats, engine = friends(server.client, "valhalla"), server.store.engine

    def leave_room(pages):
        def cap(connection):
            connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

        sa.event.listen(engine, "begin", cap)

    leave_room(1)  # SQLite rounds this up to the file's present size.
    for _ in range(200):
        seat = asked_first(seats)[0]
        before = seat.look()
        move = before["prompt"]["id"], before["prompt"]["options"][0]["key"]
        if (response := seat.send(*move)).status_code != 200:
            break

    assert (response.status_code, seat.look()) == (503, before)
    leave_room(100_000)
    assert seat.send(*move).status_code == 200


@pytest.mark.postgres
def test_a_lost_database_gives_an_error_and_play_goes_on_when_it_is_back(start, pytestconfig):
    server = start()
    seat = asked_first(friends(server.client, "valhalla"))[0]
    before, socket = seat.look(), seat.listen()
    move = before["prompt"]["id"], before["prompt"]["options"][0]["key"]

    def refuse(dialect, record, arguments, settings):
        return dialect.loaded_dbapi.connect(**settings | {"dbname": "no_such_database"})

    sa.event.listen(server.store.engine, "do_connect", refuse)
    execute(
        pytestconfig.getoption("--postgres"),
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = :us",
        us=sa.make_url(server.database).query["application_name"],
    )
    assert [seat.send(*move).status_code for _ in range(3)] == [503] * 3
    sa.event.remove(server.store.engine, "do_connect", refuse)

    assert seat.look() == before
    assert seat.send(*move).json() == socket.next()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET contents = '{' WHERE id = :id",
        "UPDATE tables SET contents = replace(contents, 'steps', 'stairs') WHERE id = :id",
        "UPDATE tables SET contents = replace(contents, '\"seed\"', '\"sead\"') WHERE id = :id",
        "UPDATE tables SET game = 'chess' WHERE id = :id",
        "UPDATE moves SET move = '[]' WHERE table_id = :id",
        "DELETE FROM moves WHERE table_id = :id AND number = 1",
    ],
)
def test_a_damaged_table_is_left_as_it_is_and_does_not_stop_the_others(server, damage, caplog):
    damaged, sound = friends(server.client, "valhalla"), friends(server.client, "valhalla")
    table, seed = damaged[0].table, server.store.load(damaged[0].table).match.progress.seed
    execute(server.database, damage, id=table)
    stored = execute(server.database, "SELECT * FROM tables WHERE id = :id", id=table)

    response = damaged[0].request("GET")

    assert (response.status_code, Socket(damaged[0], {}).closing()[0]) == (500, 4500)
    assert "damaged" in response.json()["detail"]
    assert table in caplog.text
    assert seed[:8] not in caplog.text
    assert execute(server.database, "SELECT * FROM tables WHERE id = :id", id=table) == stored
    assert next(play_on(sound, 1, Random(0)))["events"]


def test_a_table_keeps_its_rules_version_and_a_server_with_older_rules_refuses_it(server):
    seat = asked_first(friends(server.client, "jack"))[0]
    today, move = registration("jack").rules_version, first_move(seat)
    ask = "SELECT rules_version FROM tables WHERE id = :id"
    put = "UPDATE tables SET rules_version = :version, revision = revision + 1 WHERE id = :id"
    assert execute(server.database, ask, id=seat.table) == [(today,)]

    execute(server.database, put, id=seat.table, version=today + 1)
    refusal = seat.send(*move)
    assert (refusal.status_code, "newer rules" in refusal.json()["detail"]) == (500, True)

    execute(server.database, put, id=seat.table, version=today - 1)
    assert seat.send(*move).status_code == 200
    assert execute(server.database, ask, id=seat.table) == [(today,)]


def test_a_damaged_table_that_is_due_is_put_aside_and_the_lobby_still_answers(server, client):
    damaged, sound = friends(client, "valhalla")[0], friends(client, "valhalla")[0]
    ruin = "UPDATE tables SET contents = '', due = 0 WHERE id = :id"
    execute(server.database, ruin, id=damaged.table)

    tables = [{"id": seat.table} for seat in (damaged, sound)]
    found = client.post("/api/lobby", json={"tables": tables}).json()

    assert [table.get("error") for table in found] == [500, None]
    eventually(lambda: damaged.table not in server.store.due(1))


def test_no_token_or_invitation_is_stored(server, client):
    host, empty = open_table(client, ["human", "invite"], "valhalla")
    stored = json.dumps([*map(list, execute(server.database, "SELECT * FROM tables"))])

    assert host.table in stored
    assert min(len(host.token), len(empty.invitation)) >= 43  # 256 bits
    assert host.token not in stored
    assert empty.invitation not in stored


def test_the_migrations_build_the_tables_that_the_code_expects(database):
    engine = connect(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_newer_version_is_refused(database):
    connect(database)
    execute(database, "UPDATE alembic_version SET version_num = '999'")

    with pytest.raises(InputError, match="newer version"):
        connect(database)
    assert execute(database, "SELECT * FROM alembic_version") == [("999",)]


@pytest.mark.sqlite
def test_a_file_that_is_refused_is_left_untouched(database):
    connect(database)
    execute(database, "UPDATE alembic_version SET version_num = '999'")
    newer, junk = file_of(database).read_bytes(), b"A shopping list. " * 20

    for contents, cause in [(newer, "newer version"), (junk, "not a database")]:
        file_of(database).write_bytes(contents)
        with pytest.raises(InputError, match=cause):
            connect(database)
        assert file_of(database).read_bytes() == contents


@pytest.mark.postgres
def test_a_refusal_never_shows_the_password(database):
    url = sa.make_url(database).set(password="mead-and-honey", database="no_such_database")

    with pytest.raises(InputError, match="cannot be opened") as refusal:
        connect(url.render_as_string(hide_password=False))
    assert "mead-and-honey" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("games.db", "not a database URL"),
        ("runes://games", "not a database URL"),
        ("sqlite://", "must be a file"),
        ("sqlite:///games.db?timeout=soon", "cannot use this URL.*soon"),
        ("sqlite:///no/such/folder/games.db", "cannot be opened"),
    ],
)
def test_a_bad_url_is_refused(url, message):
    with pytest.raises(InputError, match=message):
        connect(url)


@pytest.mark.parametrize(
    "stray",
    [
        "INSERT INTO moves SELECT table_id, max(number) + 1, '{}' FROM moves"
        " WHERE table_id = :id GROUP BY table_id",
        "INSERT INTO chat VALUES (:id, 1, 0, '{}')",
    ],
)
def test_a_stray_row_is_reported_as_damage_and_not_retried(server, stray, caplog):
    seat = asked_first(friends(server.client, "valhalla"))[0]
    move = first_move(seat)
    execute(server.database, stray, id=seat.table)

    refused = seat.send(*move) if "moves" in stray else seat.post("/chat", text="Hail!")

    assert (refused.status_code, "damaged" in refused.json()["detail"]) == (500, True)
    assert f"{seat.table} cannot be changed" in caplog.text


def test_a_change_that_is_always_overtaken_gives_up(server, monkeypatch):
    seat = friends(server.client, "valhalla")[0]
    monkeypatch.setattr(batch_sql, "write_all", Mock(side_effect=WriteConflict))

    assert seat.post("/chat", text="Hail!").status_code == 503


def test_work_that_has_waited_too_long_for_a_thread_is_refused_unbegun(server, monkeypatch):
    seat = friends(server.client, "valhalla")[0]
    with monkeypatch.context() as patch:
        patch.setattr(threads, "QUEUE_SECONDS", -1)
        refused = seat.post("/chat", text="Hail!")

    assert (refused.status_code, "too busy" in refused.json()["detail"]) == (503, True)
    assert seat.look()["chat"] == []


@pytest.mark.slow
def test_another_programs_lock_fails_the_writes_and_holds_up_no_read(start, database, monkeypatch):
    is_sqlite, writes = database.startswith("sqlite"), 2 * THREADS
    monkeypatch.setattr("meadhall.server.storage.engine.LOCK_SECONDS", 1)
    server = start(f"{database}?timeout=1" if is_sqlite else database)
    seats = [friends(server.client, "valhalla")[0] for _ in range(writes)]
    seat = seats[0]
    other, waits, has_read = make_engine(database), [], threading.Event()

    @sa.event.listens_for(server.store.engine, "before_cursor_execute")
    def wait_for_the_read(_connection, _cursor, statement, *_):
        if statement.lstrip().startswith("UPDATE tables"):
            waits.append(statement)
            has_read.wait(PATIENCE)

    with other.begin() as locking, ThreadPoolExecutor(writes) as pool:
        locking.execute(sa.text("UPDATE tables SET due = due"))
        sent = [pool.submit(each.post, "/chat", text="Hail!") for each in seats]
        eventually(lambda: waits)
        assert seat.look()["chat"] == []
        assert not any(write.done() for write in sent)
        has_read.set()
        refusals = {(write.result().status_code, write.result().text) for write in sent}
    other.dispose()

    assert refusals == {(503, '{"detail":"The database is locked by another program. Try again."}')}
    assert len(waits) < THREADS  # They did not each wait in turn.
    eventually(lambda: seat.post("/chat", text="Hail!").is_success)


@pytest.mark.sqlite
@pytest.mark.parametrize("ending", ["", "-wal"])
@pytest.mark.parametrize("is_replaced", [False, True])
def test_no_move_is_accepted_while_the_file_is_gone(start, tmp_path, caplog, ending, is_replaced):
    server = start()
    seat = asked_first(friends(server.client, "valhalla"))[0]
    file, move = Path(f"{file_of(server.database)}{ending}"), first_move(seat)
    moved = file.rename(tmp_path / "elsewhere")
    if is_replaced:
        file.touch()

    assert seat.send(*move).status_code == 503
    assert f"{file} has been deleted or replaced" in caplog.text
    assert file.exists() == is_replaced
    moved.replace(file)
    assert seat.send(*move).status_code == 200


@pytest.mark.sqlite
def test_each_commit_asks_the_drive_itself_to_flush(server):
    with server.store.database.transaction() as connection:
        settings = [f"PRAGMA {name}" for name in ("synchronous", "fullfsync")]
        assert [connection.exec_driver_sql(setting).scalar() for setting in settings] == [2, 1]


@pytest.mark.sqlite
@pytest.mark.parametrize("exists", [False, True])
def test_only_its_owner_can_read_a_database_a_backup_or_a_restored_copy(
    start, database, run, tmp_path, exists
):
    if exists:
        shutil.copy(Path(__file__).parents[2] / "fixtures/0.1.0/tables.db", file_of(database))
        (tmp_path / "restored.db").touch()
        for file in tmp_path.glob("*.db"):
            file.chmod(0o644)
    friends(start().client, "valhalla")
    run(f"backup copy.db --db {database}")
    run("restore copy.db --db sqlite:///restored.db")

    modes = [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("*.db*")]
    assert modes == [0o600] * 5  # With the -wal and the -shm.


def test_a_database_that_can_only_be_read_is_refused_at_the_start(database):
    connect(database)
    url = sa.make_url(database)
    if url.drivername == "sqlite":
        url = url.set(database=f"file:{url.database}", query={"mode": "ro", "uri": "true"})
    else:
        options = f"{url.query['options']} -cdefault_transaction_read_only=on"
        url = url.update_query_dict({"options": options})

    with pytest.raises(InputError, match=r"cannot be opened: .*read-?only"):
        connect(url)


@pytest.fixture
def encoded(pytestconfig):
    """Make a PostgreSQL database in this encoding."""
    url, name = sa.make_url(pytestconfig.getoption("--postgres")), f"test_{secrets.token_hex(6)}"
    engine = make_engine(url)
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as admin:

        def make(encoding):
            settings = f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"
            admin.exec_driver_sql(f"CREATE DATABASE {name} {settings}")
            return url.set(database=name)

        yield make
        admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.mark.postgres
def test_an_encoding_that_cannot_hold_every_name_is_refused(encoded):
    with pytest.raises(InputError, match=r"encoded in LATIN1.*--encoding=UTF8"):
        connect(encoded("LATIN1"))


@pytest.mark.postgres
def test_a_database_with_no_encoding_keeps_any_text(encoded, start):
    seat = friends(start(encoded("SQL_ASCII")).client, "valhalla")[0]

    seat.do("/chat", text="Skål ᚠ 🍺")

    assert seat.look()["chat"][0]["text"] == "Skål ᚠ 🍺"
