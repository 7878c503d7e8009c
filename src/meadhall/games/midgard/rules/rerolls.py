"""Step 37: a Favor rerolls any of the dice, as often as the player can pay."""

from typing import ClassVar, final

from meadhall.games.midgard.model.constants import FAVOR, GLORY, GOODS, NONE, PIOUS, WHILE_REROLLING
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules import dice, runes
from meadhall.games.midgard.text import log, refusals
from meadhall.kernel.bitsets import has
from meadhall.kernel.steps import Choice, Reason


def pick_of(state: MidgardState, die: int) -> int:
    """Return the option that picks a die. Dice of one kind and face are alike, and share it."""
    fight = state.current_fight()
    return state.keys.pick.at(fight.kinds[die] * len(state.config.cards.faces) + fight.faces[die])


def _unpicked(state: MidgardState, option: int) -> int:
    """Return the first die that this option could pick, or NONE."""
    fight = state.current_fight()
    for die in range(len(fight.faces)):
        if not has(fight.picked, die) and pick_of(state, die) == option:
            return die
    return NONE


@final
class Reroll(Choice[MidgardState]):
    """Asks which dice to reroll, again after each pick and each reroll, until the player stands."""

    NAME: ClassVar[str] = "reroll"

    def is_due(self, state: MidgardState) -> bool:
        if state.players[self.seat].goods[FAVOR]:
            return True
        return len(runes.playable(state, self.seat, WHILE_REROLLING)) > 0

    def continues(self, state: MidgardState) -> bool:
        return state.current_fight().picked != 0

    def candidates(self, state: MidgardState) -> list[int]:
        options: list[int] = []
        for die in range(len(state.current_fight().faces)):
            option = pick_of(state, die)
            if option not in options:
                options.append(option)
        options.extend(runes.playable(state, self.seat, WHILE_REROLLING))
        return options + [state.keys.reroll, state.keys.stand]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        keys, picked = state.keys, state.current_fight().picked
        if keys.pick.has(option) or option == keys.reroll:
            if not state.players[self.seat].goods[FAVOR]:
                return refusals.NO_FAVOR
            if option == keys.reroll:
                return None if picked else refusals.NOTHING_PICKED
            return refusals.NO_SUCH_DIE if _unpicked(state, option) == NONE else None
        if option == keys.stand:
            return refusals.DICE_PICKED if picked else None
        reason = runes.refusal(state, self.seat, option, WHILE_REROLLING)
        return refusals.DICE_PICKED if reason is None and picked else reason

    def answer(self, state: MidgardState, option: int) -> None:
        if option == state.keys.stand:
            return
        state.push(self)
        if option == state.keys.reroll:
            self._pay(state)
            dice.reroll(state, state.current_fight().picked)
        elif state.keys.pick.has(option):
            state.current_fight().picked |= 1 << _unpicked(state, option)
        else:
            runes.play(state, self.seat, option)

    def _pay(self, state: MidgardState) -> None:
        goods, glory = state.players[self.seat].goods, state.power(self.seat, PIOUS)
        goods[FAVOR] -= 1
        log.rerolling(state, self.seat, state.current_fight().picked)
        goods[GLORY] += glory
        log.leader_glory_gained(state, self.seat, glory)

    def question(self, state: MidgardState) -> str:
        if state.current_fight().picked:
            return "Pick more dice, or reroll those that you have picked. Undo puts one back."
        if state.players[self.seat].goods[FAVOR]:
            return "Keep these dice, or pick any of them to reroll for 1 Favor."
        return "Keep these dice, or play a Rune."

    def label(self, state: MidgardState, option: int) -> str:
        if option == state.keys.stand:
            return "Keep these dice"
        if option == state.keys.reroll:
            return "Reroll, for 1 Favor"
        if not state.keys.pick.has(option):
            return runes.label(state, option)
        fight, die = state.current_fight(), _unpicked(state, option)
        face = state.config.cards.faces[fight.faces[die]]
        return f"Pick the {GOODS[fight.kinds[die]]} that shows a {face.id}"
