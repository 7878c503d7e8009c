"""Positions in a few words: "w4 5 19d 29 29" is four waiting ships, a damaged one and a stack.

Ships that are not named have been borne off.
"""

from functools import cache

import meadhall
from meadhall.games.valhalla.game import Valhalla
from tests.scripted import Scripted

RED, BLUE = 0, 1


@cache
def loaded(**options):
    return meadhall.load("valhalla", **options)


def with_pack(options=None, **tables):
    """The game with some of its pack's tables replaced."""
    return Valhalla.load({"pack": loaded().pack["pack"] | tables}, None, options or {})


def position(game, red, blue="w6"):
    """A state in which Red is about to throw."""
    snapshot = game.encode(game.new())
    snapshot["position"]["fleets"] = [_fleet(red), _fleet(blue)]
    return game.decode(snapshot)


def _fleet(written):
    words = written.split()
    return {
        "waiting": sum(int(word[1:]) for word in words if word[0] == "w"),
        "ships": [int(word.rstrip("d")) for word in words if word[0] != "w"],
        "damaged": written.count("d"),
    }


def written(side):
    words = [f"w{side['waiting']}"] * bool(side["waiting"])
    for stack in side["ships"]:
        words += [f"{stack['space']}"] * stack["sound"] + [f"{stack['space']}d"] * stack["damaged"]
    return " ".join(words)


class Scenario(Scripted):
    """A position under test, with shorthands for Red's moves and both fleets."""

    @property
    def view(self):
        return self.state.view(None)

    @property
    def fleets(self):
        return tuple(written(side) for side in self.view["sides"])

    @property
    def moves(self):
        """Every legal move of Red's."""
        return self.options(RED)

    @property
    def thrower(self):
        """Who must throw now, if anybody."""
        return self.state.chance and self.state.chance.seat

    def play(self, *keys):
        self.answer(RED, *keys)
        return self


def throw(face, red, blue="w6", game=None, **options):
    """A `Scenario` just after Red's throw."""
    table = Scenario(position(game or loaded(**options), red, blue))
    table.roll(face)
    return table
