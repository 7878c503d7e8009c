"""Deadlines. A test moves the clock on by making every stored time earlier."""

import time
from dataclasses import replace

import pytest

from meadhall.match.record import parse_record
from meadhall.match.replay import replay
from tests.server.seats import asked_first, eventually, friends, open_table

DAYS = 3 * 86_400


def let_time_pass(store, table_id, seconds):
    table = store.load(table_id)
    table.clock.asked = [asked and asked - seconds for asked in table.clock.asked]
    store.save(table)


def overdue(server, then):
    """The number of a seat whose three days are up, that seat, and the other."""
    seats = friends(server.client, "valhalla", deadline={"seconds": DAYS, "then": then})
    late, other = asked_first(seats)
    number = late.look()["seat"]
    let_time_pass(server.store, late.table, DAYS)
    return number, late, other


def test_a_live_deadline_passes_by_itself_and_the_move_is_pushed(client):
    began = time.time()
    late, other = asked_first(friends(client, "valhalla", deadline={"seconds": 1}))
    socket, number = other.listen(), late.look()["seat"]
    due = socket.table["seats"][number]["due"]

    pushed = socket.next()

    assert began + 1 <= due <= time.time()
    assert (pushed["events"][0]["kind"], pushed["events"][0]["seat"]) == ("time-out", number)
    assert socket.until(waiting=[1 - number])["prompt"]
    other.do("/resign")


def test_a_bot_moves_once_for_a_late_seat_which_may_then_be_given_away(server):
    number, late, other = overdue(server, "move")

    table = eventually(lambda: other.look()["prompt"] and other.look())

    assert [event["kind"] for event in table["log"]].count("time-out") == 1
    assert table["seats"][1 - number]["due"] == pytest.approx(time.time() + DAYS, abs=60)
    assert (late.look()["can_undo"], table["seats"][number]["replaceable_at"]) == (False, 0)
    while not late.look()["prompt"]:
        other.play()
    late.play()
    assert other.look()["seats"][number]["replaceable_at"] is None
    other.do("/resign")
    record = parse_record(other.request("GET", "/record").content)
    assert ("deadline", number) in [(move.type, move.seat) for move in record.moves]
    assert replay(record).differs_from is None


def test_a_late_seat_can_go_to_a_bot(server):
    number, late, other = overdue(server, "bot")

    eventually(lambda: other.look()["prompt"])

    assert other.look()["seats"][number]["player"] == "heuristic"
    assert late.request("GET").status_code == 403


def test_no_clock_runs_until_everybody_has_come(client):
    host, empty = open_table(client, ["human", "invite"], "valhalla", deadline={"seconds": 60})
    assert [seat["due"] for seat in host.look()["seats"]] == [None, None]

    table = empty.join().look()

    assert table["seats"][table["waiting"][0]]["due"] == pytest.approx(time.time() + 60, abs=30)


def test_a_deadline_stands_through_a_restart_and_can_pass_while_the_server_is_down(start):
    server = start()
    deadline = {"seconds": DAYS, "then": "resign"}
    kept, lost = (friends(server.client, "valhalla", deadline=deadline)[0] for _ in range(2))
    before, (number,) = kept.look(), lost.look()["waiting"]
    server.stop()
    let_time_pass(server.store, lost.table, DAYS)

    client = start().client

    assert eventually(lambda: replace(lost, client=client).look()["result"])["scores"][number] == 0
    assert replace(kept, client=client).look() == before
