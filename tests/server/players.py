"""A program that holds a player key, as a browser does."""

import secrets
from random import Random

from tests.server.clients import open_table, play_on


class Player:
    def __init__(self, client, name=None, key=None):
        self.client = client
        self.key = key or secrets.token_urlsafe(32)
        if name:
            self.do("/player/profile", name=name)

    def request(self, method, route, **arguments):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.client.request(method, f"/api{route}", headers=headers, **arguments)

    def get(self, route, **params):
        return self.request("GET", route, params=params).raise_for_status().json()

    def post(self, route, **body):
        return self.request("POST", route, json=body)

    def do(self, route, **body):
        response = self.post(route, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def sync(self, **changes):
        return self.do("/player/sync", **changes)

    def keyring(self):
        return self.sync()["keyring"]

    def hold(self, *seats):
        """Add these seats of one table to the key, and return the first."""
        numbers = {seat.look()["seat"]: seat.token for seat in seats}
        tokens = [numbers.get(number) for number in range(max(numbers) + 1)]
        self.sync(tables={seats[0].table: table_entry(tokens)})
        return seats[0]

    def make_pack(self, game="jack"):
        pack = self.client.post("/api/packs", json={"game": game}).raise_for_status().json()
        self.sync(packs={pack["id"]: pack_entry(pack["key"])})
        return pack

    def history(self, **params):
        return self.get("/player/history", **params)["games"]

    def rating(self, game="valhalla"):
        """The player's own row of a game's ratings, or None."""
        return next((row for row in self.get(f"/ratings/{game}") if row["kind"] == "you"), None)


def table_entry(tokens, invitations=()):
    return {"tokens": tokens, "invitations": list(invitations), "started": 1_700_000_000_000}


def pack_entry(key):
    return {"game": "jack", "name": "Mine", "key": key}


def seat_players(players, game="valhalla", **more):
    """Open a table with a seat for each of these players, and return the seats."""
    host, *guests = open_table(
        players[0].client, ["human"] + ["invite"] * len(players[1:]), game, **more
    )
    seats = [host, *(guest.join() for guest in guests)]
    return [player.hold(seat) for player, seat in zip(players, seats, strict=True)]


def play_opening(seats, picks=1):
    """Make random moves until each seat has made this many picks."""
    made = [0] * len(seats)
    for update in play_on(seats, 200, Random(0)):
        made[update["seat"]] += 1
        if min(made) >= picks:
            return seats
    raise AssertionError("The game ended first.")


def duel(winner, loser, **more):
    """Play a short game of Valhalla, which the loser resigns. Returns its seats."""
    seats = play_opening(seat_players([winner, loser], **more))
    seats[1].do("/resign")
    return seats
