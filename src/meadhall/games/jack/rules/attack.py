"""Declaring an attack and paying for it (§5, steps 1 and 2).

Only picks that can still lead to a legal attack are offered.
"""

from typing import ClassVar, Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.constants import DOUBLE, FARTHEST, LEFT, NONE, RIGHT, WAYS, toward
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.rules import causes, combat, legality
from meadhall.games.jack.rules.battle_line import spend_cards
from meadhall.games.jack.rules.defence import ReactionWindow
from meadhall.games.jack.rules.move_rule import MoveRule
from meadhall.games.jack.rules.piles import pay_sacrifice
from meadhall.games.jack.rules.strike_summary import attack_preview, strike_summaries
from meadhall.games.jack.text import labels, log, refusals
from meadhall.kernel.bitsets import members
from meadhall.kernel.steps import Choice, Reason, Rule


def add_attack_options(state: JackState, place: int, options: list[int]) -> None:
    """Add the options that might start an attack by the character in this place."""
    line = state.line
    piece = line[place]
    reach = combat.reach(state, piece, piece.gear)
    for aim in range(max(0, place - FARTHEST), min(len(line), place + FARTHEST + 1)):
        if reach & toward(aim - place) and legality.is_valid_target(piece, line[aim]):
            options.append(state.keys.of(keys.ATTACK, piece.card.number) + line[aim].card.number)
    if piece.card.power.kind == DOUBLE:
        options.append(state.keys.of(keys.DOUBLE, piece.card.number))


@final
class DeclareAttack(MoveRule):
    """Begin an attack on one target."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        place, aim = state.find(move.card), state.find(move.target)
        reason = legality.cannot_attack(state, seat, place)
        if reason is None:
            reason = (
                refusals.NOT_IN_LINE if aim == NONE else legality.cannot_target(state, place, aim)
            )
        if reason is None:
            reason = legality.completion_refusal(state, legality.single(state, place, aim))
        return reason

    def make(self, state: JackState, seat: int, move: Move) -> None:
        state.attack = legality.single(state, state.find(move.card), state.find(move.target))
        state.push(ChooseWeapons(seat))

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Attack {target} with {card}")

    def preview(self, state: JackState, move: Move) -> dict[str, object]:
        place, aim = state.find(move.card), state.find(move.target)
        return attack_preview(state, legality.single(state, place, aim))


@final
class DeclareDouble(MoveRule):
    """Begin a double attack on both neighbours (R20)."""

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
            or legality.split_refusal(state, place)
        )

    def make(self, state: JackState, seat: int, move: Move) -> None:
        state.attack = legality.double(state, state.find(move.card), 0)
        state.push(SplitAttack(seat))

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Attack both ways with {card}")


@final
class SplitAttack(Choice[JackState]):
    """Asks how much of the attacker's own strength goes into the left strike (R20)."""

    NAME: ClassVar[str] = "split"

    def continues(self, state: JackState) -> bool:
        return True

    def candidates(self, state: JackState) -> list[int]:
        return [state.keys.split(share) for share in range(1, self._own_attack(state))]

    def refusal(self, state: JackState, option: int) -> Reason | None:
        move = state.keys.move(option)
        if move is None or move.verb != keys.SPLIT:
            return refusals.MUST_SPLIT
        if move.target >= self._own_attack(state):
            return refusals.BAD_SPLIT
        place = state.find(state.current_attack().attacker)
        return legality.completion_refusal(state, legality.double(state, place, move.target))

    def answer(self, state: JackState, option: int) -> None:
        place = state.find(state.current_attack().attacker)
        state.attack = legality.double(state, place, state.keys.moves[option].target)
        state.push(ChooseWeapons(self.seat))

    def question(self, state: JackState) -> str:
        return f"Share {self._own_attack(state)} between the left strike and the right."

    def label(self, state: JackState, option: int) -> str:
        share = state.keys.moves[option].target
        return f"{share} left, {self._own_attack(state) - share} right"

    def preview(self, state: JackState, option: int) -> dict[str, object]:
        place = state.find(state.current_attack().attacker)
        return attack_preview(state, legality.double(state, place, state.keys.moves[option].target))

    def _own_attack(self, state: JackState) -> int:
        return state.card(state.current_attack().attacker).attack.value


@final
class ChooseWeapons(Choice[JackState]):
    """Asks for weapons and boosts one at a time, until the attack is confirmed and paid."""

    NAME: ClassVar[str] = "arm"

    def continues(self, state: JackState) -> bool:
        return True

    def candidates(self, state: JackState) -> list[int]:
        attack, options = state.current_attack(), [state.keys.confirm]
        for card in members(state.piece(attack.attacker).gear & state.config.arms):
            first = state.keys.of(keys.USE, card)
            is_double = len(attack.strikes) > 1
            options.extend([first + 1 + LEFT, first + 1 + RIGHT] if is_double else [first])
        return options

    def refusal(self, state: JackState, option: int) -> Reason | None:
        attack, move = state.current_attack(), state.keys.move(option)
        if option == state.keys.confirm:
            return legality.attack_refusal(state, attack)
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
        return legality.completion_refusal(state, attack.adding(index, card.bit, 0))

    def answer(self, state: JackState, option: int) -> None:
        attack, move = state.current_attack(), state.keys.moves[option]
        if move.verb == keys.USE:
            state.attack = attack.adding(max(0, move.way), 1 << move.card, 0)
            state.push(self)
            return
        state.spend(state.find(attack.attacker), combat.action_cost(state, attack))
        if state.journal is not None:
            text = causes.of_attack(state, attack)
            log.attacked(state, self.seat, attack, text, strike_summaries(state, attack))
        state.push(_COMMIT_ATTACK)
        pay_sacrifice(state, self.seat, combat.attack_cost(state, attack.arms()))

    def question(self, state: JackState) -> str:
        return "Add any weapons or boosts, then confirm the attack."

    def label(self, state: JackState, option: int) -> str:
        attack, move = state.current_attack(), state.keys.moves[option]
        if move.verb == keys.CONFIRM:
            cards = combat.attack_cost(state, attack.arms())
            return "Confirm the attack" + labels.price(combat.action_cost(state, attack), cards)
        card = state.card(move.card)
        strike = "" if move.way == NONE else f" to the {WAYS[move.way]} strike"
        return f"Add {card.title()}{strike}{labels.price(0, card.attack.cost)}"

    def preview(self, state: JackState, option: int) -> dict[str, object]:
        move = state.keys.moves[option]
        if move.verb != keys.USE:
            return {}
        armed = state.current_attack().adding(max(0, move.way), 1 << move.card, 0)
        return attack_preview(state, armed)


@final
class CommitAttack(Rule[JackState]):
    """Spends a paid attack's spells, and opens the defender's reaction window (R16)."""

    NAME: ClassVar[str] = "launch"

    def run(self, state: JackState) -> None:
        attack = state.current_attack()
        spend_cards(state, state.find(attack.attacker), attack.arms())
        state.push(ReactionWindow(state.defender()))


_COMMIT_ATTACK: Final = CommitAttack()

# In the order of their verbs.
ATTACKS: Final[list[MoveRule]] = [DeclareAttack(), DeclareDouble()]
