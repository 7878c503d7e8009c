"""The fields of a saved position, their ranges, and the migration from their first form."""

from typing import Any

from barrow.model.config import Config
from barrow.model.state import Raid, Raider
from meadhall.plugin import VACANT, Game, StateFields, as_object, fields, held_card, viewer_bit


def state_fields(game: Game[Any], config: Config) -> StateFields[Raid]:
    raider = as_object(
        Raider, attributes={"hoard": fields.COUNT, "sack": fields.COUNT, "is_inside": fields.FLAG}
    )
    return StateFields(
        lambda steps: Raid(game, steps, config),
        arguments={},
        attributes={
            "night": fields.whole(0, game.options["nights"]),
            "noise": fields.COUNT,
            "raiders": fields.list_of(raider, game.seats),
            "omens": fields.card_row(fields.held(config.omen_keys, VACANT), game.seats),
            "last_omens": fields.tuple_of(fields.index(config.omen_keys), most=game.seats),
        },
        steps={"take": [fields.whole(0, game.seats - 1), fields.index(config.ways)]},
    )


def upgrade_version_1(snapshot: dict[str, Any]) -> None:
    """Turn version 1's lists of numbers into raiders and a zone. Each omen had one viewer."""
    position = snapshot["position"]
    hoards, sacks, inside = (position.pop(name) for name in ("hoards", "sacks", "inside"))
    position["raiders"] = [
        {"hoard": hoard, "sack": sack, "is_inside": seat in inside}
        for seat, (hoard, sack) in enumerate(zip(hoards, sacks, strict=True))
    ]
    held = [held_card(omen, viewer_bit(seat)) for seat, omen in enumerate(position["omens"])]
    position["omens"] = held + [VACANT] * (len(hoards) - len(held))
    position["last_omens"] = position.pop("shown")
