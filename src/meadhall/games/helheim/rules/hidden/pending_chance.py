"""Guesses at what an awaited roll or draw is for, where a viewer cannot know that (§12).

Only the kind of request is taken as known, since a state's `chance` tells that to anybody.
"""

from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import GALLEY, INFANTRY, NONE
from meadhall.games.helheim.model.pieces import Army
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.combat.battles import Field, Roll
from meadhall.games.helheim.rules.combat.convoys import Attempt
from meadhall.games.helheim.rules.combat.sea import Board, SeaBattles
from meadhall.games.helheim.rules.hidden.evidence import Guesser
from meadhall.games.helheim.rules.hidden.intel import DrawCard, subjects
from meadhall.kernel.bitsets import has
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.steps import Fate

_PURPOSES: Final = ["battle", "boarding", "interception"]


@final
class UnseenRoll(Fate[HelheimState]):
    """In a guess, this stands for a die whose cause the viewer cannot know. It decides nothing."""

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
    if isinstance(steps[-1], Attempt):
        steps.pop()
        own = [attempt for attempt in state.attempts if attempt[0] == viewer]
        state.attempts = tuple([(seat, first, second, False) for seat, first, second, _ in own])
    elif battle is not None and not _watches(state, viewer):
        state.battle = None
        if isinstance(steps.pop(), Roll):
            steps.pop()  # The volley that the dice are for.
        # Nor does it know whether the battles at sea are over.
        if state.phase == constants.COMBAT and not isinstance(steps[-1], SeaBattles):
            state.push(SeaBattles())
    else:
        return
    state.push(UnseenRoll(_PURPOSES.index(chance.purpose)))


def _watches(state: HelheimState, viewer: int) -> bool:
    sides = state.ongoing().sides
    return viewer != NONE and has(sides[0] | sides[1] | 1 << state.rules.gm, viewer)


def guess_card(state: HelheimState, guesser: Guesser) -> None:
    """Nobody is told a card's kind until its subject has been drawn as well."""
    step = state.steps[-1]
    if isinstance(step, DrawCard) and state.drawing != NONE:
        kinds = [kind for kind in state.rules.intel if subjects(state, step.seat, kind)]
        state.drawing = guesser.pick(kinds) if kinds else NONE


def refit_battle(state: HelheimState, viewer: int) -> None:
    """Make the viewer's own battle agree with the forces that have been guessed."""
    battle, step = state.battle, state.steps[-1]
    if battle is None:
        return
    if isinstance(step, Board):
        _man_a_ship(state, battle.sides[step.winner], viewer)
    elif battle.volleys:
        # Dice still to come would tell of hunger and damage. A guess has neither, so none are lost.
        field = state.steps[-2]
        assert isinstance(field, Field)
        first = battle.dice[0] if len(battle.rolls) > battle.dice[0] else field.dice(state, 0)
        battle.dice = (first, field.dice(state, 1))


def _man_a_ship(state: HelheimState, winners: int, viewer: int) -> None:
    """Somebody is about to board, so a ship has an army, if none of the viewer's own does."""
    zone = state.ongoing().place
    ships = list(state.world.ships[zone])
    able = [s for s in ships if has(winners, s.seat) and s.kind != GALLEY and not s.resting]
    if not [ship for ship in able if ship.cargo]:
        others = [ship for ship in able if ship.seat != viewer]
        ships[ships.index(others[0])] = others[0].carrying([Army(others[0].seat, INFANTRY)])
        state.world.set_ships(zone, ships)
