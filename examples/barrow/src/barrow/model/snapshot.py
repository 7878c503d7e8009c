"""The fields of a saved position, and their ranges. Changing one needs a migration."""

from typing import Any

from barrow.model.config import Config
from barrow.model.state import Raid, Raider
from meadhall.plugin import Game, StateFields, as_object, fields


def state_fields(game: Game[Any], config: Config) -> StateFields[Raid]:
    raider = as_object(
        Raider,
        attributes={
            "hoard": fields.COUNT,
            "omen": fields.pile(config.omens),
            "sack": fields.COUNT,
            "noise": fields.COUNT,
            "is_inside": fields.FLAG,
        },
    )
    return StateFields(
        lambda steps: Raid(game, steps, config),
        arguments={},
        attributes={
            "night": fields.whole(0, game.options["nights"]),
            "raiders": fields.list_of(raider, game.seats),
            "omen_deck": fields.deck(config.omens),
            "treasure_deck": fields.deck(config.treasures),
            "heap": fields.pile(config.treasures),
        },
        steps={"dream": [fields.whole(0, game.seats - 1)]},
    )
