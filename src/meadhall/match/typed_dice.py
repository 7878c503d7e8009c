"""Asks a person what a real die shows, in a game that has `TypedDice`."""

from typing import Any

from meadhall.kernel.actions import Args, OptionInfo
from meadhall.kernel.capabilities import TypedDice
from meadhall.kernel.chance import Chance
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.state import State

# The prompt's kind, and the key that leaves this one die to the match.
DIE = "die"
ROLL = "roll:any"


def die_prompt(state: State) -> dict[str, Any] | None:
    """Build the prompt for the pending die, or return None if people do not roll this one."""
    dice, chance = state.game.require(TypedDice), state.chance
    if chance is None or (text := dice.question(state)) is None:
        return None
    options = [
        _roll(chance.key(face), dice.label(state, face), {"face": face})
        for face, _ in chance.outcomes()
    ]
    options.append(_roll(ROLL, "Roll it for me", {}))
    return {"kind": DIE, "text": text, "options": options}


def _roll(key: str, label: str, args: Args) -> OptionInfo:
    return {"key": key, "label": label, "verb": "roll", "args": args, "preview": {}}


def typed_face(chance: Chance, key: str) -> str:
    """Return the key if it names a face of the die, and otherwise raise `IllegalMove`."""
    if key not in map(chance.key, chance.faces):
        low, high = min(chance.faces), max(chance.faces)
        raise IllegalMove(f"The game is waiting for a die. Say what it shows: {low} to {high}.")
    return key
