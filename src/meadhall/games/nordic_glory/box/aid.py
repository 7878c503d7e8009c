"""The rules of Nordic Glory on one page, with the default options."""

from collections.abc import Mapping
from typing import Any

from meadhall.games.nordic_glory.pack.icons import trait_icon
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.playmat import (
    phase_list,
    rune_list,
    scoring_list,
    starred_numbers,
)
from meadhall.packs.components import Aid, Section
from meadhall.packs.faces import Paragraph

_SETUP = (
    "Lay the battlefields Row 1 to Row 1. Shuffle both decks. Deal {opening_shields} shields face"
    " up, left to right from Row 1. Draw {hand_rituals} Ritual cards and {hand_shields} shields."
    " Roll for first player. You win when the enemy Jarl has no Defense, or no enemy shield is"
    " left in play, hand or deck."
)
_MOVING = [
    Paragraph(
        "A shield goes to the front free slot of a column, and to an empty column if there is one."
        " The free swap is with a neighbouring slot, never diagonal, and not for the shield just"
        " placed."
    ),
    Paragraph(
        "Shields slide forward at once. An empty column takes the rearmost shield of the nearest"
        " column that has two or more.",
        "No gaps.",
    ),
]
_DAMAGE = [
    Paragraph(
        "N is the difference of the totals, and a tie does nothing. The winner names an enemy in"
        " Row 1, which takes N less its damage resistance (DR)."
    ),
    Paragraph(
        "Damage stays. At 0 Defense a shield goes to Valhalla, and the rest hits its Jarl. If it"
        " fell in battle, its owner draws a shield. Healing stops at printed Defense."
    ),
]
_CARDS = [
    Paragraph(
        "They go on your Jarl. With 1, 2 or 3 of an element, shields of that Base Element have"
        " that many of its abilities.",
        "Elements.",
    ),
    Paragraph(
        'You cannot play one whose "if" is false. A shield holds one attachment.', "Rituals."
    ),
    Paragraph(
        "One replaces a Row 1 shield on either side. Nothing can move, harm or target it. At each"
        " turn's end, that side discards a matching Element from its Jarl or loses the troll.",
        "Trolls.",
    ),
]


def player_aid(game: LoadedGame, reference: Mapping[str, Any]) -> Aid:
    numbers = starred_numbers(game)
    order = Paragraph("In each phase the first player acts first. A tied battle keeps the order.")
    luck = Paragraph("A rune works for both sides, and may be declined. A repeated roll is Luck.")
    enhancements = [
        Paragraph(
            each["text"], f"{each['id'].title()}.", trait_icon(reference, "enhancement", each["id"])
        )
        for each in reference["enhancements"]
    ]
    sections = [
        Section("Setting up and winning", [Paragraph(_SETUP.format_map(numbers))]),
        Section("The turn", [order, *phase_list(numbers)]),
        Section("Moving", _MOVING),
        Section("Your total in battle", scoring_list(numbers)),
        Section("Damage", _DAMAGE),
        Section("Runes", [luck, *rune_list(reference)]),
        Section("Enhancements", enhancements),
        Section("Ritual cards", _CARDS),
    ]
    has_stand_in = any(number.endswith("*") for number in numbers.values())
    stand_in = "* A stand-in for what the rulebook does not give." * has_stand_in
    return Aid("Player aid", sections, stand_in=stand_in)
