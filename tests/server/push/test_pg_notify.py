"""Two server processes on one PostgreSQL database."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from meadhall.server.push import subscriptions
from meadhall.server.storage.engine import connect
from meadhall.tables import chat
from tests.server.clients import asked_first, friends, play_on
from tests.server.hosting import execute, server_process
from tests.tables.driving import save

pytestmark = pytest.mark.postgres


@pytest.fixture
def pair(server, monkeypatch):
    """A seat on this process's server, and the other on a second process."""
    # The periodic check must not be what delivers the change.
    monkeypatch.setattr(server.store, "revisions", lambda _: {})
    with server_process(server.database) as second:
        here, there = friends(server.client)
        yield here, replace(there, client=second.client)


def test_moves_chat_take_backs_and_presence_cross_between_servers(pair):
    here, there = pair
    near, far = here.listen(frames=True), there.listen(frames=True)
    for socket in (near, far):
        socket.until(type="presence", seats=[0, 1])

    for response in play_on(pair, 6, Random(0), frames=True):
        pushed = near.next(), far.next()
        assert pushed[response["seat"]] == response
    assert pushed[0]["view"] == here.look()["view"]
    there.do("/chat", text="Hail!")
    assert near.next()["said"][0]["text"] == "Hail!"
    there.do("/votes", proposal=here.do("/take-back")["proposal"]["id"], agree=True)
    assert near.until(type="table") == here.look()

    far.line.close()
    near.until(type="presence", seats=[0])


def test_a_move_sent_through_both_servers_at_once_applies_once(server, pair):
    for _ in range(5):
        seat = asked_first(pair)[0]
        prompt, copies = seat.look()["prompt"], [replace(seat, client=s.client) for s in pair] * 3
        move = prompt["id"], prompt["options"][0]["key"]

        with ThreadPoolExecutor(6) as pool:
            statuses = pool.map(lambda copy, move=move: copy.send(*move).status_code, copies)

        assert sorted(statuses) == [200] + [409] * 5


def test_those_who_watched_through_a_killed_server_are_forgotten(server, monkeypatch):
    here, there = friends(server.client, "valhalla")
    socket = here.listen()
    with server_process(server.database) as second:
        replace(there, client=second.client).listen()
        socket.until(type="presence", seats=[0, 1])
    monkeypatch.setattr(subscriptions, "PRESENCE_TTL", 0)

    socket.until(type="presence", seats=[0])


def test_a_change_whose_notification_was_lost_is_still_pushed(server):
    seat = friends(server.client, "valhalla")[0]
    socket, table = seat.listen(), server.store.load(seat.table)

    save(server.store, table, chat.say, 0, "Hail!")

    assert socket.next()["said"][0]["text"] == "Hail!"


def test_servers_that_start_together_migrate_once(database):
    command = [sys.executable, "-c", f"import {connect.__module__} as d; d.connect({database!r})"]

    starting = [subprocess.Popen(command) for _ in range(3)]

    assert [process.wait() for process in starting] == [0] * 3
    assert len(execute(database, "SELECT * FROM alembic_version")) == 1
