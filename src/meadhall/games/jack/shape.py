"""What each field of a snapshot may hold."""

from functools import lru_cache
from typing import Any

from meadhall._shapes import COUNT, SnapshotShape, fields, index, many, maybe, one_of, row, whole
from meadhall.games.jack.rules.cards import Rules
from meadhall.games.jack.rules.state import JackState
from meadhall.games.jack.rules.words import CHARACTER, FARTHEST, GRAIDON, JACK, NONE


def check(state: JackState, data: dict[str, Any]) -> None:
    """`state` is still blank, but for its steps."""
    _shape(state.rules).check(data, state.steps)


@lru_cache(maxsize=64)
def _shape(rules: Rules) -> SnapshotShape:
    seat, turn = whole(JACK, GRAIDON), whole(0, rules.numbers.turn_limit)
    card, card_or_none = index(rules.cards), index(rules.cards, NONE)
    cards = many(card)
    character = one_of(each.number for each in rules.cards if each.kind == CHARACTER)
    side = {
        **dict.fromkeys(("hand", "shown", "kills"), cards),
        "draws": many(COUNT),
        "score": COUNT,
        "curse": card_or_none,
    }
    piece = {
        **dict.fromkeys(("tokens", "actions", "rested"), COUNT),
        "card": character,
        "seat": seat,
        "stone": card_or_none,
        "gear": cards,
        "hastened": cards,
    }
    strike = row(character, whole(-FARTHEST, FARTHEST), COUNT, cards, cards)
    position = {
        "turn": turn,
        "actions": COUNT,
        "closes_after": turn,
        "top_discard": card_or_none,
        "sides": many(fields(side), 2),
        "line": many(fields(piece)),
        "draw_pile": cards,
        "returns": many(cards),
        "discards": cards,
        "attack": maybe(fields({"attacker": character, "strikes": many(strike)})),
    }
    steps = {
        "discard": [seat, whole(0, len(rules.cards))],
        "charge": [seat, COUNT],
        "draw": [seat, COUNT, COUNT],
        "salvage": [seat, card],
        "spend-spell": [card],
        "react": [seat],
    }
    return SnapshotShape(position, steps)
