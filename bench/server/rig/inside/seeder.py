"""Stores tables that are under way, straight into the database.

They begin at positions from random games, with no history, so that thousands take seconds. Each
position is played ahead with the generator's own seed, to learn how many moves its game will last.
"""

import sys
from collections.abc import Iterator
from itertools import count as counting
from random import Random
from typing import Any, NamedTuple

import meadhall
from meadhall.match.match import Match
from rig.inside import TableStore, answer_requests, connect, seating_of, with_lists
from rig.policy import choose

# The tables share this many positions.
POSITIONS = 30
MAX_POSITIONS_TRIED = 1000


class Position(NamedTuple):
    state: meadhall.State
    seed: int
    moves_left: int


class _StoreOfOpponents(TableStore):
    """Gives each seat to a different person, where `create` would give them all to one."""

    def add(self, table: Any) -> None:
        for seat, occupant in enumerate(seating_of(table).sitters):
            if occupant:
                occupant.person = seat
        super().add(table)


class Seeder:
    def __init__(self, url: str, kind: str, moves_wanted: int) -> None:
        self._store = _StoreOfOpponents(connect(url))
        self._has_own_decks = kind == "decks"
        self._moves_wanted = moves_wanted
        self._numbers = counting()
        game, players = ("helheim", 10) if kind == "helheim" else ("nordic-glory", 2)
        self._base = meadhall.load(game, players=players)
        self._game = self._new_game()
        self._players = ["human", "heuristic"] if kind == "bots" else ["human"] * self._game.seats
        self._states = self._random_states()
        self._positions: list[Position] = []

    def seed(self, count: int, moves: int) -> dict[str, Any]:
        """Store this many tables, whose games each last more than `moves`."""
        positions, tables = self._lasting(moves, min(count, POSITIONS)), []
        for number in range(count):
            state, seed, moves_left = positions[number % len(positions)]
            state = self._new_game().decode(self._game.encode(state))
            table, tokens = self._store.create(Match.resume(state, self._players, [], seed))
            tables.append({"id": table, "tokens": tokens, "seed": seed, "moves_left": moves_left})
        source = sys.modules[type(self._game.new()).__module__].__file__
        return {"tables": tables, "is_compiled": not source.endswith(".py")}

    def _new_game(self) -> meadhall.Game:
        """The game for one more table. Decks of its own differ from the pack's only in name."""
        if not self._has_own_decks:
            return self._base
        lists = []
        for deck in map(self._base.pack["decks"].get, self._base.options["decks"]):
            copies = {deck["jarl"]: 1} | deck["shields"] | deck["rituals"]
            lines = [f"{number} {card}" for card, number in copies.items()]
            lists.append("\n".join([f"Name: Deck {next(self._numbers)}", *lines]))
        return with_lists(self._base, lists)

    def _lasting(self, moves: int, count: int) -> list[Position]:
        while len(found := [p for p in self._positions if p.moves_left >= moves]) < count:
            if len(self._positions) >= MAX_POSITIONS_TRIED:
                raise SystemExit(f"Too few games last {moves} moves. Ask for fewer seconds.")
            state, seed = next(self._states), len(self._positions)
            match, rng, made = Match.resume(state.clone(), self._players, [], seed), Random(seed), 0
            while made <= max(moves, self._moves_wanted) and not match.state.over:
                _play(match, rng)
                made += 1
            self._positions.append(Position(state, seed, made - 1 - match.state.over))
        return found

    def _random_states(self) -> Iterator[meadhall.State]:
        """Yield states from one random game after another, some moves apart."""
        rng = Random(0)
        for seed in counting():
            match = Match.start(self._game, self._players, seed)
            while not match.state.over:
                if rng.random() < 1 / 15:
                    yield match.state.clone()
                _play(match, rng)


def _play(match: Match, rng: Random) -> None:
    state = match.state
    seat = min(seat for seat in state.waiting if match.players[seat] == "human")
    prompt = match.prompt(seat)
    match.answer(seat, prompt["id"], choose([option["key"] for option in prompt["options"]], rng))


if __name__ == "__main__":
    url, kind, moves_wanted = sys.argv[1:]
    answer_requests(Seeder(url, kind, int(moves_wanted)).seed)
