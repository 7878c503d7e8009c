"""Tables in play stay in memory, and the database is still the only truth."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event
from unittest.mock import Mock

import sqlalchemy as sa

from meadhall.server.service import table_cache
from meadhall.server.service.table_cache import TableCache
from meadhall.server.storage import batch_sql
from meadhall.server.storage.database import WriteConflict
from meadhall.server.storage.table_rows import Write
from meadhall.tables import chat, moves
from tests.server.clients import PATIENCE, asked_first, eventually, friends, play_on
from tests.server.hosting import execute
from tests.tables.driving import save, transition_of


def move_elsewhere(server, table_id):
    """Make a move as another server would, and tell this one nothing."""
    table = server.store.load(table_id)
    seat = table.match.waiting[0]
    prompt = table.match.prompt(seat)
    save(server.store, table, moves.answer, seat, prompt["id"], prompt["options"][0]["key"])


def test_a_move_and_an_undo_read_nothing_from_the_database(server):
    seats = friends(server.client)
    list(play_on(seats, 2, Random(0)))
    seat, reads = asked_first(seats)[0], []
    socket = seat.listen(patches=True)

    def note(_connection, _cursor, statement, parameters, *_):
        if statement.lstrip().startswith("SELECT") and seat.table in str(parameters):
            reads.append(statement)

    sa.event.listen(server.store.engine, "before_cursor_execute", note)
    prompt = socket.table["prompt"]
    seat.send(prompt["id"], prompt["options"][0]["key"], brief=True).raise_for_status()
    receipt = seat.request("POST", "/undo", params={"brief": True}).json()
    pushes = socket.next(), socket.next()
    sa.event.remove(server.store.engine, "before_cursor_execute", note)

    # The periodic check of revisions may fall in between.
    assert [read for read in reads if "contents" in read or "moves" in read] == []
    assert receipt == {"version": pushes[1]["version"]}
    assert pushes[1]["dropped"] == len(pushes[0]["events"]) > 0


def test_a_stale_copy_neither_refuses_a_good_move_nor_overwrites_another(server):
    seats = friends(server.client, "valhalla")
    move_elsewhere(server, seats[0].table)
    table = server.store.load(seats[0].table)
    (asked,) = table.match.waiting
    prompt = table.match.prompt(asked)

    assert seats[asked].send(prompt["id"], prompt["options"][0]["key"]).status_code == 200

    move_elsewhere(server, seats[0].table)
    length = server.store.load(seats[0].table).match.progress.length
    seats[0].do("/chat", text="Hail!")
    assert server.store.load(seats[0].table, history=True).match.progress.length == length


def test_a_read_never_shows_a_stale_copy(server):
    seat = friends(server.client, "valhalla")[0]
    before = seat.get("/picture")

    move_elsewhere(server, seat.table)

    assert seat.get("/picture") != before


def test_a_removed_table_is_not_served_from_memory_and_its_sockets_close(server):
    seat = friends(server.client, "valhalla")[0]
    socket = seat.listen()
    execute(server.database, "DELETE FROM moves WHERE table_id = :id", id=seat.table)
    execute(server.database, "DELETE FROM tables WHERE id = :id", id=seat.table)

    assert seat.post("/chat", text="Hail!").status_code == 404
    server.run(server.tables.poll_subscribed())
    assert socket.closing()[0] == 4404


def test_memory_holds_no_more_tables_than_its_limit_and_play_goes_on(start):
    server = start(tables_in_memory=2)
    tables = [friends(server.client, "valhalla") for _ in range(3)]

    for seats in tables * 2:
        assert next(play_on(seats, 1, Random(0)))["events"]
        assert len(server.tables.cache) == 2


def test_a_table_leaves_memory_when_it_is_idle_or_the_server_has_slept(monkeypatch):
    table, cache = Mock(id="a"), TableCache(10)
    cache.note_heartbeat(time.time())
    cache.put(table)
    assert cache.get("a") is table

    cache.note_heartbeat(time.time() - 60)
    assert cache.get("a") is None
    cache.note_heartbeat(time.time())
    assert cache.get("a") is None

    monkeypatch.setattr(table_cache, "IDLE_SECONDS", 0)
    idle = TableCache(10)
    idle.note_heartbeat(time.time())
    idle.put(table)
    assert idle.get("a") is None


def test_changes_that_wait_together_share_a_commit_and_none_is_told_before_it(start, monkeypatch):
    server = start()
    seats = [friends(server.client, "valhalla")[0] for _ in range(6)]
    socket, may_commit, sizes, write_all = seats[0].listen(), Event(), [], batch_sql.write_all
    socket.until(type="presence")

    def write_and_wait(connection, writes):
        write_all(connection, writes)
        sizes.append(len(writes))
        may_commit.wait(PATIENCE)

    monkeypatch.setattr(batch_sql, "write_all", write_and_wait)
    with ThreadPoolExecutor(len(seats)) as pool:
        sent = [pool.submit(seats[0].post, "/chat", text="Hail!")]
        eventually(lambda: sizes)
        sent += [pool.submit(seat.post, "/chat", text="Hail!") for seat in seats[1:]]
        eventually(lambda: len(server.tables._writes._waiting) == 5)
        socket.line.send("ping")
        assert '"presence"' in socket.line.recv(PATIENCE)
        assert not any(request.done() for request in sent)
        may_commit.set()

    assert (sizes, [request.result().is_success for request in sent]) == ([1, 5], [True] * 6)


def test_one_conflict_in_a_group_does_not_stop_the_others(server):
    ids = [friends(server.client, "valhalla")[0].table for _ in range(5)]
    writes = [Write.of(transition_of(server.store.load(n), chat.say, 0, "Hail!")) for n in ids]
    move_elsewhere(server, ids[3])

    failures = server.store.save_many(writes)

    assert [type(each) if each else None for each in failures] == [*[None] * 3, WriteConflict, None]
    assert [len(server.store.load(n, history=True).chat) for n in ids] == [1, 1, 1, 0, 1]
