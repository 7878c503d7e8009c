"""Warriors and Food lost from a crew. Its owner picks which, where there is a choice."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import ANY_WARRIOR, CARGO, POSTS, WARRIORS, Goods, only
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amount
from meadhall.games.midgard.views import types
from meadhall.kernel.bitsets import has
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Choice, Reason, Rule

# By cause.
_LEADS: Final = ["The enemy strikes.", "The Journey takes its toll.", "There is too little Food."]


@final
class Toll(Rule[MidgardState]):
    """The crew at `post` loses `count` of the cargo in the set `kinds`, or all that it has."""

    NAME: ClassVar[str] = "toll"

    def __init__(self, post: int, count: int, kinds: int, cause: int) -> None:
        self.post: Final = post
        self.count: Final = count
        self.kinds: Final = kinds
        self.cause: Final = cause

    def fields(self) -> tuple[object, ...]:
        return (self.post, self.count, self.kinds, self.cause)

    def run(self, state: MidgardState) -> None:
        stand = state.posts[self.post]
        liable = [stand.crew[cargo] if has(self.kinds, cargo) else 0 for cargo in range(CARGO)]
        total: int = sum(liable)
        if self.count == 0 or total == 0:
            return
        if self.count >= total or total in liable:
            self.take(state, tuple([min(self.count, held) for held in liable]))
        else:
            state.push(Lose(stand.seat, self))

    def take(self, state: MidgardState, lost: Goods) -> None:
        stand = state.edit(self.post)
        stand.crew = tuple([stand.crew[cargo] - lost[cargo] for cargo in range(CARGO)])
        state.supply = tuple([state.supply[kind] + lost[kind] for kind in range(WARRIORS)])
        log.lost(state, self.post, lost, self.cause)


@final
class Lose(Choice[MidgardState]):
    NAME: ClassVar[str] = "lose"

    def __init__(self, seat: int, toll: Toll) -> None:
        super().__init__(seat)
        self.toll: Final = toll

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.toll)

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return state.keys.lose.every()

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.lose.has(option):
            return refusals.NOT_NOW
        cargo = state.keys.lose.index(option)
        if not state.posts[self.toll.post].crew[cargo]:
            return refusals.NOT_IN_CREW
        return None if has(self.toll.kinds, cargo) else refusals.CANNOT_LOSE

    def answer(self, state: MidgardState, option: int) -> None:
        toll = self.toll
        toll.take(state, only(state.keys.lose.index(option), 1))
        state.push(Toll(toll.post, toll.count - 1, toll.kinds, toll.cause))

    def question(self, state: MidgardState) -> str:
        what = counted(self.toll.count, "warrior" if self.toll.kinds == ANY_WARRIOR else "item")
        return f"{_LEADS[self.toll.cause]} Choose {what} to lose."

    def label(self, state: MidgardState, option: int) -> str:
        return f"Lose {amount(state.keys.lose.index(option), 1)}"

    def detail(self, state: MidgardState) -> types.Detail:
        return {"post": POSTS[self.toll.post], "count": self.toll.count}
