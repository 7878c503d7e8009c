"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from typing import Any

from meadhall.games.nordic_glory.cards.effects import (
    card_moves,
    detaching,
    dice,
    modes,
    picking,
    script,
    shield_moves,
)
from meadhall.games.nordic_glory.cards.effects.script import Cast
from meadhall.games.nordic_glory.model import constants
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.config import Card, Rules
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import NO_LOSSES, GloryState, Piece, Side
from meadhall.games.nordic_glory.rules import (
    battle,
    draw,
    ending,
    grid,
    movement,
    rituals,
    runes,
    triggers,
    trolls,
    turn,
)
from meadhall.games.nordic_glory.rules.battle import RerollDie
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import Deck
from meadhall.kernel.snapshot.checks import OutOfRange, within
from meadhall.kernel.snapshot.classes import MappedField, StateFields, as_object, as_row
from meadhall.kernel.snapshot.fields import (
    COUNT,
    FLAG,
    NUMBER,
    Field,
    converted,
    deck,
    index,
    list_of,
    maybe,
    one_of,
    pile,
    row,
    step,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.migrations import Snapshot
from meadhall.kernel.snapshot.steps import every_step, step_types
from meadhall.kernel.steps import Step

STEP_TYPES = step_types(
    *(battle, draw, ending, grid, movement, rituals, runes, triggers, trolls, turn),
    *(dice, card_moves, shield_moves, modes, picking, script, detaching),
)

_SEAT, _SEAT_OR_NONE = index(constants.SEAT_NAMES), index(constants.SEAT_NAMES, NONE)
_CAST = step(Cast)
# The effects whose value is the number of one of these.
_NAMED_BY_VALUE = {
    fx.SET_ELEMENT: constants.ELEMENTS,
    fx.SECOND_ELEMENT: constants.ELEMENTS,
    fx.SET_ENHANCEMENT: constants.ENHANCEMENTS,
}


def _add_losses(snapshot: Snapshot) -> None:
    """Version 1 has `losses` only where a card has counted some."""
    snapshot["position"].setdefault("losses", list(NO_LOSSES))


MIGRATIONS = (_add_losses,)


def state_fields(game: Game[GloryState], rules: Rules) -> StateFields[GloryState]:
    def build(steps: list[Step[Any]], sides: list[Side], grid: list[Piece | None]) -> GloryState:
        for each in every_step(steps):
            if not _fits(rules, sides, each):
                raise OutOfRange(f"steps.{each.NAME}")
        return GloryState(game, steps, rules, sides, grid)

    rune_face = whole(0, constants.LUCK)
    return StateFields(
        build,
        arguments={"sides": list_of(_side(rules), 2), "grid": list_of(maybe(_piece(rules)), SPOTS)},
        attributes={
            "effects": tuple_of(_effect(rules)),
            "turn": COUNT,
            "phase": index(constants.PHASES),
            "first": _SEAT_OR_NONE,
            "serials": COUNT,
            "last_face": rune_face,
            "face": rune_face,
            "rune": index(constants.RUNES, NONE),
            "rerolled": FLAG,
            "fought": FLAG,
            "winner": _SEAT_OR_NONE,
            "margin": COUNT,
            "losses": tuple_of(COUNT, 2),
        },
        steps=_steps(rules),
    )


def _card(rules: Rules, *kinds: int) -> Field:
    number = one_of(card.number for card in rules.cards if card.kind in kinds)
    return converted(number, rules.cards.__getitem__, lambda card: card.number)


def _side(rules: Rules) -> Field:
    def build(jarl: Card, decks: tuple[Deck, Deck], elements: tuple[int, ...]) -> Side:
        side = Side(jarl, *decks)
        for element, count in enumerate(elements):
            if count:
                side.add_element(element, count)
        return side

    decks = tuple_of(deck(rules.cards), len(constants.DECK_NAMES))
    return as_object(
        build,
        arguments={
            "jarl": _card(rules, constants.JARL),
            "decks": MappedField(lambda side: (side.shield_deck, side.ritual_deck), decks),
            "elements": tuple_of(COUNT, len(constants.ELEMENTS)),
        },
        attributes={
            **dict.fromkeys(("hand", "looking", "valhalla", "discard"), pile(rules.cards)),
            "defense": NUMBER,
            "playing": index(rules.cards, NONE),
            "dice": tuple_of(whole(1, 6)),
        },
    )


def _piece(rules: Rules) -> Field:
    return as_row(
        Piece,
        arguments={
            "card": _card(rules, constants.SHIELD, constants.TROLL),
            "serial": COUNT,
            "player": _SEAT,
            "damage": COUNT,
            "taken": COUNT,
            "fresh": FLAG,
        },
    )


def _effect(rules: Rules) -> Field:
    def build(kind: int, value: int, card: int, *rest: int) -> Effect:
        if kind == fx.DELAYED:
            within(value, NONE, len(rules.cards[card].script.triggers) - 1)
        elif kind in _NAMED_BY_VALUE:
            within(value, NONE, len(_NAMED_BY_VALUE[kind]) - 1)
        return Effect(kind, value, card, *rest)

    return as_row(
        build,
        arguments={
            "kind": whole(0, fx.DELAYED),
            "value": NUMBER,
            "card": index(rules.cards, NONE),
            "seat": _SEAT,
            "source": NUMBER,
            "shield": COUNT,
            "until": COUNT,
            "since": COUNT,
            "row": whole(NONE, 2),
        },
    )


def _fits(rules: Rules, sides: list[Side], each: Step[Any]) -> bool:
    """Check the step's fields whose range depends on another field."""
    if isinstance(each, Cast):
        routines = rules.cards[each.card].script.routines
        return each.routine < len(routines) and each.line <= len(routines[each.routine])
    return not isinstance(each, RerollDie) or each.index < len(sides[each.seat].dice)


def _steps(rules: Rules) -> dict[str, list[Field]]:
    serials, reach = tuple_of(COUNT), whole(0, constants.ANYWHERE)
    picks = tuple_of(tuple_of(NUMBER))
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
        "draw-cards": [_SEAT, index(constants.DECK_NAMES), COUNT, whole(0, constants.BATTLEFIELD)],
        "protection": [_SEAT, whole(0, SPOTS - 1)],
        "cast": [_SEAT, index(rules.cards), NUMBER, COUNT, COUNT, NUMBER, picks],
        "movement": [_SEAT, FLAG, FLAG, serials, tuple_of(row(COUNT, NUMBER, reach))],
        "rituals": [_SEAT, COUNT, COUNT],
        "moment": [whole(0, constants.END_OF_TURN)],
        "open-phase": [index(constants.PHASES)],
        "fire": [_CAST, FLAG],
        "card-roll": [_CAST, COUNT],
    }
