"""The Battle (§6): the dice, Luck, the margin, and where the damage lands."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import changes, effects, keys
from meadhall.games.nordic_glory.model.changes import Change
from meadhall.games.nordic_glory.model.constants import (
    LAST_ROLL,
    LUCK,
    NONE,
    PROTECTION,
)
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.spots import SLOTS, seat_of, slot_key, spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import causes, damage, modifiers, scoring, stats
from meadhall.games.nordic_glory.rules.hits import DEAL_DAMAGE
from meadhall.games.nordic_glory.rules.proposals import propose
from meadhall.games.nordic_glory.rules.reactions import announce
from meadhall.games.nordic_glory.rules.rolls import propose_reroll, propose_roll
from meadhall.games.nordic_glory.rules.runes import bearers
from meadhall.games.nordic_glory.rules.score_sheet import score_sheet
from meadhall.games.nordic_glory.rules.triggers import QueueTriggers
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.bitsets import only
from meadhall.kernel.chance import Chance, die
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Choice, Fate, Reason, Rule

_BATTLE_DIE: Final = [die("battle-die", seat, 6) for seat in range(2)]


@final
class FirstRoll(Rule[GloryState]):
    """Starts the battle's first roll of the dice."""

    NAME: ClassVar[str] = "first-roll"

    def run(self, state: GloryState) -> None:
        roll_battle(state)


def roll_battle(state: GloryState) -> None:
    """Clear both sides' dice, and have them rolled, the first player's first."""
    for seat in [opponent(state.first), state.first]:
        state.sides[seat].dice = ()
        state.push(RollDice(seat, scoring.dice_due(state, seat)))


@final
class RollDice(Fate[GloryState]):
    """Rolls a side's `count` battle dice, one at a time."""

    NAME: ClassVar[str] = "roll-dice"

    def __init__(self, seat: int, count: int) -> None:
        self.seat: Final = seat
        self.count: Final = count

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.count

    def request(self, state: GloryState) -> Chance | None:
        return _BATTLE_DIE[self.seat] if self.count > 0 else None

    def resolve(self, state: GloryState, outcome: int) -> None:
        side = state.sides[self.seat]
        side.dice += (outcome,)
        if len(side.dice) < self.count:
            state.push(self)
        else:
            log.dice_rolled(state, self.seat, causes.of_dice(state, self.seat))
            propose_roll(state, self.seat)


@final
class UseLuck(Choice[GloryState]):
    """Asks for one re-roll for each Luck shield. Each is seen before the next (R25)."""

    NAME: ClassVar[str] = "luck"

    def __init__(self, seat: int, used: int = 0) -> None:
        super().__init__(seat)
        self.used: Final = used

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.used

    def _left(self, state: GloryState) -> int:
        return len(bearers(state, self.seat)) - self.used

    def is_due(self, state: GloryState) -> bool:
        return state.rune == LUCK and len(state.sides[self.seat].dice) > 0 and self._left(state) > 0

    def candidates(self, state: GloryState) -> list[int]:
        return keys.REROLL.every() + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.REROLL.has(option):
            return None if option == keys.DONE else refusals.wrong_kind_of_option(option)
        shown = keys.REROLL.index(option) + 1 in state.sides[self.seat].dice
        return None if shown else refusals.NO_SUCH_DIE

    def answer(self, state: GloryState, option: int) -> None:
        if option != keys.DONE:
            index = state.sides[self.seat].dice.index(keys.REROLL.index(option) + 1)
            state.schedule([RerollDie(self.seat, index), UseLuck(self.seat, self.used + 1)])
        elif self.used == 0:
            log.passed(state, self.seat, "declines the rune")

    def question(self, state: GloryState) -> str:
        return f"Luck: you may re-roll one of your dice ({self._left(state)} left)."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Keep these dice"
        return f"Re-roll a {keys.REROLL.index(option) + 1}"


