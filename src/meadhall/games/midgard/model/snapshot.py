"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from collections.abc import Sized
from typing import Any

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.model.config import Config
from meadhall.games.midgard.model.constants import CARGO, NONE, POSTS, SHORES
from meadhall.games.midgard.model.keys import Keys
from meadhall.games.midgard.model.state import Fight, MidgardState, Player, Post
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
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.migrations import drop_field
from meadhall.kernel.steps import Step

MIGRATIONS = (drop_field("reshuffled"),)


def state_fields(
    game: Game[MidgardState], config: Config, keys: Keys, step_fields: dict[str, list[Field]]
) -> StateFields[MidgardState]:
    """Build the table that writes a state to a snapshot, and reads it back with checks."""

    def build(steps: list[Step[Any]], *parts: Any) -> MidgardState:
        return MidgardState(game, steps, config, keys, *parts)

    catalogue, seats = config.cards, range(config.seats)
    decks: list[Sized] = [catalogue.enemies] * 3
    decks += [catalogue.journeys, catalogue.runes, catalogue.destinies, catalogue.merchants]
    return StateFields(
        build,
        arguments={
            "players": list_of(_player(config), len(seats)),
            "posts": list_of(_post(config, seats), len(POSTS)),
            "decks": _as_list(row(*map(deck, decks))),
            "visitors": list_of(bitset(seats), len(catalogue.locations)),
        },
        attributes={
            "round": whole(0, config.numbers.rounds),
            "phase": index(constants.PHASES),
            "marker": index(seats, NONE),
            "supply": tuple_of(COUNT, constants.WARRIORS),
            "crafted": tuple_of(COUNT, CARGO),
            "stalls": tuple_of(index(catalogue.locations)),
            "rune_spaces": tuple_of(index(catalogue.runes, NONE)),
            "merchants": tuple_of(index(catalogue.merchants)),
            "journeys": card_row(held(catalogue.journeys, VACANT), SHORES),
            "offer": card_row(held(catalogue.destinies)),
            "enemy_discards": tuple_of(index(catalogue.enemies)),
            "journey_discards": tuple_of(index(catalogue.journeys)),
            "older_shores": bitset(range(SHORES)),
            "voyage": index(POSTS, NONE),
            "fight": maybe(_fight(config, seats)),
        },
        steps=step_fields,
    )


def _as_list(stored: Field) -> Field:
    return converted(stored, list, tuple)


def _player(config: Config) -> Field:
    catalogue, goods = (
        config.cards,
        [NUMBER if good == "glory" else COUNT for good in constants.GOODS],
    )
    return as_object(
        Player,
        arguments={"goods": _as_list(row(*goods)), "workers": COUNT},
        attributes={
            "idle": COUNT,
            "begging": COUNT,
            "leader": index(catalogue.leaders, NONE),
            "ship": index(catalogue.ships, NONE),
            "runes": listed_bitset(catalogue.runes),
            "unspent": listed_bitset(catalogue.runes),
            "destinies": pile(catalogue.destinies),
            "defeated": tuple_of(index(catalogue.enemies)),
        },
    )


def _post(config: Config, seats: range) -> Field:
    return as_row(
        Post,
        arguments={
            "enemy": index(config.cards.enemies, NONE),
            "coins": COUNT,
            "seat": index(seats, NONE),
            "ship": index(config.cards.ships, NONE),
            "crew": tuple_of(COUNT, CARGO),
        },
    )


def _fight(config: Config, seats: range) -> Field:
    return as_object(
        Fight,
        arguments={
            "seat": index(seats),
            "post": index(POSTS, NONE),
            "enemy": index(config.cards.enemies, NONE),
        },
        attributes={
            "damage": COUNT,
            "kinds": list_of(whole(0, constants.WARRIORS - 1)),
            "faces": list_of(index(config.cards.faces, NONE)),
            "picked": COUNT,
            "shield_damage": COUNT,
            "healed": FLAG,
            "is_struck": FLAG,
        },
    )
