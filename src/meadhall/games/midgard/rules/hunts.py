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
    """Rolls all of a seat's warriors that were not sent elsewhere (step 30)."""

    NAME: ClassVar[str] = "hunt"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def fields(self) -> tuple[object, ...]:
        return (self.seat,)

    def run(self, state: MidgardState) -> None:
        player = state.players[self.seat]
        if player.warriors():
            state.fight = Fight(self.seat, NONE, NONE)
            log.acted(state, "hunt", self.seat, "goes hunting")
            state.schedule([Reroll(self.seat), CollectCatch()])
            dice.roll(state, tuple(player.goods))


@final
class CollectCatch(Rule[MidgardState]):
    """Gives the hunter the Food that the dice bring (step 31)."""

    NAME: ClassVar[str] = "catch"

    def run(self, state: MidgardState) -> None:
        hunt, food = state.current_fight(), dice.catch(state)
        state.players[hunt.seat].goods[FOOD] += food
        log.caught(state, hunt, dice.damage(state), food)
        state.fight = None
