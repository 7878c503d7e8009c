"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from typing import Any

from meadhall.games.nordic_glory.model import constants
from meadhall.games.nordic_glory.model import effects as fx
from meadhall.games.nordic_glory.model.config import Card, Config
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import NO_LOSSES, GloryState, Piece, Side
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import Deck
from meadhall.kernel.snapshot.checks import within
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
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.migrations import Snapshot
from meadhall.kernel.steps import Step

SEAT, _SEAT_OR_NONE = index(constants.SEAT_NAMES), index(constants.SEAT_NAMES, NONE)
# The effects whose value is the number of one of these.
_NAMED_BY_VALUE = {
    fx.SET_ELEMENT: constants.ELEMENTS,
    fx.SECOND_ELEMENT: constants.ELEMENTS,
    fx.SET_ENHANCEMENT: constants.ENHANCEMENTS,
}


def _add_losses(snapshot: Snapshot) -> None:
    """Version 1 has `losses` only where a card has counted some."""
    snapshot["position"].setdefault("losses", list(NO_LOSSES))


def _add_remembered(snapshot: Snapshot) -> None:
    """Version 2 is from before deck lists were hidden."""
    for side in snapshot["position"]["sides"]:
        side["remembered"] = []


MIGRATIONS = (_add_losses, _add_remembered)


def state_fields(
    game: Game[GloryState], config: Config, step_fields: dict[str, list[Field]]
) -> StateFields[GloryState]:
    """The table of a state's fields. `step_fields` has those of the steps, by name."""

    def build(steps: list[Step[Any]], sides: list[Side], grid: list[Piece | None]) -> GloryState:
        return GloryState(game, steps, config, sides, grid)

    rune_face = whole(0, constants.LUCK)
    return StateFields(
        build,
        arguments={
            "sides": list_of(_side(config), 2),
            "grid": list_of(maybe(_piece(config)), SPOTS),
        },
        attributes={
            "effects": tuple_of(_effect(config)),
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
        steps=step_fields,
    )


def _card(config: Config, *kinds: int) -> Field:
    number = one_of(card.number for card in config.cards if card.kind in kinds)
    return converted(number, config.cards.__getitem__, lambda card: card.number)


def _side(config: Config) -> Field:
    def build(jarl: Card, decks: tuple[Deck, Deck], elements: tuple[int, ...]) -> Side:
        side = Side(jarl, *decks)
        for element, count in enumerate(elements):
            if count:
                side.add_element(element, count)
        return side

    decks = tuple_of(deck(config.cards), len(constants.DECK_NAMES))
    return as_object(
        build,
        arguments={
            "jarl": _card(config, constants.JARL),
            "decks": MappedField(lambda side: (side.shield_deck, side.ritual_deck), decks),
            "elements": tuple_of(COUNT, len(constants.ELEMENTS)),
        },
        attributes={
            **dict.fromkeys(("hand", "looking", "valhalla", "discard"), pile(config.cards)),
            "defense": NUMBER,
            "playing": index(config.cards, NONE),
            "remembered": pile(config.cards),
            "dice": tuple_of(whole(1, 6)),
        },
    )


def _piece(config: Config) -> Field:
    return as_row(
        Piece,
        arguments={
            "card": _card(config, constants.SHIELD, constants.TROLL),
            "serial": COUNT,
            "player": SEAT,
            "damage": COUNT,
            "taken": COUNT,
            "fresh": FLAG,
        },
    )


def _effect(config: Config) -> Field:
    def build(kind: int, value: int, card: int, *rest: int) -> Effect:
        if kind == fx.DELAYED:
            within(value, NONE, config.cards[card].script.trigger_count() - 1)
        elif kind in _NAMED_BY_VALUE:
            within(value, NONE, len(_NAMED_BY_VALUE[kind]) - 1)
        return Effect(kind, value, card, *rest)

    return as_row(
        build,
        arguments={
            "kind": whole(0, fx.DELAYED),
            "value": NUMBER,
            "card": index(config.cards, NONE),
            "seat": SEAT,
            "source": NUMBER,
            "shield": COUNT,
            "until": COUNT,
            "since": COUNT,
            "row": whole(NONE, 2),
        },
    )
