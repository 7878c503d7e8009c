"""Declaring an attack and paying for it (§5, steps 1 and 2). Each pick can still be completed."""

from typing import ClassVar, Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.constants import DOUBLE, FARTHEST, LEFT, NONE, RIGHT, WAYS, toward
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules import combat, legality
from meadhall.games.jack.rules.battle_line import use_up
from meadhall.games.jack.rules.defence import React
from meadhall.games.jack.rules.move_rule import MoveRule
from meadhall.games.jack.rules.piles import charge
from meadhall.games.jack.text import log, refusals
from meadhall.kernel.bitsets import members
from meadhall.kernel.steps import Choice, Reason, Rule


def offer_attacks(state: JackState, place: int, options: list[int]) -> None:
    """Add the options that might start an attack by the character in this place."""
    line = state.line
    piece = line[place]
    reach = combat.reach(state, piece, piece.gear)
    for aim in range(max(0, place - FARTHEST), min(len(line), place + FARTHEST + 1)):
        if reach & toward(aim - place) and legality.is_fair_game(piece, line[aim]):
            options.append(state.keys.of(keys.ATTACK, piece.card.number) + line[aim].card.number)
    if piece.card.power.kind == DOUBLE:
        options.append(state.keys.of(keys.DOUBLE, piece.card.number))


@final
class Declare(MoveRule):
    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        place, aim = state.find(move.card), state.find(move.target)
        reason = legality.cannot_attack(state, seat, place)
        if reason is None:
            reason = (
                refusals.NOT_IN_LINE if aim == NONE else legality.cannot_target(state, place, aim)
            )
        if reason is None:
            reason = legality.dead_end(state, legality.single(state, place, aim))
        return reason

    def make(self, state: JackState, seat: int, move: Move) -> None:
        state.attack = legality.single(state, state.find(move.card), state.find(move.target))
        state.push(Arm(seat))

    def label(self, state: JackState, move: Move) -> str:
        return log.words(state, move, "Attack {target} with {card}")


@final
class DeclareDouble(MoveRule):
    """R20."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        place = state.find(move.card)
        reason = legality.cannot_attack(state, seat, place)
        if reason is not None:
            return reason
        if state.card(move.card).power.kind != DOUBLE:
            return refusals.NO_DOUBLE
        if place == 0 or place == len(state.line) - 1:
            return refusals.NEEDS_TWO_TARGETS
        return (
            legality.cannot_target(state, place, place - 1)
            or legality.cannot_target(state, place, place + 1)
            or legality.no_split(state, place)
        )

    def make(self, state: JackState, seat: int, move: Move) -> None:
        state.attack = legality.double(state, state.find(move.card), 0)
        state.push(Split(seat))

    def label(self, state: JackState, move: Move) -> str:
        return log.words(state, move, "Attack both ways with {card}")


@final
class Split(Choice[JackState]):
    """R20: how much of the attacker's own strength goes into the left strike."""

    NAME: ClassVar[str] = "split"

    def continues(self, state: JackState) -> bool:
        return True

    def candidates(self, state: JackState) -> list[int]:
        return [state.keys.split(share) for share in range(1, self._whole(state))]

    def refusal(self, state: JackState, option: int) -> Reason | None:
        move = state.keys.move(option)
        if move is None or move.verb != keys.SPLIT:
            return refusals.MUST_SPLIT
        if move.target >= self._whole(state):
            return refusals.BAD_SPLIT
        place = state.find(state.ongoing().attacker)
        return legality.dead_end(state, legality.double(state, place, move.target))

    def answer(self, state: JackState, option: int) -> None:
        place = state.find(state.ongoing().attacker)
        state.attack = legality.double(state, place, state.keys.moves[option].target)
        state.push(Arm(self.seat))

    def question(self, state: JackState) -> str:
        return f"Share {self._whole(state)} between the left strike and the right."

    def label(self, state: JackState, option: int) -> str:
        share = state.keys.moves[option].target
        return f"{share} left, {self._whole(state) - share} right"

    def _whole(self, state: JackState) -> int:
        return state.card(state.ongoing().attacker).attack.value


@final
class Arm(Choice[JackState]):
    """Add weapons and boosts one at a time, then confirm. Nothing is paid until then."""

    NAME: ClassVar[str] = "arm"

    def continues(self, state: JackState) -> bool:
        return True

    def candidates(self, state: JackState) -> list[int]:
        attack, options = state.ongoing(), [state.keys.confirm]
        for card in members(state.piece(attack.attacker).gear & state.rules.arms):
            first = state.keys.of(keys.USE, card)
            is_double = len(attack.strikes) > 1
            options.extend([first + 1 + LEFT, first + 1 + RIGHT] if is_double else [first])
        return options

    def refusal(self, state: JackState, option: int) -> Reason | None:
        attack, move = state.ongoing(), state.keys.move(option)
        if option == state.keys.confirm:
            return legality.flaw(state, attack)
        if move is None or move.verb != keys.USE:
            return refusals.MUST_FINISH
        card, index = state.card(move.card), max(0, move.way)
        if not state.piece(attack.attacker).gear & card.bit:
            return refusals.NOT_ON_ATTACKER
        if card.attack.role == NONE:
            return refusals.NOT_FOR_ATTACK
        if attack.arms() & card.bit:
            return refusals.ALREADY_USED
        if (move.way == NONE) != (len(attack.strikes) == 1):
            return refusals.NAME_A_STRIKE if move.way == NONE else refusals.ONE_STRIKE
        if not combat.fits(card, attack.strikes[index].offset):
            return refusals.WEAPON_MISSES
        return legality.dead_end(state, attack.adding(index, card.bit, 0))

    def answer(self, state: JackState, option: int) -> None:
        attack, move = state.ongoing(), state.keys.moves[option]
        if move.verb == keys.USE:
            state.attack = attack.adding(max(0, move.way), 1 << move.card, 0)
            state.push(self)
            return
        state.spend(state.find(attack.attacker), combat.action_cost(state, attack))
        log.attacked(state, self.seat, attack)
        state.push(_LAUNCH)
        charge(state, self.seat, combat.attack_cost(state, attack.arms()))

    def question(self, state: JackState) -> str:
        return "Add any weapons or boosts, then confirm the attack."

    def label(self, state: JackState, option: int) -> str:
        attack, move = state.ongoing(), state.keys.moves[option]
        if move.verb == keys.CONFIRM:
            cards = combat.attack_cost(state, attack.arms())
            return "Confirm the attack" + log.price(combat.action_cost(state, attack), cards)
        card = state.card(move.card)
        strike = "" if move.way == NONE else f" to the {WAYS[move.way]} strike"
        return f"Add {card.title()}{strike}{log.price(0, card.attack.cost)}"


@final
class Launch(Rule[JackState]):
    """R16: the attack is paid for. Its spells are spent, and the defender may react."""

    NAME: ClassVar[str] = "launch"

    def run(self, state: JackState) -> None:
        attack = state.ongoing()
        use_up(state, state.find(attack.attacker), attack.arms())
        state.push(React(state.defender()))


_LAUNCH: Final = Launch()

# In the order of their verbs.
ATTACKS: Final[list[MoveRule]] = [Declare(), DeclareDouble()]
