"""The layout of a Jack O' the Green pack as spreadsheets."""

from meadhall.games.jack.pack import schema
from meadhall.games.jack.pack.validate import CHOICES, POWERS_OF
from meadhall.packs.formats.cells import normalized
from meadhall.packs.sheets.layout import ListSheet, SettingsSheet

_OF_CHARACTERS = ("side", "attack_bonus", "defence_bonus")
_OF_EQUIPMENT = (
    *("attack", "attack_cost", "haste_cost", "power_cost", "power_turns", "power_gain"),
    *("defence", "defence_direction", "defence_range", "defence_cost"),
)

SHEETS = [
    *(
        ListSheet(
            f"{kind.title()}s",
            schema.CardTable,
            kind=kind,
            choices=CHOICES | {"power": powers},
            without=_OF_EQUIPMENT if kind == "character" else _OF_CHARACTERS,
            effects="|".join(map(normalized, (*_OF_EQUIPMENT, *_OF_CHARACTERS))),
        )
        for kind, powers in POWERS_OF.items()
    ),
    ListSheet.of_numbers(schema.NumbersTable),
    SettingsSheet(schema.Heading, "numbers"),
]
