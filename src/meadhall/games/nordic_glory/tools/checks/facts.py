"""Reads the values that a check can test from the views, each side's as its owner sees it."""

from collections.abc import Mapping
from typing import Any, cast

from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.games.nordic_glory.tools.checks.statements import ROWS
from meadhall.games.nordic_glory.tools.checks.values import NONE_WORD
from meadhall.games.nordic_glory.views import types
from meadhall.kernel.state import State

# By trait: a number, a word, a list of words or of cards' ids, or a row's ids with None for a gap.
Traits = dict[str, Any]


class Facts:
    """The traits of the game, of each side, and of each side's pieces by their lasting ids."""

    def __init__(self, state: State, printed_runes: Mapping[str, str]) -> None:
        views = [cast(types.View, state.view(seat)) for seat in range(len(SEAT_NAMES))]
        sides = [view["sides"][seat] for seat, view in enumerate(views)]
        self.game = _game_traits(state, views[0])
        self.sides = [_side_traits(side) for side in sides]
        self.pieces = [
            {
                piece["id"]: _piece_traits(side, slot, piece, printed_runes)
                for slot, piece in enumerate(side["grid"])
                if piece
            }
            for side in sides
        ]


def _game_traits(state: State, view: types.View) -> Traits:
    battle, result = view["battle"], state.result
    winner = None if result is None or result[0] == result[1] else result.index(max(result))
    return {
        "turn": view["turn"],
        "phase": view["phase"],
        "first": _seat_word(view["first"]),
        "rune": view["rune"]["rune"] if view["rune"] else NONE_WORD,
        "margin": battle["margin"] if battle else None,
        "battle winner": _seat_word(battle["winner"] if battle else None),
        "winner": "draw" if result and winner is None else _seat_word(winner),
    }


def _seat_word(seat: int | None) -> str:
    return NONE_WORD if seat is None else SEAT_NAMES[seat].lower()


def _side_traits(side: types.Side) -> Traits:
    grid = [piece["card"] if piece else None for piece in side["grid"]]
    hand, elements = side["hand"], side["jarl"]["elements"]
    lists = {
        "hand": hand["shields"]["cards"] + hand["rituals"]["cards"],
        "valhalla": side["valhalla"]["cards"],
        "discard": side["discard"]["cards"],
        "battlefield": [card for card in grid if card],
    }
    return {
        "jarl": [side["jarl"]["card"]],
        "jarl defense": side["jarl"]["defense"],
        "elements": [element for element, count in elements.items() for _ in range(count)],
        **{row: grid[3 * index : 3 * index + 3] for index, row in enumerate(ROWS)},
        **lists,
        **{f"{name} size": len(cards) for name, cards in lists.items()},
        "shield deck size": side["shield_deck"]["count"],
        "ritual deck size": side["ritual_deck"]["count"],
        "face down": side["face_down"]["cards"] if "face_down" in side else [],
        "effects": _sources(side["effects"]),
        "counters": _counters(side, None),
        "total": side["sheet"]["total"],
        "dice count": side["dice_due"],
        "dice sum": sum(side["dice"]),
    }


def _piece_traits(
    side: types.Side, slot: int, piece: types.Piece, printed_runes: Mapping[str, str]
) -> Traits:
    attachment = piece["attachment"]
    return {
        "card": piece["card"],
        "row": slot // 3 + 1,
        "column": slot % 3 + 1,
        "attack": piece["attack"],
        "damage": piece["damage"],
        "defense": piece["defense"],
        "dr": piece["dr"],
        "damage cap": piece["cap"],
        "element": piece["elements"],
        "rune": piece.get("rune") or printed_runes.get(piece["card"], NONE_WORD),
        "enhancement": piece["enhancement"] or NONE_WORD,
        "attachment": [attachment["card"]] if attachment else [],
        "effects": _sources(piece["effects"]),
        "counters": _counters(side, piece["slot"]),
        "caged": "yes" if piece["caged"] else "no",
        "pinned": "yes" if piece["pinned"] else "no",
    }


def _counters(side: types.Side, slot: str | None) -> list[str]:
    """The name of each counter in a slot, or for None of those elsewhere on the side."""
    piles = [pile for pile in side.get("counters", []) if pile["slot"] == slot]
    return [pile["name"] for pile in piles for _ in range(pile["count"])]


def _sources(effects: list[types.Effect]) -> list[str]:
    """Each card that has one of these effects, once."""
    return list(dict.fromkeys(effect["card"] for effect in effects if effect["card"]))