@final
class RerollDie(Fate[GloryState]):
    """Rolls the die at `index` again, for Luck."""

    NAME: ClassVar[str] = "reroll-die"

    def __init__(self, seat: int, index: int) -> None:
        self.seat: Final = seat
        self.index: Final = index

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.index

    def request(self, state: GloryState) -> Chance | None:
        return _BATTLE_DIE[self.seat]

    def resolve(self, state: GloryState, outcome: int) -> None:
        side = state.sides[self.seat]
        dice = list(side.dice)
        before, dice[self.index] = dice[self.index], outcome
        side.dice = tuple(dice)
        log.die_rerolled(state, self.seat, before, outcome)
        propose_reroll(state, self.seat, self.index, before)


@final
class DecideBattle(Rule[GloryState]):
    """Compares the totals. The margin counts in full, even past the slider (§6.3).

    What waits for the last roll acts first, and `is_final` says that it has.
    """

    NAME: ClassVar[str] = "compare"

    def __init__(self, is_final: bool = False) -> None:
        self.is_final: Final = is_final

    def fields(self) -> tuple[object, ...]:
        return (self.is_final,)

    def run(self, state: GloryState) -> None:
        if not self.is_final and state.hears(changes.LAST_ROLL_MOMENT):
            state.schedule([QueueTriggers(LAST_ROLL), DecideBattle(True)])
            return
        red, blue = scoring.score(state, 0, None), scoring.score(state, 1, None)
        lead = scoring.compared(red) - scoring.compared(blue)
        if modifiers.side_has(state, 0, effects.LOWER_WINS) or modifiers.side_has(
            state, 1, effects.LOWER_WINS
        ):
            lead = -lead
        state.fought, state.margin = True, abs(lead)
        state.winner = NONE if lead == 0 else 0 if lead > 0 else 1
        if state.monitor is not None:
            state.monitor.battle_decided([red, blue])
        if state.journal is not None:
            bonuses = causes.of_total(state, 0) + causes.of_total(state, 1)
            log.battle_decided(state, [score_sheet(state, 0), score_sheet(state, 1)], bonuses)
        state.push(_STRIKE)
        announce(state, Change(changes.BATTLE, state.winner, amount=state.margin))


@final
class Strike(Rule[GloryState]):
    """Has the winner name a target. With none to name, the margin hits the Jarl (R33)."""

    NAME: ClassVar[str] = "strike"

    def run(self, state: GloryState) -> None:
        if state.winner == NONE or state.margin == 0:
            return
        naming, loser = NameTarget(state.winner), opponent(state.winner)
        if naming.options(state):
            state.push(naming)
        else:
            _deal_battle_damage(state, loser, changes.jarl_entity(loser))


_STRIKE: Final = Strike()


@final
class NameTarget(Choice[GloryState]):
    """Asks the winner which enemy Row 1 shield takes the hit. It is compulsory (§6.4, R33)."""

    NAME: ClassVar[str] = "target"

    def _spot(self, option: int) -> int:
        return spot_at(opponent(self.seat), keys.TARGET.index(option))

    def candidates(self, state: GloryState) -> list[int]:
        return [keys.TARGET.at(slot) for slot in range(self._reach(state))]

    def _reach(self, state: GloryState) -> int:
        """How many of the enemy's slots, from the front, may be named."""
        return SLOTS if modifiers.side_has(state, self.seat, effects.ANY_ROW) else 3

    def _unfit(self, state: GloryState, spot: int) -> Reason | None:
        reason = refusals.no_shield(state, spot)
        if reason is None and modifiers.shield_has(state, spot, effects.UNTARGETABLE):
            return refusals.IS_FORBIDDEN
        return reason

    def _is_forced(self, state: GloryState, option: int) -> bool:
        spot = self._spot(option)
        is_fit = self._unfit(state, spot) is None
        return is_fit and modifiers.shield_has(state, spot, effects.MUST_TARGET)

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.TARGET.has(option) or keys.TARGET.index(option) >= self._reach(state):
            return refusals.MUST_TARGET
        reason = self._unfit(state, self._spot(option))
        if reason is None and state.may_have(only(effects.MUST_TARGET)):
            forced = [each for each in self.candidates(state) if self._is_forced(state, each)]
            if forced and option not in forced:
                return refusals.TARGET_IS_FORCED
        return reason

    def answer(self, state: GloryState, option: int) -> None:
        spot = self._spot(option)
        log.targeted(state, spot)
        offer = OfferProtection(opponent(self.seat), spot)
        if state.rune == PROTECTION and len(offer.options(state)) > 1:
            state.push(offer)
        else:
            _deal_battle_damage(state, seat_of(spot), state.piece(spot).serial)

    def question(self, state: GloryState) -> str:
        shield = "Row 1 shield" if self._reach(state) == 3 else "shield"
        return f"You won by {state.margin}. Name the enemy {shield} that takes the damage."

    def label(self, state: GloryState, option: int) -> str:
        return f"Strike {_hit_label(state, self._spot(option))}"

    def preview(self, state: GloryState, option: int) -> dict[str, object]:
        return _preview(state, self._spot(option))


