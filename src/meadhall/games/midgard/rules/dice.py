"""Rolling the warriors of a fight or hunt, and reading what they show."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import NONE, SWORD, SWORDMAIDEN, WARRIORS, Goods
from meadhall.games.midgard.model.events import DiceTotals
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log
from meadhall.kernel.bitsets import has
from meadhall.kernel.chance import Chance
from meadhall.kernel.steps import Fate


@final
class Roll(Fate[MidgardState]):
    """Rolls each die that has no face yet, one at a time (step 36)."""

    NAME: ClassVar[str] = "roll"

    def request(self, state: MidgardState) -> Chance | None:
        fight = state.current_fight()
        return state.config.rolls[fight.seat][fight.kinds[fight.faces.index(NONE)]]

    def resolve(self, state: MidgardState, outcome: int) -> None:
        fight = state.current_fight()
        fight.faces[fight.faces.index(NONE)] = outcome
        if NONE in fight.faces:
            state.push(self)
        elif state.journal is not None:
            log.rolled(state, fight, totals(state))


_ROLL: Final = Roll()


def roll(state: MidgardState, crew: Goods) -> None:
    """Take up a die for each warrior, and push the step that rolls them."""
    fight = state.current_fight()
    fight.kinds = [kind for kind in range(WARRIORS) for _ in range(crew[kind])]
    fight.faces = [NONE] * len(fight.kinds)
    fight.shield_damage, fight.healed, fight.is_struck = 0, False, False
    state.push(_ROLL)


def reroll(state: MidgardState, chosen: int) -> None:
    """Clear the faces of the dice in the bitset `chosen`, and push the step that rolls them."""
    fight = state.current_fight()
    for die in range(len(fight.faces)):
        if has(chosen, die):
            fight.faces[die] = NONE
    fight.picked = 0
    state.push(_ROLL)


def blanks(state: MidgardState) -> int:
    """Return the bitset of the dice that are blank."""
    found = 0
    for die, face in enumerate(state.current_fight().faces):
        if state.config.cards.faces[face].is_blank:
            found |= 1 << die
    return found


def face_damage(state: MidgardState, seat: int, kind: int, face: int) -> int:
    """Return the damage of one face, with any bonus from the seat's leader."""
    printed = state.config.cards.faces[face].damage
    return printed + state.power(seat, SWORDMAIDEN) if printed and kind == SWORD else printed


def damage(state: MidgardState) -> int:
    """Return the damage that the dice deal as they stand (step 38)."""
    fight = state.current_fight()
    total = shields(state) * fight.shield_damage
    for die, face in enumerate(fight.faces):
        total += face_damage(state, fight.seat, fight.kinds[die], face)
    return total


def shields(state: MidgardState) -> int:
    total = 0
    for face in state.current_fight().faces:
        total += state.config.cards.faces[face].shields
    return total


def shows_double(state: MidgardState) -> bool:
    for face in state.current_fight().faces:
        if state.config.cards.faces[face].damage > 1:
            return True
    return False


def losses(state: MidgardState) -> int:
    """Count the warriors that this combat round costs, as the dice stand (step 39)."""
    fight = state.current_fight()
    unblocked = 0 if fight.healed else max(0, state.enemy(fight.enemy).attack - shields(state))
    return min(unblocked, len(fight.kinds))


def catch(state: MidgardState) -> int:
    """Return the Food that a hunt's dice bring."""
    return min(damage(state), state.config.numbers.hunt_limit)


def totals(state: MidgardState) -> DiceTotals:
    """Return what the dice come to as they stand. A hunt's damage is its catch."""
    if state.current_fight().post == NONE:
        return {"damage": catch(state), "shields": shields(state), "losses": 0}
    return {"damage": damage(state), "shields": shields(state), "losses": losses(state)}
