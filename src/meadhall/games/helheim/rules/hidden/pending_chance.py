"""Resamples what a pending roll or draw is for, where a viewer cannot know that (§12).

Only the kind of request is taken as known, since a state's `chance` shows that to anybody.
"""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GALLEY, INFANTRY, NONE
from meadhall.games.helheim.model.pieces import Army
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.combat.battles import Battlefield, VolleyRoll
from meadhall.games.helheim.rules.combat.convoys import InterceptionRoll
from meadhall.games.helheim.rules.combat.sea import BoardingRoll, SeaBattles
from meadhall.games.helheim.rules.hidden.evidence import Evidence
from meadhall.games.helheim.rules.intel import DrawCard, subjects
from meadhall.kernel.bitsets import has
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.steps import Fate

_PURPOSES: Final = ["battle", "boarding", "interception"]


@final
class UnseenRoll(Fate[HelheimState]):
    """A placeholder for a roll whose cause the viewer cannot know. It decides nothing."""

    NAME: ClassVar[str] = "unseen-roll"

    def __init__(self, purpose: int) -> None:
        self.purpose: Final = purpose

    def fields(self) -> tuple[object, ...]:
        return (self.purpose,)

    def request(self, state: HelheimState) -> Chance | None:
        return die(_PURPOSES[self.purpose], None, 6)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        state.count_reveal()


def forget_unseen(state: HelheimState, viewer: int) -> None:
    """Drop others' interceptions, and a battle in which the viewer has no part."""
    chance, battle, steps = state.chance, state.battle, state.steps
    if chance is None:
        return
    if isinstance(steps[-1], InterceptionRoll):
        steps.pop()
        own = [attempt for attempt in state.attempts if attempt[0] == viewer]
        state.attempts = tuple([(seat, first, second, False) for seat, first, second, _ in own])
    elif battle is not None and not _sees_battle(state, viewer):
        state.battle = None
        if isinstance(steps.pop(), VolleyRoll):
            steps.pop()  # The volley that the dice are for.
        # Nor does it know whether the battles at sea are over.
        if state.phase == constants.COMBAT and not isinstance(steps[-1], SeaBattles):
            state.push(SeaBattles())
    else:
        return
    state.push(UnseenRoll(_PURPOSES.index(chance.purpose)))


def _sees_battle(state: HelheimState, viewer: int) -> bool:
    sides = state.current_battle().sides
    return viewer != NONE and has(sides[0] | sides[1] | 1 << state.config.gm, viewer)


def resample_card(state: HelheimState, evidence: Evidence) -> None:
    """Resample the kind of the card being drawn, which is secret until its subject is drawn too."""
    step = state.steps[-1]
    if isinstance(step, DrawCard) and state.drawing != NONE:
        kinds = [kind for kind in state.config.intel if subjects(state, step.seat, kind)]
        state.drawing = evidence.pick(kinds) if kinds else NONE


def refit_battle(state: HelheimState, viewer: int) -> None:
    """Make the viewer's own battle agree with the forces that have been guessed."""
    battle, step = state.battle, state.steps[-1]
    if battle is None:
        return
    if isinstance(step, BoardingRoll):
        _add_boarder(state, battle.sides[step.winner], viewer)
    elif battle.volleys:
        # Dice still to come would reveal hunger and damage. A sample has neither, so count again.
        field = state.steps[-2]
        assert isinstance(field, Battlefield)
        first = battle.dice[0] if len(battle.rolls) > battle.dice[0] else field.dice(state, 0)
        battle.dice = (first, field.dice(state, 1))


def _add_boarder(state: HelheimState, winners: int, viewer: int) -> None:
    """Put an army on a winner's ship if none has one, since a boarding roll is pending."""
    zone = state.current_battle().place
    ships = list(state.world.ships[zone])
    able = [s for s in ships if has(winners, s.seat) and s.kind != GALLEY and not s.resting]
    if not [ship for ship in able if ship.cargo]:
        others = [ship for ship in able if ship.seat != viewer]
        ships[ships.index(others[0])] = others[0].carrying([Army(others[0].seat, INFANTRY)])
        state.world.set_ships(zone, ships)
