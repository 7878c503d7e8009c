"""Time in which no server ran is given back. A test lets it pass by making stored times earlier."""

import json
import time
from dataclasses import replace

import pytest

from meadhall.server.storage.engine import connect
from meadhall.server.storage.uptime import Heartbeat, downtime
from tests.server.clients import eventually, friends
from tests.server.hosting import execute, server_process

HOUR, DAY = 3600, 86_400
DEADLINE = {"seconds": HOUR, "then": "resign"}


def age(database, seconds, *, has_uptime=True):
    """Move the clocks into the past. Without uptime, they look as the first release stored them."""
    for table, text in execute(database, "SELECT id, contents FROM tables"):
        contents = json.loads(text)
        clock = contents["clock"]
        clock["asked"] = [asked and asked - seconds for asked in clock["asked"]]
        clock["began"] -= seconds
        clock["updated_at"] -= seconds
        if not has_uptime:
            del clock["updated_at"], clock["used"]
        update = "UPDATE tables SET contents = :text, due = due - :by WHERE id = :id"
        execute(database, update, text=json.dumps(contents), by=seconds, id=table)
    execute(database, "UPDATE uptime SET began = began - :by, seen = seen - :by", by=seconds)
    if not has_uptime:
        execute(database, "DELETE FROM uptime")


def left(seat, field="due"):
    table = seat.look()
    return pytest.approx(table["seats"][table["waiting"][0]][field] - time.time(), abs=60)


@pytest.mark.parametrize(
    ("beats", "now", "lost"),
    [
        pytest.param({"a": range(0, 101, 2)}, 101, 0, id="running"),
        pytest.param({"a": range(0, 41, 2)}, 100, 60, id="asleep, and not yet heard from"),
        pytest.param({"a": [8, 12, 90, 94, 98]}, 100, 78, id="asleep, and awake again"),
        pytest.param({"a": [10, 12], "b": [15, 17]}, 18, 3, id="restarted at once"),
        pytest.param({"a": [10, 12], "b": [30], "c": [50]}, 50, 38, id="restarted twice"),
        pytest.param({"a": [10, 12], "b": range(0, 101, 2)}, 100, 0, id="one of two stops"),
        pytest.param({"a": [10, 14], "b": [12, 16], "c": [40]}, 40, 24, id="both of two stop"),
        pytest.param({"a": [0, 2], "b": [9, 13]}, 14, 0, id="down before the last move"),
    ],
)
def test_downtime_is_the_time_that_no_servers_heartbeat_covers(database, beats, now, lost):
    engine = connect(database)
    with engine.begin() as connection:
        for times in beats.values():
            heartbeat = Heartbeat()
            for moment in times:
                heartbeat.beat(connection, moment)

        assert downtime(connection, 10, now) == lost
    engine.dispose()


@pytest.mark.slow
@pytest.mark.parametrize("has_uptime", [True, False], ids=["restart", "upgrade"])
def test_a_day_without_a_server_costs_no_time_and_no_patience(start, database, has_uptime):
    server = start()
    timed = friends(server.client, "valhalla", deadline=DEADLINE)[0]
    untimed = friends(server.client, "valhalla", patience=900)[0]
    server.stop()
    age(database, DAY, has_uptime=has_uptime)

    server = start()
    timed, untimed = (replace(seat, client=server.client) for seat in (timed, untimed))

    assert (left(timed), left(untimed, "replaceable_at")) == (HOUR, 900)
    eventually(lambda: not server.store.due(time.time()))
    assert (left(timed), timed.look()["over"]) == (HOUR, False)


def test_time_in_which_another_server_ran_is_not_given_back(start, database):
    server = start()
    seat = friends(server.client, "valhalla", deadline=DEADLINE)[0]
    server.stop()
    age(database, DAY)
    other = "INSERT INTO uptime VALUES ('other', :began, :began + 2400)"
    execute(database, other, began=time.time() - DAY)

    assert left(replace(seat, client=start().client)) == HOUR - 2400


@pytest.mark.slow
def test_the_time_after_a_kill_is_given_back(start, database):
    with server_process(database) as killed:
        seat = friends(killed.client, "valhalla", deadline=DEADLINE)[0]
    age(database, DAY)

    assert left(replace(seat, client=start().client)) == HOUR


def test_an_upgrade_stops_the_clocks_of_seats_that_cannot_move(start, database):
    server = start()
    playing, deserted = (friends(server.client, "valhalla", deadline=DEADLINE) for _ in range(2))
    deserted[0].do("/seats/0/hand-over", player="invite")
    server.stop()
    for table, text in execute(database, "SELECT id, contents FROM tables"):
        contents = json.loads(text)
        contents["clock"] |= {"running": True, "asked": [time.time()] * 2}
        update = "UPDATE tables SET contents = :text WHERE id = :id"
        execute(database, update, text=json.dumps(contents), id=table)
    age(database, DAY, has_uptime=False)

    store = start().store

    for seats, running in [(playing, 1), (deserted, 0)]:
        clock = store.load(seats[0].table).clock
        assert sum(clock.due(seat) is not None for seat in range(2)) == running
