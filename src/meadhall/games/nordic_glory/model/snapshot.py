"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from meadhall.games.nordic_glory.model import changes, constants, effects
from meadhall.games.nordic_glory.model.config import Card, Config
from meadhall.games.nordic_glory.model.constants import NONE
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.memory import PRINTED_CARD, Counters, Departed, uses_of
from meadhall.games.nordic_glory.model.side import ABILITIES, Side
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import NO_LOSSES, GloryState, Piece
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import EVERYONE, Deck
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
    row,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.migrations import Snapshot
from meadhall.kernel.steps import Step

SEAT, _SEAT_OR_NONE = index(constants.SEAT_NAMES), index(constants.SEAT_NAMES, NONE)


def _add_losses(snapshot: Snapshot) -> None:
    """Version 1 has `losses` only where a card has counted some."""
    snapshot["position"].setdefault("losses", list(NO_LOSSES))


def _add_remembered(snapshot: Snapshot) -> None:
    """Version 2 is from before deck lists were hidden."""
    for side in snapshot["position"]["sides"]:
        side |= {"remembered": [], "taken_away": []}


def _add_card_memory(snapshot: Snapshot) -> None:
    """Version 3 is from before cards could react to each other.

    Its steps are read as they are: their new fields have defaults, and each line of its card
    language compiles to one instruction, so a saved line number is the same instruction's.
    """
    snapshot["position"] |= {"counters": [], "departed": [], "work": 0}
    for side in snapshot["position"]["sides"]:
        side.update({name: [] for name in ("face_down", "set_aside", "shuffled_in", "answers")})
        side |= {"maybe_drawn": [], "not_face_down": []}


MIGRATIONS = (_add_losses, _add_remembered, _add_card_memory)


def state_fields(config: Config, step_fields: dict[str, list[Field]]) -> StateFields[GloryState]:
    """The table of a state's fields. `step_fields` has those of the steps, by name.

    It depends only on the config's cards, so `read` is given a state's own game and config.
    """

    def build(
        game: Game[GloryState],
        own: Config,
        steps: list[Step[Any]],
        sides: list[Side],
        grid: list[Piece | None],
    ) -> GloryState:
        return GloryState(game, steps, own, sides, grid)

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
            "rune": index(config.glossary.runes, NONE),
            "rerolled": FLAG,
            "fought": FLAG,
            "winner": _SEAT_OR_NONE,
            "margin": COUNT,
            "losses": tuple_of(COUNT, 2),
            "counters": _counters(config),
            "departed": tuple_of(_departed(config)),
            "work": COUNT,
        },
        steps=step_fields,
    )


def _card(config: Config, *kinds: int) -> Field:
    number = one_of(card.number for card in config.cards if card.kind in kinds)
    return converted(number, config.cards.__getitem__, attrgetter("number"))


def _side(config: Config) -> Field:
    def build(jarl: Card, decks: tuple[Deck, Deck], elements: tuple[int, ...]) -> Side:
        side = Side(jarl, *decks)
        side.elements, side.unlocked = elements, min(ABILITIES, max(elements))
        return side

    decks = tuple_of(deck(config.cards), len(constants.DECK_NAMES))
    return as_object(
        build,
        arguments={
            "jarl": _card(config, constants.JARL),
            "decks": MappedField(lambda side: (side.shield_deck, side.ritual_deck), decks),
            "elements": tuple_of(COUNT, len(config.glossary.elements)),
        },
        attributes={
            **dict.fromkeys(("hand", "looking", "valhalla", "discard"), pile(config.cards)),
            "face_down": pile(config.cards),
            "set_aside": tuple_of(pile(config.cards)),
            "shuffled_in": pile(config.cards),
            "maybe_drawn": tuple_of(row(COUNT, index(config.cards), whole(0, EVERYONE))),
            "not_face_down": tuple_of(index(config.cards)),
            "answers": tuple_of(index(config.cards)),
            "defense": NUMBER,
            "playing": index(config.cards, NONE),
            "remembered": pile(config.cards),
            "taken_away": tuple_of(index(config.cards)),
            "dice": tuple_of(whole(1, 6)),
        },
    )


def _piece(config: Config) -> Field:
    return as_row(
        Piece,
        arguments={
            "card": _card(config, constants.SHIELD, constants.TROLL, constants.TOKEN),
            "serial": COUNT,
            "player": SEAT,
            "damage": COUNT,
            "taken": COUNT,
            "fresh": FLAG,
        },
    )


def _counters(config: Config) -> Field:
    def build(rows: tuple[tuple[int, int, int], ...]) -> Counters:
        for _, name, value in rows:
            if name == PRINTED_CARD:
                within(value, 1, len(config.cards))
        return Counters(rows)

    name = index(config.glossary.counters, uses_of(len(config.scripts), 0))
    entity = whole(changes.jarl_entity(1), 10**12)
    return converted(tuple_of(row(entity, name, COUNT)), build, lambda counters: counters.rows)


def _departed(config: Config) -> Field:
    return as_row(
        Departed,
        arguments={
            "serial": COUNT,
            "card": index(config.cards),
            "owner": SEAT,
            "spot": whole(0, SPOTS - 1),
            "is_destroyed": FLAG,
            "numbers": tuple_of(COUNT, 4),
        },
    )


def _effect(config: Config) -> Field:
    glossary = config.glossary
    # The effects whose value is the number of one of these.
    named_by_value: dict[int, Sequence[str]] = {
        effects.SET_ELEMENT: glossary.elements,
        effects.SECOND_ELEMENT: glossary.elements,
        effects.SET_ENHANCEMENT: glossary.enhancements,
        effects.SET_RUNE: glossary.runes,
        effects.CONTROLLED: constants.SEAT_NAMES,
    }

    def build(kind: int, value: int, card: int, *rest: int) -> Effect:
        if kind == effects.DELAYED:
            within(value, NONE, config.cards[card].script.trigger_count() - 1)
        elif kind == effects.KEYWORD:
            within(effects.keyword_in(value), 0, len(glossary.keywords) - 1)
        elif kind in named_by_value:
            within(value, NONE, len(named_by_value[kind]) - 1)
        return Effect(kind, value, card, *rest)

    return as_row(
        build,
        arguments={
            "kind": whole(0, effects.LAST_KIND),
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
