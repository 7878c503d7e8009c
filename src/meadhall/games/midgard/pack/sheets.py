"""A Champions of Midgard pack as sheets."""

from meadhall.games.midgard.model import constants
from meadhall.games.midgard.pack import schema
from meadhall.packs.sheets.layout import ListSheet, SettingsSheet

_PLURALS = {"draugr": "Draugr", "destiny": "Destinies"}
_CHOICES = {
    "bans": constants.GOODS[: constants.WARRIORS],
    "colour": constants.COLOURS,
    "effect": constants.EFFECTS,
    "most": constants.MEASURES,
    "power": constants.POWERS,
}

SHEETS = [
    *(
        ListSheet(
            _PLURALS.get(kind, f"{kind.capitalize()}s"),
            shape,
            kind=kind,
            choices=_CHOICES,
            effects="effect|power|trade",
        )
        for kind, shape in schema.SHAPES.items()
    ),
    ListSheet("Dice", schema.DieTable, ("pack", "dice"), names=schema.DiceTable),
    ListSheet("Faces", schema.FaceTable, ("pack", "faces")),
    ListSheet("Players", schema.SizeTable, ("pack", "players"), names=schema.PlayersTable),
    ListSheet.of_numbers(schema.NumbersTable),
    SettingsSheet(schema.Heading, "dice", "faces", "players", "numbers"),
]
