"""Asks a person what a real die shows, in a game that has `TypedDice`."""

from typing import Any

from meadhall.kernel.actions import Args, OptionInfo
from meadhall.kernel.capabilities import GameMaster, SecretDice, TypedDice
from meadhall.kernel.chance import Chance
from meadhall.kernel.errors import IllegalMove
from meadhall.kernel.state import State

# The prompt's kind, and the key that leaves this one die to the match.
DIE = "die"
ROLL = "roll:any"


def die_roller(state: State, people: list[int]) -> int | None:
    """Choose who types the pending die, or return None if it is not one that people roll.

    That is a Game Master, or else the die's owner, or else the first who may know of it.
    """
    game, chance = state.game, state.chance
    if chance is None or game.require(TypedDice).question(state) is None:
        return None
    if secret := game.capability(SecretDice):
        people = [seat for seat in people if seat in secret.witnesses(state)]
    preferred = [game.players] * game.has(GameMaster) + [chance.seat]
    return next((seat for seat in [*preferred, *people] if seat in people), None)


def die_prompt(state: State) -> dict[str, Any] | None:
    """Build the prompt for the pending die, or return None if people do not roll this one.

    Each face's preview has the `number` to type for it.
    """
    dice, chance = state.game.require(TypedDice), state.chance
    if chance is None or (text := dice.question(state)) is None:
        return None
    options, is_numbered = [], _is_numbered(chance)
    for place, (face, _) in enumerate(chance.outcomes(), 1):
        label = dice.label(state, face) if is_numbered else f"{place}: {dice.label(state, face)}"
        preview = {"number": face if is_numbered else place}
        options.append(_roll(chance.key(face), label, {"face": face}, preview))
    options.append(_roll(ROLL, "Roll it for me", {}, {}))
    return {"kind": DIE, "text": text, "options": options}


def _is_numbered(chance: Chance) -> bool:
    return all(chance.key(face) == f"roll:{face}" for face in chance.faces)


def _roll(key: str, label: str, args: Args, preview: dict[str, Any]) -> OptionInfo:
    return {"key": key, "label": label, "verb": "roll", "args": args, "preview": preview}


def typed_face(chance: Chance, key: str) -> str:
    """Return the key if it names a face of the die, and otherwise raise `IllegalMove`."""
    keys = [chance.key(face) for face, _ in chance.outcomes()]
    if key not in keys:
        numbers = f"{min(chance.faces)} to {max(chance.faces)}"
        faces = numbers if _is_numbered(chance) else ", ".join(keys)
        raise IllegalMove(f"The game is waiting for a die. Say what it shows: {faces}.")
    return key