@final
class OfferProtection(Choice[GloryState]):
    """Asks the loser whether a Protection shield, in any row, takes the hit instead (R34)."""

    NAME: ClassVar[str] = "protection"

    def __init__(self, seat: int, target: int) -> None:
        super().__init__(seat)
        self.target: Final = target

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.target

    def _spot(self, option: int) -> int:
        if option == keys.DONE:
            return self.target
        return spot_at(self.seat, keys.PROTECT.index(option))

    def candidates(self, state: GloryState) -> list[int]:
        return keys.PROTECT.every() + [keys.DONE]

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.PROTECT.has(option):
            return None if option == keys.DONE else refusals.wrong_kind_of_option(option)
        if self._spot(option) not in bearers(state, self.seat):
            return refusals.NO_PROTECTION
        return refusals.ALREADY_THE_TARGET if self._spot(option) == self.target else None

    def answer(self, state: GloryState, option: int) -> None:
        if option == keys.DONE:
            log.passed(state, self.seat, "declines the rune")
        else:
            log.rune_used(state, self._spot(option), "")
        _deal_battle_damage(state, self.seat, state.piece(self._spot(option)).serial)

    def question(self, state: GloryState) -> str:
        return f"Protection: you may move the hit of {state.margin} onto a shield that bears it."

    def label(self, state: GloryState, option: int) -> str:
        verb = "Leave it on" if option == keys.DONE else "Move it to"
        return f"{verb} {_hit_label(state, self._spot(option))}"

    def preview(self, state: GloryState, option: int) -> dict[str, object]:
        return _preview(state, self._spot(option))

    def detail(self, state: GloryState) -> Detail:
        return {"target": slot_key(self.target)}


def _deal_battle_damage(state: GloryState, loser: int, subject: int) -> None:
    hit = Change(changes.DAMAGE, loser, subject, state.margin, state.winner, changes.IN_BATTLE)
    propose(state, DEAL_DAMAGE, [hit])


def _damage_and_excess(state: GloryState, spot: int) -> tuple[int, int]:
    """The damage that the margin would deal here, and how far that exceeds the shield's Defense."""
    piece = state.piece(spot)
    net = damage.net_damage(state, piece, state.margin, damage.resistance(state, spot, False))
    excess = net - stats.defense(state, piece)
    return net, excess if excess < 0 else damage.overflow(state, spot, excess, True)


def _preview(state: GloryState, spot: int) -> dict[str, object]:
    net, excess = _damage_and_excess(state, spot)
    return {"damage": net, "destroys": excess >= 0, "to_jarl": max(excess, 0)}


def _hit_label(state: GloryState, spot: int) -> str:
    net, excess = _damage_and_excess(state, spot)
    outcome = f"{net} damage" if excess < 0 else "destroyed"
    to_jarl = f", and {excess} to the Jarl" if excess > 0 else ""
    return f"{labels.piece_at(state, spot)}: {outcome}{to_jarl}"
