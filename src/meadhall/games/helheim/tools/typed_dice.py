"""The prompts for people who roll real dice and type the results, and who may see each die."""

from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.combat.battles import VolleyRoll
from meadhall.games.helheim.rules.combat.convoys import InterceptionRoll
from meadhall.games.helheim.rules.combat.sea import BoardingRoll
from meadhall.games.helheim.text import labels
from meadhall.kernel.bitsets import members


def question(state: HelheimState) -> str | None:
    """The prompt for the awaited die, or None if the chance is a draw."""
    match step := state.steps[-1]:
        case VolleyRoll():
            die = _volley_die(state)
        case BoardingRoll():
            battle = state.current_battle()
            boarder = state.name(battle.leaders[step.winner])
            die = f"{boarder}'s die for boarding in {labels.place(state, battle.place)}"
        case InterceptionRoll():
            seat, first, second = map(state.name, state.attempts[0][:3])
            die = f"{seat}'s die to intercept the convoy between {first} and {second}"
        case _:
            return None
    return f"Roll {die}. What does it show?"


def _volley_die(state: HelheimState) -> str:
    battle = state.current_battle()
    side = int(len(battle.rolls) >= battle.dice[0])
    number = len(battle.rolls) - side * battle.dice[0] + 1
    die = f"{state.name(battle.leaders[side])}'s die {number} of {battle.dice[side]}"
    volley = f"volley {battle.volleys}" if battle.volleys else "the covering fire"
    return f"{die}, for {volley} in {labels.place(state, battle.place)}"


def label(state: HelheimState, face: int) -> str:
    return str(face)


def witnesses(state: HelheimState) -> list[int]:
    """The Game Master, and the powers that fight or the one that intercepts (§12)."""
    if state.battle is None:
        return [state.attempts[0][0], state.config.gm]
    return members(state.battle.sides[0] | state.battle.sides[1] | 1 << state.config.gm)
