"""What each field of a snapshot may hold."""

from collections.abc import Sized
from functools import lru_cache
from typing import Any

from meadhall._shapes import (
    COUNT,
    FLAG,
    NUMBER,
    Shape,
    SnapshotShape,
    bitset,
    deck,
    fields,
    held,
    index,
    many,
    maybe,
    row,
    step,
    whole,
)
from meadhall.games.midgard.rules import words
from meadhall.games.midgard.rules.losses import Toll
from meadhall.games.midgard.rules.state import MidgardState
from meadhall.games.midgard.rules.tables import Board
from meadhall.games.midgard.rules.words import CARGO, FIRST_SHORE, NONE, POSTS, SHORES
from meadhall.kernel.steps import Choice
from meadhall.kernel.zones import VACANT

_CAUSES_OF_LOSS = 4


def check(state: MidgardState, data: dict[str, Any]) -> None:
    """`state` is still blank, but for its steps."""
    _shape(state.board, range(len(state.players))).check(data, state.steps)


@lru_cache(maxsize=64)
def _shape(board: Board, seats: range) -> SnapshotShape:
    return SnapshotShape(_position(board, seats), _steps(board, seats))


def _position(board: Board, seats: range) -> dict[str, Shape]:
    box = board.cards
    enemy_or_none, ship_or_none = index(box.enemies, NONE), index(box.ships, NONE)
    player = {
        **dict.fromkeys(("workers", "idle", "begging"), COUNT),
        "leader": index(box.leaders, NONE),
        "ship": ship_or_none,
        "goods": row(*(NUMBER if good == "glory" else COUNT for good in words.GOODS)),
        "runes": many(index(box.runes)),
        "unspent": many(index(box.runes)),
        "destinies": many(held(box.destinies)),
        "defeated": many(index(box.enemies)),
    }
    fight = {
        **dict.fromkeys(("damage", "picked", "shield_damage"), COUNT),
        "seat": index(seats),
        "post": index(POSTS, NONE),
        "enemy": enemy_or_none,
        "healed": FLAG,
        "is_struck": FLAG,
        "kinds": many(whole(0, words.WARRIORS - 1)),
        "faces": many(index(box.faces, NONE)),
    }
    post = row(enemy_or_none, COUNT, index(seats, NONE), ship_or_none, many(COUNT, CARGO))
    decks: list[Sized] = [box.enemies] * 3
    decks += [box.journeys, box.runes, box.destinies, box.merchants]
    return {
        "round": whole(0, board.numbers.rounds),
        "phase": index(words.PHASES),
        "marker": index(seats, NONE),
        "older_shores": bitset(range(SHORES)),
        "voyage": index(POSTS, NONE),
        "supply": many(COUNT, words.WARRIORS),
        "crafted": many(COUNT, CARGO),
        "stalls": many(index(box.locations)),
        "rune_spaces": many(index(box.runes, NONE)),
        "merchants": many(index(box.merchants)),
        "enemy_discards": many(index(box.enemies)),
        "journey_discards": many(index(box.journeys)),
        "players": many(fields(player), len(seats)),
        "posts": many(post, len(POSTS)),
        "decks": row(*map(deck, decks)),
        "visitors": many(bitset(seats), len(box.locations)),
        "journeys": many(held(box.journeys, VACANT), SHORES),
        "offer": many(held(box.destinies)),
        "fight": maybe(fields(fight)),
    }


def _steps(board: Board, seats: range) -> dict[str, list[Shape]]:
    box, seat, post = board.cards, index(seats), index(POSTS)
    shore = whole(FIRST_SHORE, len(POSTS) - 1)
    return {
        **{name: [seat] for name in ("draw-rune", "draw-destiny", "equip", "next-worker", "hunt")},
        **{name: [shore] for name in ("sail", "weather", "feed")},
        "ask": [step(Choice)],
        "reveal-enemy": [post],
        "reveal-rune": [whole(0, board.numbers.rune_spaces - 1)],
        "reveal-merchant": [whole(NONE, NONE)],
        "deal-journey": [index(range(SHORES))],
        "toll": [post, COUNT, bitset(range(CARGO)), index(range(_CAUSES_OF_LOSS))],
        "rune": [seat, whole(words.FREE, words.ON_A_WIN)],
        "engage": [post, index(box.enemies)],
        "come-home": [post],
        "keep-warrior": [seat, many(COUNT, words.WARRIORS)],
        "course": [seat, index(box.ships)],
        "lose": [seat, step(Toll)],
        "draw-stall": [index(board.stalls)],
        "gift": [seat, COUNT],
        "pay": [seat, index(box.locations)],
        "swap": [seat, many(COUNT, 3)],
    }
