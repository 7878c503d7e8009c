"""The prompts for people who roll real dice and type the results."""

from meadhall.games.nordic_glory.cards.effects.dice import CardReroll, CardRoll
from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.battle import RerollDie, RollDice
from meadhall.games.nordic_glory.rules.runes import RollRune, rune_for


def question(state: GloryState) -> str | None:
    """The prompt for the awaited die, or None if the chance is not a die."""
    match step := state.steps[-1]:
        case RollRune():
            die = "the rune die"
        case RollDice():
            number = len(state.sides[step.seat].dice) + 1
            die = f"{SEAT_NAMES[step.seat]}'s battle die, {number} of {step.count}"
        case RerollDie():
            die = f"{SEAT_NAMES[step.seat]}'s die again, for Luck"
        case CardReroll():
            die = f"{SEAT_NAMES[step.seat]}'s die again, for {step.frame.printed(state).name}"
        case CardRoll():
            die = f"a die for {SEAT_NAMES[step.frame.seat]}'s {step.frame.printed(state).name}"
        case _:
            return None
    return f"Roll {die}. What does it show?"


def label(state: GloryState, face: int) -> str:
    """The label of one face. A face of the rune die also names its rune."""
    if not isinstance(state.steps[-1], RollRune):
        return str(face)
    return f"{face}: {state.config.glossary.runes[rune_for(state, face)].title()}"
