"""Hunting (§7)."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import FOOD, NONE
from meadhall.games.midgard.model.state import Fight, MidgardState
from meadhall.games.midgard.rules import dice
from meadhall.games.midgard.rules.rerolls import Reroll
from meadhall.games.midgard.text import log
from meadhall.kernel.steps import Rule


@final
class Hunt(Rule[MidgardState]):
    """Step 30: every warrior that was not sent elsewhere goes."""

    NAME: ClassVar[str] = "hunt"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def run(self, state: MidgardState) -> None:
        player = state.players[self.seat]
        if player.warriors():
            state.fight = Fight(self.seat, NONE, NONE)
            log.deed(state, "hunt", self.seat, "goes hunting")
            state.schedule([Reroll(self.seat), Catch()])
            dice.roll(state, tuple(player.goods))


def catch(state: MidgardState) -> int:
    return min(dice.damage(state), state.board.numbers.hunt_limit)


@final
class Catch(Rule[MidgardState]):
    """Step 31."""

    NAME: ClassVar[str] = "catch"

    def run(self, state: MidgardState) -> None:
        hunt, food = state.ongoing(), catch(state)
        state.players[hunt.seat].goods[FOOD] += food
        log.caught(state, hunt, dice.damage(state), food)
        state.fight = None
