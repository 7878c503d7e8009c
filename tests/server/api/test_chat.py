"""Private channels, unread marks, and the Game Master's voices and automatic messages."""

from dataclasses import replace

import pytest

import meadhall
from meadhall.match.bot_batch import BotPick
from meadhall.server.storage import tables
from meadhall.tables.moves import make_bot_picks
from tests.server.clients import eventually, friends
from tests.server.helheim_table import GM, gather, table_at
from tests.tables.driving import transition_of


@pytest.fixture
def people(server):
    return gather(server, "diplomacy", [0, 1, 2, GM])


def received(seat):
    return [(r["seat"], r["to"], r["number"], r["text"]) for r in seat.look()["chat"]]


def test_private_press_reaches_its_channel_and_leaves_no_trace_elsewhere(people):
    ann, bo, cy, gm = people
    outsiders = [cy, gm, ann.spectator]
    sockets, inside = [seat.listen() for seat in outsiders], bo.listen()
    before = [seat.look() for seat in outsiders]

    ann.do("/chat", text="At dawn.\nBurn this.", to=[1])
    bo.do("/read", to=[0], number=1)
    assert [seat.look() for seat in outsiders] == before
    ann.do("/chat", text="Peace to all!")

    assert received(bo) == [(0, [0, 1], 1, "At dawn.\nBurn this."), (0, None, 1, "Peace to all!")]
    assert inside.next()["said"][0]["text"] == "At dawn.\nBurn this."
    for socket in sockets:
        pushed = socket.next()
        assert pushed["version"] == socket.table["version"] + 1
        assert [(r["number"], r["text"]) for r in pushed["said"]] == [(1, "Peace to all!")]


def test_private_press_stays_private_when_the_game_is_over(people):
    ann, bo, cy, gm = people
    ann.do("/chat", text="At dawn.", to=[1])
    ann.do("/motions", kind="cancel")
    for voter in (bo, cy, gm):
        voter.do("/votes", proposal=1, agree=True)

    assert gm.look()["over"]
    for route in ("", "/record", "/log?seat=all", "/log?seat=0"):
        assert "dawn" not in gm.request("GET", route).raise_for_status().text
    assert len(received(bo)) == 1


def test_whoever_takes_over_a_seat_cannot_read_its_earlier_private_press(people):
    ann, bo, _, gm = people
    ann.do("/chat", text="At dawn.", to=[1])

    gm.do("/seats/1/hand-over", player="invite")
    ann.do("/votes", proposal=1, agree=True)
    heir = replace(bo, **gm.do("/seats/1/invitation")).join()
    ann.do("/chat", text="Who are you?", to=[1])

    assert received(heir) == [(0, [0, 1], 2, "Who are you?")]
    assert heir.look()["unread"] == [{"to": [0, 1], "count": 1}]


def test_unread_marks_are_kept_for_each_seat_and_channel(client, people):
    ann, bo, cy, _ = people
    for to in (None, [1], [1], [2, 1]):
        ann.do("/chat", text="Hail!", to=to)

    bo.do("/read", to=[0], number=1)
    bo.do("/read", number=99)

    (listed,) = client.post(
        "/api/lobby", json={"tables": [{"id": bo.table, "token": bo.token}]}
    ).json()
    assert listed["unread"] == [{"to": [0, 1], "count": 1}, {"to": [0, 1, 2], "count": 1}]
    assert cy.look()["unread"] == [{"to": None, "count": 1}, {"to": [0, 1, 2], "count": 1}]
    assert ann.look()["unread"] == []


def test_a_busy_channel_pushes_nothing_out_of_another(people, monkeypatch):
    ann, bo, _, _ = people
    monkeypatch.setattr(tables, "PRESS_SHOWN", 2)
    for text, to in [("a", None), ("b", [1]), ("c", [1]), ("d", [1])]:
        ann.do("/chat", text=text, to=to)

    assert [text for *_, text in received(bo)] == ["a", "c", "d"]


def test_only_the_game_master_speaks_for_a_neutral_and_is_known_to(people):
    ann, _, _, gm = people
    voices, players = gm.look()["voices"], [seat["name"] for seat in gm.look()["seats"]]

    gm.do("/chat", text="We have Timber.", to=[0], voice="Brisvale")

    (message,) = ann.look()["chat"]
    assert (message["seat"], message["voice"]) == (GM, "Brisvale")
    assert (voices[0], len(voices), set(players) & set(voices)) == ("Tutregna Ĉiaro", 17, set())
    assert ann.look()["voices"] == []
    assert ann.post("/chat", text="Hail!", voice=voices[0]).status_code == 422
    assert gm.post("/chat", text="I give up.", voice="Aldermark").status_code == 422


def test_bad_press_is_refused_and_other_games_have_none(client, people):
    ann = people[0]
    bad = [{"text": "x" * 2001}, {"text": "\u202e"}, *({"to": to} for to in ([], [0], [8], [-1]))]
    for change in bad:
        assert ann.post("/chat", **{"text": "Hail!"} | change).status_code == 422, change
    ann.do("/chat", text="x" * 2000)

    assert len(received(ann)) == 1
    assert friends(client, "valhalla")[0].post("/chat", text="Psst", to=[1]).status_code == 422


def test_the_automatic_game_master_sends_a_letter_with_its_gift(server):
    people = gather(server, "diplomacy", range(GM), bots="heuristic")

    (reader,) = eventually(lambda: [seat for seat in people if seat.look()["chat"]])

    table = reader.look()
    (letter,) = table["chat"]
    assert (letter["seat"], letter["to"]) == (GM, [table["seat"], GM])
    assert letter["voice"] == "Tutregna Ĉiaro"
    assert "gift" in [event["kind"] for event in table["log"]]


def test_the_automatic_game_master_sends_a_letter_with_its_ultimatum():
    table, master = table_at("diplomacy", range(GM)), meadhall.bot("heuristic", 0)
    plot, said = table.match.state.view(GM)["plot"], []
    table.match.state.round = plot["war_round"]

    while GM in (match := table.match).state.waiting:
        key = match.state.key(GM, master.choose(match.state, GM))
        said += transition_of(table, make_bot_picks, [BotPick(GM, match.prompt_id(GM), key)]).said

    (letter,) = said
    assert letter.to == [table.match.state.view(GM)["plot"]["mark"], GM]
    assert "2 Gold a round" in letter.text
