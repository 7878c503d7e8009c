"""Open Diplomacy and unseen steps: what outsiders may learn, and the bots' batches of picks."""

import pickle

import pytest

from meadhall.match.bot_batch import choose_batch
from meadhall.match.match import Match
from meadhall.match.state import StaleRequest
from meadhall.match.transaction import MatchTransaction
from meadhall.tables.moves import answer, make_bot_picks
from tests.server.clients import asked_first, eventually, friends
from tests.server.helheim_table import GM, act, gather, nation, table_at
from tests.tables.driving import do, tasks


def everything(seat):
    held = {"tables": [{"id": seat.table, "token": seat.token}]}
    fetched = [seat.request("GET", route) for route in ("", "/log", "/record", "/picture")]
    return [answer.text for answer in [*fetched, seat.client.post("/api/lobby", json=held)]]


def assert_unnoticed(outsiders, speaker, deed):
    sockets, before = [seat.listen() for seat in outsiders], list(map(everything, outsiders))

    deed()

    assert list(map(everything, outsiders)) == before
    speaker.do("/chat", text="Nothing to report.")
    for socket in sockets:
        pushed = socket.next()
        assert (pushed["version"], pushed["events"]) == (socket.table["version"] + 1, [])


@pytest.mark.parametrize("schedule", [None, "live"])
def test_offers_gifts_and_the_market_are_unnoticed_by_others(server, schedule):
    ann, bo, cy = gather(server, "diplomacy", [0, 1, 2], schedule)
    inside = bo.listen()

    def deal():
        act(ann, "propose", "terms:nap", nation(bo), "count", "nation:none", "send")
        act(bo, "decline", "offer")
        act(ann, "gift", nation(bo), "count:1", "buy", "good:iron", "count:1")

    assert_unnoticed([cy, cy.spectator], ann, deal)
    assert inside.next()["events"][0]["kind"] == "offer"


@pytest.mark.parametrize("schedule", [None, "live"])
@pytest.mark.parametrize("phase", ["convoys", "supply"])
def test_nobody_is_shown_who_is_awaited_in_an_unseen_step(server, phase, schedule):
    ann, bo, cy, gm = gather(server, phase, [0, 1, 2, GM], schedule)

    def confirm_and_withdraw():
        act(ann, "ready")
        act(bo, "ready")
        bo.do("/undo")

    assert_unnoticed([cy, gm, cy.spectator], ann, confirm_and_withdraw)
    assert [seat.look()["waiting"] for seat in (ann, bo, cy.spectator)] == [[], [1], []]


def test_somebody_who_holds_two_seats_is_shown_that_the_other_is_awaited():
    table = table_at("supply", [0, 1, 2], bots="human")
    table.seating.sitters[1].person = 0

    do(table, answer, 0, table.match.prompt_id(0), "ready")

    assert table.awaited(0) == [1]


def test_a_public_treaty_by_the_last_seat_wins_it_no_time(server):
    ann, bo = gather(server, "diplomacy", [0, 1], "live")
    due = bo.look()["seats"][1]["due"]
    act(ann, "propose", "terms:nap", nation(bo), "count", "nation:none", "send", "ready")

    table = act(bo, "accept", "offer")

    assert "sign" in [event["kind"] for event in table["events"]]
    assert table["seats"][1]["due"] == due


def batch_of(table, seconds=60):
    match = table.match
    copies = pickle.loads(pickle.dumps([match.state, match.players, match.progress]))
    return choose_batch(*copies, tasks(table), seconds)


def among_bots(phase):
    return table_at(phase, [0], bots="heuristic")


def test_a_batch_is_what_the_bots_would_pick_one_by_one_and_stops_at_the_reveal(monkeypatch):
    monkeypatch.setattr("meadhall.match.bot_batch.MAX_PICKS", 10_000)
    table = among_bots("mobilization")
    do(table, answer, 0, table.match.prompt_id(0), "ready")
    match = table.match
    alone = MatchTransaction(Match(match.state, match.players, match.progress))
    alone.run()

    picks = batch_of(table)

    made = [(move.seat, move.key) for move in alone.transition().moves if move.type == "choice"]
    assert [(seat, key) for seat, _, key in picks] == made[: len(picks)]
    assert [key for *_, key in picks].count("ready") == 7
    assert len(batch_of(table, seconds=0)) == 1


def test_a_batch_is_dropped_from_where_a_bot_has_been_made_an_offer():
    table = among_bots("diplomacy")
    picks = batch_of(table)
    partner = f"nation:{table.match.state.view(0)['powers'][2]['nation']}"
    for key in ("propose", "terms:nap", partner, "count:2", "nation:none", "send:offer"):
        do(table, answer, 0, table.match.prompt_id(0), key)

    do(table, make_bot_picks, picks)

    assert {move.seat for move in table.match.moves} == {0, 1}
    with pytest.raises(StaleRequest):
        do(table, make_bot_picks, picks)


def test_the_bots_orders_take_a_few_writes(server):
    (ann,) = gather(server, "mobilization", [0], bots="heuristic")

    table = server.store.load(ann.table)
    act(ann, "ready")

    assert table.revision * 3 < table.match.progress.length
    assert eventually(lambda: ann.look()["view"]["round"] == 2)


def test_a_seat_is_called_by_its_nation_once_it_has_picked_one(client):
    seats = friends(client, "helheim", options={"quick_start": False})
    picker = asked_first(seats)[0]
    seat = picker.look()["seat"]
    assert picker.look()["seats"][seat]["name"] == f"Player {seat + 1}"

    names = [each["name"] for each in picker.play("nation:brisvale")["seats"]]

    assert (names[seat], names[GM]) == ("Brisvale", "Game Master")
