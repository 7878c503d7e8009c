"""Warriors and Food lost from a crew. Its owner picks which, where there is a choice."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import ANY_WARRIOR, CARGO, POSTS, WARRIORS, Goods, only
from meadhall.games.midgard.model.prompts import Detail
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amount
from meadhall.kernel.bitsets import has
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Choice, Reason, Rule

# By cause.
_CAUSE_SENTENCES: Final = [
    "The enemy strikes.",
    "The Journey takes its toll.",
    "There is too little Food.",
]


@final
class LoseCargo(Rule[MidgardState]):
    """Takes `count` of the cargo in the set `kinds` from a post's crew, or all that it has."""

    NAME: ClassVar[str] = "toll"

    def __init__(self, post: int, count: int, kinds: int, cause: int) -> None:
        self.post: Final = post
        self.count: Final = count
        self.kinds: Final = kinds
        self.cause: Final = cause

    def fields(self) -> tuple[object, ...]:
        return (self.post, self.count, self.kinds, self.cause)

    def run(self, state: MidgardState) -> None:
        post_state = state.posts[self.post]
        losable = [
            post_state.crew[cargo] if has(self.kinds, cargo) else 0 for cargo in range(CARGO)
        ]
        total: int = sum(losable)
        if self.count == 0 or total == 0:
            return
        if self.count >= total or total in losable:
            self.take(state, tuple([min(self.count, held) for held in losable]))
        else:
            state.push(ChooseLoss(post_state.seat, self))

    def take(self, state: MidgardState, lost: Goods) -> None:
        post_state = state.edit_post(self.post)
        post_state.crew = tuple([post_state.crew[cargo] - lost[cargo] for cargo in range(CARGO)])
        state.supply = tuple([state.supply[kind] + lost[kind] for kind in range(WARRIORS)])
        log.lost(state, self.post, lost, self.cause)


@final
class ChooseLoss(Choice[MidgardState]):
    """Asks which warrior or Food to give up."""

    NAME: ClassVar[str] = "lose"

    def __init__(self, seat: int, loss: LoseCargo) -> None:
        super().__init__(seat)
        self.loss: Final = loss

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.loss)

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return state.keys.lose.every()

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.lose.has(option):
            return refusals.NOT_NOW
        cargo = state.keys.lose.index(option)
        if not state.posts[self.loss.post].crew[cargo]:
            return refusals.NOT_IN_CREW
        return None if has(self.loss.kinds, cargo) else refusals.CANNOT_LOSE

    def answer(self, state: MidgardState, option: int) -> None:
        loss = self.loss
        loss.take(state, only(state.keys.lose.index(option), 1))
        state.push(LoseCargo(loss.post, loss.count - 1, loss.kinds, loss.cause))

    def question(self, state: MidgardState) -> str:
        what = counted(self.loss.count, "warrior" if self.loss.kinds == ANY_WARRIOR else "item")
        return f"{_CAUSE_SENTENCES[self.loss.cause]} Choose {what} to lose."

    def label(self, state: MidgardState, option: int) -> str:
        return f"Lose {amount(state.keys.lose.index(option), 1)}"

    def detail(self, state: MidgardState) -> Detail:
        return {"post": POSTS[self.loss.post], "count": self.loss.count}
