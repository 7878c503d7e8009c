"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from collections.abc import Sized
from typing import Any

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.config import Board
from meadhall.games.midgard.model.constants import CARGO, FIRST_SHORE, NONE, POSTS, SHORES
from meadhall.games.midgard.model.keys import Keys
from meadhall.games.midgard.model.state import Fight, MidgardState, Player, Post
from meadhall.games.midgard.rules import (
    assignment,
    blame,
    dice,
    draws,
    fights,
    goods,
    harbour,
    hunts,
    losses,
    placement,
    questions,
    rerolls,
    rounds,
    runes,
    sage,
    scoring,
    setup,
    shops,
    voyages,
)
from meadhall.games.midgard.rules.losses import Toll
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import VACANT
from meadhall.kernel.snapshot.classes import StateFields, as_object, as_row
from meadhall.kernel.snapshot.fields import (
    COUNT,
    FLAG,
    NUMBER,
    Field,
    bitset,
    card_row,
    converted,
    deck,
    held,
    index,
    list_of,
    listed_bitset,
    maybe,
    pile,
    row,
    step,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.migrations import drop_field
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.steps import Choice, Step

STEP_TYPES = step_types(
    *(questions, assignment, blame, dice, draws, fights, goods, harbour, hunts, losses),
    *(setup, placement, rerolls, rounds, runes, sage, scoring, shops, voyages),
)
MIGRATIONS = (drop_field("reshuffled"),)

_CAUSES_OF_LOSS = 4


def state_fields(game: Game[MidgardState], board: Board, keys: Keys) -> StateFields[MidgardState]:
    def build(steps: list[Step[Any]], *parts: Any) -> MidgardState:
        return MidgardState(game, steps, board, keys, *parts)

    box, seats = board.cards, range(board.seats)
    decks: list[Sized] = [box.enemies] * 3
    decks += [box.journeys, box.runes, box.destinies, box.merchants]
    return StateFields(
        build,
        arguments={
            "players": list_of(_player(board), len(seats)),
            "posts": list_of(_post(board, seats), len(POSTS)),
            "decks": _as_list(row(*map(deck, decks))),
            "visitors": list_of(bitset(seats), len(box.locations)),
        },
        attributes={
            "round": whole(0, board.numbers.rounds),
            "phase": index(constants.PHASES),
            "marker": index(seats, NONE),
            "supply": tuple_of(COUNT, constants.WARRIORS),
            "crafted": tuple_of(COUNT, CARGO),
            "stalls": tuple_of(index(box.locations)),
            "rune_spaces": tuple_of(index(box.runes, NONE)),
            "merchants": tuple_of(index(box.merchants)),
            "journeys": card_row(held(box.journeys, VACANT), SHORES),
            "offer": card_row(held(box.destinies)),
            "enemy_discards": tuple_of(index(box.enemies)),
            "journey_discards": tuple_of(index(box.journeys)),
            "older_shores": bitset(range(SHORES)),
            "voyage": index(POSTS, NONE),
            "fight": maybe(_fight(board, seats)),
        },
        steps=_steps(board, seats),
    )


def _as_list(stored: Field) -> Field:
    return converted(stored, list, tuple)


def _player(board: Board) -> Field:
    box, goods = board.cards, [NUMBER if good == "glory" else COUNT for good in constants.GOODS]
    return as_object(
        Player,
        arguments={"goods": _as_list(row(*goods)), "workers": COUNT},
        attributes={
            "idle": COUNT,
            "begging": COUNT,
            "leader": index(box.leaders, NONE),
            "ship": index(box.ships, NONE),
            "runes": listed_bitset(box.runes),
            "unspent": listed_bitset(box.runes),
            "destinies": pile(box.destinies),
            "defeated": tuple_of(index(box.enemies)),
        },
    )


def _post(board: Board, seats: range) -> Field:
    return as_row(
        Post,
        arguments={
            "enemy": index(board.cards.enemies, NONE),
            "coins": COUNT,
            "seat": index(seats, NONE),
            "ship": index(board.cards.ships, NONE),
            "crew": tuple_of(COUNT, CARGO),
        },
    )


def _fight(board: Board, seats: range) -> Field:
    return as_object(
        Fight,
        arguments={
            "seat": index(seats),
            "post": index(POSTS, NONE),
            "enemy": index(board.cards.enemies, NONE),
        },
        attributes={
            "damage": COUNT,
            "kinds": list_of(whole(0, constants.WARRIORS - 1)),
            "faces": list_of(index(board.cards.faces, NONE)),
            "picked": COUNT,
            "shield_damage": COUNT,
            "healed": FLAG,
            "is_struck": FLAG,
        },
    )


def _steps(board: Board, seats: range) -> dict[str, list[Field]]:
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
        "rune": [seat, whole(constants.FREE, constants.ON_A_WIN)],
        "engage": [post, index(box.enemies)],
        "come-home": [post],
        "keep-warrior": [seat, tuple_of(COUNT, constants.WARRIORS)],
        "course": [seat, index(box.ships)],
        "lose": [seat, step(Toll)],
        "draw-stall": [index(board.stalls)],
        "gift": [seat, COUNT],
        "pay": [seat, index(box.locations)],
        "swap": [seat, tuple_of(COUNT, 3)],
    }
