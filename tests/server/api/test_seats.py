"""Invitations, names, other devices, chat, the lobby and rematches."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from meadhall.server.storage import tables as store
from tests.server.clients import asked_first, friends, open_table


def test_an_invitation_is_exchanged_once_for_its_seat(client):
    host, empty = open_table(client, ["human", "invite"], name="Astrid")
    assert (empty.token, host.look()["seats"][1]["player"]) == (None, "invite")
    assert replace(empty, token=empty.invitation).request("GET").status_code == 403

    table = empty.join("Bjørn").look()
    again = empty.post("/join", invitation=empty.invitation, name="Loki")

    assert (table["seat"], table["hot_seat"], again.status_code) == (1, False, 403)
    assert [(seat["player"], seat["nickname"]) for seat in host.look()["seats"]] == [
        ("human", "Astrid"),
        ("human", "Bjørn"),
    ]


def test_of_many_who_use_an_invitation_at_once_one_gets_in(client):
    empty = open_table(client, ["human", "invite"], "valhalla")[1]

    with ThreadPoolExecutor(5) as pool:
        tries = pool.map(lambda _: empty.post("/join", invitation=empty.invitation), range(5))

    assert sorted(response.status_code for response in tries) == [200] + [403] * 4


def test_a_lost_invitation_is_replaced_but_a_taken_seat_cannot_be_invited_to(client):
    host, empty = open_table(client, ["human", "invite"], "valhalla")

    fresh = replace(empty, **host.do("/seats/1/invitation"))

    assert empty.post("/join", invitation=empty.invitation).status_code == 403
    assert fresh.join().look()["seat"] == 1
    assert host.post("/seats/1/invitation").status_code == 403
    assert [host.post(f"/seats/{seat}/invitation").status_code for seat in (-1, 2)] == [422, 422]


def test_a_seat_is_carried_to_another_device_by_a_link_that_runs_out(client, monkeypatch):
    seat = friends(client, "valhalla", name="Astrid")[0]

    phone = replace(seat, **seat.do("/seats/0/invitation")).join()
    monkeypatch.setattr("meadhall.tables.seat_changes.DEVICE_LINK_SECONDS", 0)
    too_late = seat.spectator.post("/join", **seat.do("/seats/0/invitation"))

    assert phone.token != seat.token
    assert phone.look() == seat.look()
    assert (phone.look()["seats"][0]["nickname"], too_late.status_code) == ("Astrid", 403)


def test_names_and_chat_reach_everybody_exactly_as_written(client):
    host, guest = friends(client, "valhalla")
    socket, began = host.spectator.listen(), time.time()
    name, text = "<img src=x> '; --", '<script>alert("skål")</script> {seat} %s 🍺'

    host.do("/chat", text="Hail!")
    guest.do("/name", name=name)
    guest.do("/chat", text=text)

    said = [message for _ in range(3) for message in socket.next()["said"]]
    assert [(message["seat"], message["name"], message["text"]) for message in said] == [
        (0, host.look()["seats"][0]["name"], "Hail!"),
        (1, name, text),
    ]
    assert host.look()["chat"] == said
    assert began <= said[0]["time"] <= time.time()


@pytest.mark.parametrize("text", ["", " ", "a\nb", "a\x00", "\u202eright to left", "x" * 501])
def test_a_chat_message_must_be_one_visible_line(client, text):
    seat = friends(client, "valhalla")[0]

    assert seat.post("/chat", text=text).status_code == 422
    assert seat.look()["chat"] == []


def test_a_table_comes_with_only_the_latest_of_its_chat(client, monkeypatch):
    monkeypatch.setattr(store, "CHAT_SHOWN", 2)
    seat = friends(client, "valhalla")[0]
    for text in "abc":
        seat.do("/chat", text=text)

    assert [message["text"] for message in seat.look()["chat"]] == ["b", "c"]


def test_the_lobby_says_at_which_tables_it_is_your_move(client):
    asked, other = asked_first(friends(client))
    over = friends(client, "valhalla")[0]
    over.do("/resign")
    held = [
        asked,
        other,
        asked.spectator,
        over,
        replace(over, token="x"),
        replace(over, table="\0"),
    ]

    tables = [{"id": seat.table, "token": seat.token} for seat in held]
    found = client.post("/api/lobby", json={"tables": tables}).json()

    assert [table["id"] for table in found] == [seat.table for seat in held]
    assert [table["your_move"] for table in found[:4]] == [True, False, False, False]
    assert found[0]["status"] == asked.look()["view"]["status"]
    assert found[3]["result"]["scores"] == [0, 1]
    assert [table["error"] for table in found[4:]] == [403, 404]


def test_a_rematch_seats_the_same_people_at_one_new_table(client):
    settings = {"options": {"lone_troll": True}, "deadline": {"seconds": 600}, "name": "Astrid"}
    host, guest = friends(client, **settings)
    assert host.post("/rematch").status_code == 409
    guest.do("/resign")
    socket = guest.listen()

    offered = replace(host, table=host.do("/rematch")["id"]).look()
    accepted = replace(guest, table=guest.do("/rematch")["id"]).look()

    assert socket.next()["rematch"] == offered["id"] == accepted["id"] != host.table
    assert (accepted["seat"], accepted["over"], accepted["options"]["lone_troll"]) == (
        1,
        False,
        True,
    )
    assert accepted["seats"][0]["nickname"] == "Astrid"
    # No clock runs until both have come.
    assert [(seat["arrived"], seat["due"]) for seat in offered["seats"]] == [
        (True, None),
        (False, None),
    ]
    assert accepted["seats"][accepted["waiting"][0]]["due"] > time.time()
