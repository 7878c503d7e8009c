"""The printed playmat: the battlefield (§4), the piles, and the scoring list and slider (§6)."""

from collections.abc import Mapping
from typing import Any

from meadhall.games.nordic_glory.model.constants import ENHANCEMENTS, PHASES
from meadhall.games.nordic_glory.pack.icons import trait_icon
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules.score_sheet import ITEMS
from meadhall.packs.faces import Icon, Paragraph, Playmat, PlaymatSpace

# In the order of the score sheet's items. A number that is a stand-in gets a star.
_SCORING = [
    "Of all in Row 1.",
    "+{enhancement_attack} for each Daggers in Row 1, Sword in Row 2 and Arrows in Row 3.",
    "Pair: +{attack_gem_pair} each. Three: +{attack_gem_three} each.",
    "For each group of 2, 3, 4, or 5 and more: +{sub_elements_2}, +{sub_elements_3},"
    " +{sub_elements_4}, +{sub_elements_5}.",
    "Pair: +{base_element_pair}. Three: +{base_element_three}.",
    "Never compared. Pair: {defense_gem_pair} DR each. Three: {defense_gem_three} DR each.",
    "Its unlocked abilities.",
    "What they add to your total.",
    "Base attack of Row 2 bearers.",
    "A d6 for each card in Row 1.",
]
_TURN = [
    "Take a card from either deck.",
    "Place a shield, make a free swap, and use each Raven.",
    "You may play {element_plays} Element and {ritual_plays} Ritual.",
    "The second player rolls the d8 for both.",
    "The winner deals the margin, less DR, to an enemy in Row 1. What is left over hits the Jarl.",
    "Waiting effects happen. The battle's winner goes first next turn.",
]
_ROWS = ["The front line: it scores, and takes the hit.", "In reserve.", "In reserve."]
_TRACK = (
    "The pawn starts each turn at 0. Move it toward whoever wins each item, by the difference."
    " Where it ends is N, which may pass the end of the track."
)


def playmat(game: LoadedGame, reference: Mapping[str, Any]) -> Playmat:
    numbers = starred_numbers(game)
    battlefield = [
        PlaymatSpace(
            f"Row {row}, column {column}", [Paragraph(note)], Icon(f"enhancement-{weapon}")
        )
        for row, (note, weapon) in enumerate(zip(_ROWS, ENHANCEMENTS, strict=False), 1)
        for column in (1, 2, 3)
    ]
    piles_and_notes = [
        PlaymatSpace("Jarl", icon=Icon("jarl")),
        PlaymatSpace("Elements", icon=Icon("element-flame")),
        PlaymatSpace("Scoring", scoring_list(numbers)),
        PlaymatSpace("Shield Deck", icon=Icon("defense")),
        PlaymatSpace("Valhalla", icon=Icon("valhalla")),
        PlaymatSpace("Runes", rune_list(reference)),
        PlaymatSpace("Ritual Deck", icon=Icon("ritual")),
        PlaymatSpace("Ritual Discard", icon=Icon("discard")),
        PlaymatSpace("The turn", phase_list(numbers)),
    ]
    return Playmat([battlefield, piles_and_notes], reference["slider"], _TRACK, "#7d221c")


def starred_numbers(game: LoadedGame) -> dict[str, str]:
    """The pack's numbers as they are printed, with a star on each stand-in."""
    return {
        name: f"{number['value']}{'*' * number.get('stand_in', False)}"
        for name, number in game.pack["pack"]["numbers"].items()
    }


def scoring_list(numbers: Mapping[str, str]) -> list[Paragraph]:
    items = [
        Paragraph(text.format_map(numbers), f"{number}. {name}.")
        for number, ((name, _), text) in enumerate(zip(ITEMS, _SCORING, strict=True), 1)
    ]
    return [*items, Paragraph("Items 3 to 6 look at Row 1 only. A star marks a stand-in.")]


def phase_list(numbers: Mapping[str, str]) -> list[Paragraph]:
    return [
        Paragraph(text.format_map(numbers), f"{phase.title()}.")
        for phase, text in zip(PHASES, _TURN, strict=True)
    ]


def rune_list(reference: Mapping[str, Any]) -> list[Paragraph]:
    return [
        Paragraph(rune["text"], _rune_name(rune), trait_icon(reference, "rune", rune["id"]))
        for rune in reference["runes"]
    ]


def _rune_name(rune: Mapping[str, Any]) -> str:
    return f"{rune['face'] or ''} {rune['id'].title()}.".strip()
