"""A Champions of Midgard pack as sheets."""

from meadhall.games.midgard import schema
from meadhall.games.midgard.rules import words
from meadhall.packs.layout import Listing, Settings

_PLURALS = {"draugr": "Draugr", "destiny": "Destinies"}
_CHOICES = {
    "bans": words.GOODS[: words.WARRIORS],
    "colour": words.COLOURS,
    "effect": words.EFFECTS,
    "most": words.MEASURES,
    "power": words.POWERS,
}

SHEETS = [
    *(
        Listing(
            _PLURALS.get(kind, f"{kind.capitalize()}s"),
            shape,
            kind=kind,
            choices=_CHOICES,
            effects="effect|power|trade",
        )
        for kind, shape in schema.SHAPES.items()
    ),
    Listing("Dice", schema.DieTable, ("pack", "dice"), names=schema.DiceTable),
    Listing("Faces", schema.FaceTable, ("pack", "faces")),
    Listing("Players", schema.SizeTable, ("pack", "players"), names=schema.PlayersTable),
    Listing.of_numbers(schema.NumbersTable),
    Settings(schema.Heading, "dice", "faces", "players", "numbers"),
]
