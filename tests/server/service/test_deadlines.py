"""Deadlines. A test moves the clock on by making every stored time earlier."""

import time
from dataclasses import replace

import pytest

from meadhall.match.record import parse_record
from meadhall.match.replay import replay
from tests.server.clients import asked_first, eventually, friends, open_table
from tests.tables.driving import save

DAYS = 3 * 86_400


def let_time_pass(store, table_id, seconds):
    table = store.load(table_id)
    table.clock.asked = [asked and asked - seconds for asked in table.clock.asked]
    save(store, table)


def overdue(server, then):
    """The number of a seat whose three days are up, that seat, and the other."""
    seats = friends(server.client, deadline={"seconds": DAYS, "then": then})
    late, other = asked_first(seats)
    number = late.look()["seat"]
    let_time_pass(server.store, late.table, DAYS)
    return number, late, other


@pytest.mark.slow
def test_a_live_deadline_passes_by_itself_and_the_move_is_pushed(client):
    host, empty = open_table(client, ["human", "invite"], "valhalla", deadline={"seconds": 1})
    # The clock starts as the guest joins, so the socket must be open before that.
    socket, began = host.listen(), time.time()
    empty.join()
    started = socket.next()
    [number] = started["waiting"]
    due = started["seats"][number]["due"]

    pushed = socket.next()

    assert began + 1 <= due <= time.time()
    assert (pushed["events"][0]["kind"], pushed["events"][0]["seat"]) == ("time-out", number)
    assert bool(socket.until(waiting=[1 - number])["prompt"]) == (number == 1)
    host.do("/resign")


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


def test_a_bot_can_mind_a_late_seat_until_its_player_returns_to_a_fresh_clock(server):
    number, late, other = overdue(server, "bot")

    eventually(lambda: other.look()["prompt"])
    assert other.look()["seats"][number]["player"] == "heuristic"
    late.do("/return")
    while not late.look()["prompt"]:
        other.play()

    seat = other.look()["seats"][number]
    assert (seat["player"], seat["due"]) == ("human", pytest.approx(time.time() + DAYS, abs=60))


def test_no_clock_runs_until_everybody_has_come(client):
    host, empty = open_table(client, ["human", "invite"], "valhalla", deadline={"seconds": 60})
    assert [seat["due"] for seat in host.look()["seats"]] == [None, None]

    table = empty.join().look()

    assert table["seats"][table["waiting"][0]]["due"] == pytest.approx(time.time() + 60, abs=30)


def test_a_loss_on_time_says_so_at_the_table_and_in_the_lobby_log_record_and_replay(server):
    number, late, other = overdue(server, "resign")
    table = eventually(lambda: other.look()["result"] and other.look())
    ending = f"{table['seats'][number]['name']} lost on time."

    (listed,) = server.client.post("/api/lobby", json={"tables": [{"id": late.table}]}).json()
    record = parse_record(late.request("GET", "/record").content)
    last = late.get("/replay", start=len(table["log"]) - 1)["frames"][-1]

    assert table["result"]["scores"][number] == 0
    assert table["result"]["reason"] == listed["result"]["reason"] == ending
    assert table["log"][-1]["text"] == last["text"] == ending
    assert record.ending == replay(record).state.ending == ending
    assert (replay(record).differs_from, last["exact"]) == (None, True)


def test_no_clock_runs_while_a_seat_waits_for_a_newcomer_who_then_has_the_whole_time(server):
    deadline = {"seconds": DAYS, "then": "resign"}
    leaver, other = asked_first(friends(server.client, "valhalla", deadline=deadline))
    number = leaver.look()["seat"]
    let_time_pass(server.store, other.table, DAYS / 2)

    empty = replace(leaver, **leaver.do(f"/seats/{number}/hand-over", player="invite"))
    assert [seat["due"] for seat in other.look()["seats"]] == [None, None]
    let_time_pass(server.store, other.table, 2 * DAYS)

    table = empty.join().look()
    assert table["seats"][number]["due"] == pytest.approx(time.time() + DAYS, abs=60)
