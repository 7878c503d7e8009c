"""A program that plays through the routes and listens on the socket."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import meadhall
from meadhall.games import registration
from meadhall.match.match import Match
from meadhall.match.state import HUMAN

PATIENCE = 30

loaded = cache(meadhall.load)


class Socket:
    opened: ClassVar[list] = []

    def __init__(self, seat, hello, **settings):
        address = seat.client.base_url.netloc.decode()
        url = f"ws://{address}/api/tables/{seat.table}/socket"
        settings = {"proxy": None, "max_queue": None, "max_size": None} | settings
        self.line = connect(url, **settings).__enter__()
        self.opened.append(self.line)
        with suppress(ConnectionClosed):
            self.line.send(hello if isinstance(hello, str) else json.dumps(hello))

    def raw(self):
        """The next message that is not about presence."""
        while '"type":"presence"' in (text := self.line.recv(PATIENCE)):
            pass
        return text

    def next(self):
        return json.loads(self.raw())

    def until(self, **wanted):
        """The first message to come that has these fields."""
        while True:
            message = json.loads(self.line.recv(PATIENCE))
            if wanted.items() <= message.items():
                return message

    def closing(self):
        """The code and the reason with which the server closes it."""
        with pytest.raises(ConnectionClosed) as closed:
            self.until(type="never")
        return closed.value.rcvd.code, closed.value.rcvd.reason


@dataclass
class Seat:
    client: object
    table: str
    token: str | None
    invitation: str | None = None

    @property
    def spectator(self):
        return replace(self, token=None)

    def request(self, method, route="", headers=(), **arguments):
        headers = dict(headers) | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        path = f"/api/tables/{self.table}{route}"
        return self.client.request(method, path, headers=headers, **arguments)

    def get(self, route="", **params):
        return self.request("GET", route, params=params).raise_for_status().json()

    def post(self, route, **body):
        return self.request("POST", route, json=body)

    def do(self, route, **body):
        response = self.post(route, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def look(self):
        return self.get()

    def send(self, prompt, key, **params):
        return self.request("POST", "/moves", params=params, json={"prompt": prompt, "key": key})

    def play(self, start="", **params):
        """Give the first answer whose key starts so."""
        prompt = self.look()["prompt"]
        key = next(option["key"] for option in prompt["options"] if option["key"].startswith(start))
        return self.send(prompt["id"], key, **params).raise_for_status().json()

    def join(self, name=None):
        """The seat that this one's invitation leads to."""
        token = self.spectator.do("/join", invitation=self.invitation, name=name)["token"]
        return replace(self, token=token)

    def listen(self, frames=False, patches=False, **settings):
        """A socket, whose `table` is the first thing that it was sent."""
        hello = {"token": self.token, "frames": frames, "patches": patches}
        socket = Socket(self, hello, **settings)
        socket.first = socket.raw()
        socket.table = json.loads(socket.first)
        return socket


def lineup(game, others):
    """A person, and these players in as few other seats as the game allows."""
    kind = registration(game)
    return [HUMAN] + [others] * (kind.seats_for(kind.player_counts[0]) - 1)


def open_table(client, seats=("human", "random"), game="nordic-glory", **more):
    table = client.post("/api/tables", json={"game": game, "seats": seats, **more})
    created = table.raise_for_status().json()
    return [Seat(client, created["id"], **seat) for seat in created["seats"]]


def friends(client, game="nordic-glory", **more):
    """Every seat of a table at which each is a different person's."""
    host, *guests = open_table(client, lineup(game, "invite"), game, **more)
    return [host, *(guest.join() for guest in guests)]


def sit(server, state, players=None, seed=1):
    """The seats of a new table at this position. The seed fixes all the luck to come."""
    players = players or [HUMAN] * state.game.seats
    match = Match.resume(state.clone(), players, [], seed, plays_bots=False)
    table, tokens = server.store.create(match)
    return [Seat(server.client, table, token) for token in tokens]


def asked_first(seats):
    """The seats of a table, those that are asked before the others."""
    return sorted(seats, key=lambda seat: seat.look()["prompt"] is None)


def play_on(seats, moves, rng, **params):
    """Make random moves at a table of people, and yield each mover's response."""
    for _ in range(moves):
        if not (waiting := seats[0].look()["waiting"]):
            return
        seat = seats[rng.choice(waiting)]
        prompt = seat.look()["prompt"]
        response = seat.send(prompt["id"], rng.choice(prompt["options"])["key"], **params)
        yield response.raise_for_status().json()


def end_early(seats):
    """Among more than two people, a resignation would only hand the seat to a bot."""
    if len(seats) == 2:
        seats[1].do("/resign")
        return
    seats[0].do("/motions", kind="cancel")
    for seat in seats[1:]:
        seat.do("/votes", proposal=seat.look()["proposal"]["id"], agree=True)


def eventually(check):
    """Poll until `check` gives something true, and return it."""
    end = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < end, "It never happened."
        time.sleep(0.05)
    return found
