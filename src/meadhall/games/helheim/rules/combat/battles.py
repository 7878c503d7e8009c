"""What battles on land and at sea have in common (§8): volleys, stances and the ledger."""

from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.text import log
from meadhall.games.helheim.text.unit_counts import units_at
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.steps import Fate, Rule, Step

HITS_ON: Final = 4
_DICE: Final = [die("battle", seat, 6) for seat in range(11)]


class Battlefield(Rule[HelheimState]):
    """The volley loop of a battle, which land and sea specialize.

    As a step, it applies a volley whose dice have been rolled.
    """

    def owners(self, state: HelheimState, side: int) -> list[int]:
        """List the seat of each unit that the side has left."""
        raise NotImplementedError

    def dice(self, state: HelheimState, side: int) -> int:
        """Count the dice that the side rolls in a volley."""
        raise NotImplementedError

    def hits_on(self, state: HelheimState, side: int) -> int:
        return HITS_ON

    def advantages(self, state: HelheimState) -> list[str]:
        """Return a sentence for each cause of more dice or easier hits that both sides see."""
        return []

    def weakened(self, state: HelheimState, seat: int) -> list[tuple[str, int]]:
        """List each secret cause of a die fewer, with how many of the seat's units it affects."""
        raise NotImplementedError

    def lose(self, state: HelheimState, side: int, seat: int) -> None:
        """Remove one of this seat's units."""
        raise NotImplementedError

    def can_retreat(self, state: HelheimState, side: int) -> bool:
        raise NotImplementedError

    def conclude(self, state: HelheimState, winner: int) -> None:
        """End the battle, and retreat the loser. `winner` is a side, or NONE if both are gone."""
        raise NotImplementedError

    def open(self, state: HelheimState, battle: Battle) -> None:
        """Make this the current battle, and log its start."""
        state.battle = battle
        if state.journal is not None:
            strengths = [len(self.owners(state, side)) for side in range(2)]
            log.joined(state, battle, strengths, self.advantages(state))
            for seat in members(battle.sides[0] | battle.sides[1]):
                log.weakened(state, battle, seat, self.weakened(state, seat))

    def fire(self, state: HelheimState, dice: tuple[int, ...]) -> None:
        """Schedule the rolls of so many dice for each side, and then their result."""
        battle = state.current_battle()
        battle.dice, battle.rolls = dice, ()
        steps: list[Step[Any]] = [_ROLL, self]
        state.schedule(steps)

    def volley(self, state: HelheimState) -> None:
        """Start the next volley, or end the battle if neither side has a die."""
        dice: tuple[int, ...] = (self.dice(state, 0), self.dice(state, 1))
        state.current_battle().volleys += 1
        if any(dice):
            self.fire(state, dice)
            return
        # R5. Ships that are removed like this have not been sunk, and leave no prize.
        battle = state.current_battle()
        sunk = battle.sunk
        if not self.can_retreat(state, 0):
            for seat in self.owners(state, 0):
                self.lose(state, 0, seat)
        battle.sunk, battle.wrecks = sunk, (NONE, NONE)
        self.conclude(state, 1)

    def run(self, state: HelheimState) -> None:
        battle = state.current_battle()
        rolls = [battle.rolls[: battle.dice[0]], battle.rolls[battle.dice[0] :]]
        hits = [len([r for r in rolls[n] if r >= self.hits_on(state, n)]) for n in range(2)]
        losses = [min(hits[1 - side], len(self.owners(state, side))) for side in range(2)]
        before = {} if state.journal is None else units_at(state, battle.place)
        battle.wrecks = (NONE, NONE)
        for side in range(2):
            for _ in range(losses[side]):
                self.lose(state, side, largest_owner(state, self.owners(state, side)))
        log.volley(state, battle, losses, before)
        left = [len(self.owners(state, side)) for side in range(2)]
        if not left[0] or not left[1]:
            self.conclude(state, 0 if left[0] else 1 if left[1] else NONE)
            return
        for side in range(2 if battle.volleys else 0):
            if _wants_to_retreat(state, side, left) and self.can_retreat(state, side):
                self.conclude(state, 1 - side)
                return
        self.volley(state)


@final
class VolleyRoll(Fate[HelheimState]):
    """Rolls a volley's dice one at a time: those of side 0, and then those of side 1."""

    NAME: ClassVar[str] = "roll"

    def request(self, state: HelheimState) -> Chance | None:
        battle = state.current_battle()
        return _DICE[battle.leaders[int(len(battle.rolls) >= battle.dice[0])]]

    def resolve(self, state: HelheimState, outcome: int) -> None:
        battle = state.current_battle()
        battle.rolls += (outcome,)
        state.count_reveal()
        if len(battle.rolls) < battle.dice[0] + battle.dice[1]:
            state.push(self)


_ROLL: Final = VolleyRoll()


def largest_owner(state: HelheimState, owners: list[int]) -> int:
    """Return the seat that is listed most often. Initiative breaks a tie."""
    best, most = NONE, 0
    for seat in state.initiative:
        count = owners.count(seat)
        if count > most:
            best, most = seat, count
    return best


def stance_of(state: HelheimState, side: int) -> int:
    """Return the stance of the side's largest member, perhaps with `NO_BOARDING` added."""
    battle = state.current_battle()
    is_holding_land = state.map.is_land(battle.place) and side == 1
    stance = constants.HOLD if is_holding_land else constants.CAUTIOUS
    for place, chosen in state.powers[battle.leaders[side]].this_round.stances:
        if place == battle.place:
            stance = chosen
    return stance


def _wants_to_retreat(state: HelheimState, side: int, left: list[int]) -> bool:
    stance = stance_of(state, side) % constants.NO_BOARDING
    return stance == constants.PROBE or (
        stance == constants.CAUTIOUS and left[side] < left[1 - side]
    )


def record_outcome(state: HelheimState, winner: int) -> None:
    """Enter the outcome in the ledgers (§9, R4), and close the battle."""
    battle = state.current_battle()
    for side in range(2):
        has_beaten_ciaro = side == winner and has(battle.sides[1 - side], state.config.gm)
        for seat in members(battle.sides[side]):
            power = state.powers[seat]
            power.victories += int(has_beaten_ciaro)
            if side != winner:
                power.this_round.add_to_ledger(constants.DEFEATED, -1)
            elif not has(battle.attackers, side):
                power.this_round.add_to_ledger(constants.DEFENDED, 1)
        if battle.sunk[1 - side]:
            state.powers[battle.leaders[side]].this_round.add_to_ledger(
                constants.SANK, battle.sunk[1 - side]
            )
    state.battle = None
    log.decided(state, battle, winner)
