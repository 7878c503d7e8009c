"""Step 33: who is blamed for the Troll."""

from typing import ClassVar, final

from meadhall.games.midgard.model.constants import BLAME, NONE, SEAT_NAMES, TROLL_POST
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log, refusals
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class TrollBlame(Rule[MidgardState]):
    """Gives everyone Blame for a surviving Troll, or lets its slayer name a rival."""

    NAME: ClassVar[str] = "troll-blame"

    def run(self, state: MidgardState) -> None:
        post_state = state.posts[TROLL_POST]
        if post_state.enemy == NONE:
            state.push(NameRival(post_state.seat))
            return
        for player in state.players:
            player.goods[BLAME] += 1
        log.troll_survived(state)


@final
class NameRival(Choice[MidgardState]):
    """Asks the Troll's slayer for a rival, who takes 1 Blame even if the slayer has none (R30)."""

    NAME: ClassVar[str] = "blame"

    def candidates(self, state: MidgardState) -> list[int]:
        return state.keys.blame.every() + [state.keys.decline]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.blame.has(option):
            return None if option == state.keys.decline else refusals.NOT_NOW
        rival = state.keys.blame.index(option)
        return refusals.NOT_A_RIVAL if rival == self.seat or rival >= state.config.seats else None

    def answer(self, state: MidgardState, option: int) -> None:
        if option == state.keys.decline:
            log.acted(state, "blame", self.seat, "blames nobody")
            return
        rival, own = state.keys.blame.index(option), state.players[self.seat].goods
        shed = min(1, own[BLAME])
        own[BLAME] -= shed
        state.players[rival].goods[BLAME] += 1
        log.blamed(state, self.seat, rival, shed)

    def question(self, state: MidgardState) -> str:
        shed = ", and shed 1 of your own" if state.players[self.seat].goods[BLAME] else ""
        return f"The Troll is slain. You may give a rival 1 Blame{shed}."

    def label(self, state: MidgardState, option: int) -> str:
        if option == state.keys.decline:
            return "Blame nobody"
        return f"Blame {SEAT_NAMES[state.keys.blame.index(option)]}"
