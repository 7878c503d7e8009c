"""Pushes and presence."""

import asyncio
import json
import socket as sockets
from dataclasses import replace
from random import Random

import pytest
from fastapi import WebSocket
from websockets.exceptions import InvalidStatus

from meadhall.games import game_ids
from meadhall.server import timeouts
from meadhall.server.api.schemas import tables
from meadhall.server.api.schemas.websocket import Patch
from meadhall.server.limits import MAX_MESSAGE_BYTES
from tests.server.clients import Socket, asked_first, eventually, friends, open_table, play_on
from tests.server.patching import patched_table


def follow(socket, version):
    """The table that a client has once it has applied every push up to this version."""
    table = socket.table
    while table["version"] < version:
        pushed = socket.next()
        if pushed["type"] == "patch":
            Patch.model_validate(pushed)
            pushed = patched_table(table, pushed)
        elif pushed["type"] == "update":
            tables.Update.model_validate(pushed)
            assert pushed.pop("follows") == table["version"]
            events = [{k: v for k, v in e.items() if k != "view"} for e in pushed.pop("events")]
            pushed |= {"log": table["log"] + events, "chat": table["chat"] + pushed.pop("said")}
        table = pushed | {"type": "table"}
    return table


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_the_pushes_add_up_to_the_table(client, game):
    seats = friends(client, game)
    viewers = [*seats, seats[0].spectator]
    sockets = [(each, each.listen(patches=style)) for each in viewers for style in (False, True)]

    for number, update in enumerate(play_on(seats, 15, Random(0))):
        if update["can_undo"] and number % 3 == 0:
            seats[update["seat"]].do("/undo")
    seats[0].do("/chat", text="Hail!")

    for viewer, socket in sockets:
        table = viewer.look()
        tables.WholeTable.model_validate(table)
        assert follow(socket, table["version"]) == table


def test_a_push_is_the_movers_response_and_has_frames_only_if_asked(client):
    mover = asked_first(friends(client))[0]
    framed, plain = mover.listen(frames=True), mover.listen()

    response = mover.play("draw:shield", frames=True)

    assert framed.next() == response
    assert all(event["view"]["seat"] == response["seat"] for event in response["events"])
    assert {event["view"] for event in plain.next()["events"]} == {None}


def test_bots_reply_by_push_when_the_mover_does_not_wait(client):
    seat = open_table(client, ["human", "heuristic"], "valhalla")[0]
    socket = seat.listen()

    while (response := seat.play(wait=False))["prompt"]:
        pass

    assert response["waiting"] == [1]
    socket.until(version=response["version"])
    assert socket.until(waiting=[0])["prompt"] == seat.look()["prompt"]


def test_everybody_sees_who_is_connected(client):
    host, guest = friends(client, "valhalla")
    socket = host.listen()
    socket.until(type="presence", seats=[0], spectators=0)

    others = [guest.listen(), guest.listen(), guest.spectator.listen()]
    socket.until(type="presence", seats=[0, 1], spectators=1)
    others[0].line.close()
    others[2].line.close()
    socket.until(type="presence", seats=[0, 1], spectators=0)
    others[1].line.close()

    assert socket.until(type="presence", seats=[0], spectators=0)["now"] > 0


def test_a_ping_is_answered(client):
    socket = friends(client, "valhalla")[0].listen()
    first = socket.until(type="presence")

    socket.line.send("ping")

    assert socket.until(type="presence")["now"] > first["now"]


def test_a_false_notification_of_a_change_sends_nothing_and_stops_nothing(server, client):
    seat = friends(client, "valhalla")[0]
    socket = seat.listen()
    socket.until(type="presence")
    server.tables.push.subscribers[seat.table].revision = 1000

    socket.line.send("ping")
    socket.until(type="presence")
    seat.do("/chat", text="Hail!")

    assert socket.next()["said"][0]["text"] == "Hail!"


def test_a_table_that_nobody_watches_leaves_memory(server, client):
    seat = friends(client, "valhalla")[0]
    socket = seat.listen()
    assert seat.table in server.tables.push.subscribers

    socket.line.close()

    eventually(lambda: seat.table not in server.tables.push.subscribers)


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"token": "wrong"}, 4403),
        ({"token": 3}, 4422),
        ("hail", 4422),
        ({"frames": True, "patches": True}, 4422),
        (json.dumps({}) + " " * MAX_MESSAGE_BYTES, 1009),
    ],
    ids=["wrong token", "no token", "no JSON", "two styles", "too long"],
)
def test_a_bad_hello_closes_the_socket_with_its_cause(client, hello, code):
    closed_with, reason = Socket(friends(client, "valhalla")[0], hello).closing()
    assert (closed_with, bool(reason)) == (code, True)


def test_a_socket_to_no_table_is_closed(client):
    absent = replace(friends(client, "valhalla")[0], table="absent")
    assert Socket(absent, {}).closing() == (4404, "There is no such table.")


@pytest.mark.parametrize(
    "origin", ["http://other.example", "http://127.0.0.1:1", "null", "http://["]
)
def test_only_the_servers_own_pages_may_open_a_socket(client, origin):
    seat = friends(client, "valhalla")[0]

    with pytest.raises(InvalidStatus, match="403"):
        seat.listen(origin=origin)
    assert seat.listen(origin=str(client.base_url).rstrip("/")).table == seat.look()


def test_a_client_that_stops_reading_holds_nobody_up_and_then_catches_up(client, monkeypatch):
    seats = friends(client, "valhalla")
    slow, quick = seats[0].spectator.listen(patches=True), seats[1].listen()
    is_stuck, send = True, WebSocket.send_text

    async def send_slowly(socket, text):
        while is_stuck and json.loads(text)["type"] == "patch":
            await asyncio.sleep(0.01)
        await send(socket, text)

    monkeypatch.setattr(WebSocket, "send_text", send_slowly)
    list(play_on(seats, 10, Random(0)))
    assert follow(quick, seats[1].look()["version"]) == seats[1].look()

    is_stuck, table = False, seats[0].spectator.look()
    assert follow(slow, table["version"]) == table


def test_a_client_that_never_reads_again_is_cut_off_and_leaves_its_seat(start, monkeypatch):
    server = start()
    stuck, other = friends(server.client)
    watching, line = other.listen(), sockets.socket()
    # With the smallest buffers, a few messages fill them.
    server.listener.setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, 1)
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1)
    line.connect(server.listener.getsockname())
    stuck.listen(sock=line, max_queue=0)
    watching.until(type="presence", seats=[0, 1])
    for _ in range(20):
        other.do("/chat", text="ᚠ" * 500)

    monkeypatch.setattr(timeouts, "CHECK_SECONDS", 0.1)
    monkeypatch.setattr(timeouts, "STALLED_CHECKS", 3)

    assert watching.until(type="presence", seats=[1])
    line.close()
