"""What each field of a snapshot may hold."""

from functools import lru_cache
from typing import Any

from meadhall._shapes import (
    COUNT,
    FLAG,
    NUMBER,
    Shape,
    SnapshotShape,
    deck,
    fields,
    held,
    index,
    many,
    maybe,
    one_of,
    row,
    step,
    whole,
)
from meadhall.games.nordic_glory.rules import effects as fx
from meadhall.games.nordic_glory.rules import words
from meadhall.games.nordic_glory.rules.battle import RerollDie
from meadhall.games.nordic_glory.rules.cards import Rules
from meadhall.games.nordic_glory.rules.spots import SPOTS
from meadhall.games.nordic_glory.rules.words import NONE
from meadhall.games.nordic_glory.verbs.script import Cast
from meadhall.kernel.codec import OutOfRange, every_step
from meadhall.kernel.steps import Step

_SEAT, _SEAT_OR_NONE = index(words.SEAT_NAMES), index(words.SEAT_NAMES, NONE)
_CAST = step(Cast)
# The effects whose value is the number of one of these.
_NAMED_BY_VALUE = {
    fx.SET_ELEMENT: words.ELEMENTS,
    fx.SECOND_ELEMENT: words.ELEMENTS,
    fx.SET_ENHANCEMENT: words.ENHANCEMENTS,
}


def check(rules: Rules, data: dict[str, Any], steps: list[Step[Any]]) -> None:
    _shape(rules).check(data, steps)
    for kind, value, card, *_ in data["effects"]:
        named = (
            rules.cards[card].script.triggers if kind == fx.DELAYED else _NAMED_BY_VALUE.get(kind)
        )
        if named is not None and not NONE <= value < len(named):
            raise OutOfRange("position.effects")
    for each in every_step(steps):
        if not _fits(rules, data, each):
            raise OutOfRange(f"steps.{each.NAME}")


def _fits(rules: Rules, data: dict[str, Any], each: Step[Any]) -> bool:
    """The fields whose range depends on another field."""
    if isinstance(each, Cast):
        routines = rules.cards[each.card].script.routines
        return each.routine < len(routines) and each.line <= len(routines[each.routine])
    return not isinstance(each, RerollDie) or each.index < len(data["sides"][each.seat]["dice"])


@lru_cache(maxsize=64)
def _shape(rules: Rules) -> SnapshotShape:
    return SnapshotShape(_position(rules), _steps(rules))


def _position(rules: Rules) -> dict[str, Shape]:
    def card_of_kind(*kinds: int) -> Shape:
        return one_of(card.number for card in rules.cards if card.kind in kinds)

    card_or_none, rune_face = index(rules.cards, NONE), whole(0, words.LUCK)
    side = {
        **dict.fromkeys(("hand", "looking", "valhalla", "discard"), many(held(rules.cards))),
        "jarl": card_of_kind(words.JARL),
        "defense": NUMBER,
        "elements": many(COUNT, len(words.ELEMENTS)),
        "decks": many(deck(rules.cards), len(words.DECK_NAMES)),
        "playing": card_or_none,
        "dice": many(whole(1, 6)),
    }
    piece = row(card_of_kind(words.SHIELD, words.TROLL), COUNT, _SEAT, COUNT, COUNT, FLAG)
    kind, grid_row = whole(0, fx.DELAYED), whole(NONE, 2)
    effect = row(kind, NUMBER, card_or_none, _SEAT, NUMBER, COUNT, COUNT, COUNT, grid_row)
    return {
        **dict.fromkeys(("turn", "serials", "margin"), COUNT),
        "phase": index(words.PHASES),
        "first": _SEAT_OR_NONE,
        "last_face": rune_face,
        "face": rune_face,
        "rune": index(words.RUNES, NONE),
        "rerolled": FLAG,
        "fought": FLAG,
        "winner": _SEAT_OR_NONE,
        "losses": many(COUNT, 2),
        "sides": many(fields(side), 2),
        "grid": many(maybe(piece), SPOTS),
        "effects": many(effect),
    }


def _steps(rules: Rules) -> dict[str, list[Shape]]:
    serials, reach = many(COUNT), whole(0, words.ANYWHERE)
    picks = many(many(NUMBER))
    return {
        **{name: [_SEAT] for name in ("dealt", "spend", "target", "fill")},
        **{name: [_SEAT, serials] for name in ("runes", "troll-upkeep", "upkeep")},
        **{name: [_SEAT, COUNT] for name in ("roll-dice", "luck", "reroll-die")},
        **{
            name: [_SEAT, _CAST]
            for name in (
                "troll-slot",
                "predict",
                "battle-reroll",
                "way",
                "pick-shield",
                "pick-host",
            )
        },
        **{name: [_SEAT, _CAST, COUNT] for name in ("pick-card", "destination", "burn")},
        "column": [_SEAT, _CAST, index(rules.cards)],
        "draw-cards": [_SEAT, index(words.DECK_NAMES), COUNT, whole(0, words.BATTLEFIELD)],
        "protection": [_SEAT, whole(0, SPOTS - 1)],
        "cast": [_SEAT, index(rules.cards), NUMBER, COUNT, COUNT, NUMBER, picks],
        "movement": [_SEAT, FLAG, FLAG, serials, many(row(COUNT, NUMBER, reach))],
        "rituals": [_SEAT, COUNT, COUNT],
        "moment": [whole(0, words.END_OF_TURN)],
        "open-phase": [index(words.PHASES)],
        "fire": [_CAST, FLAG],
        "card-roll": [_CAST, COUNT],
    }
