"""Building a longship, and choosing its shore."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.constants import FIRST_SHORE, NONE, NOTHING
from meadhall.games.midgard.model.prompts import Detail
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.goods import cannot_pay, exchange
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amounts
from meadhall.kernel.phrases import counted
from meadhall.kernel.steps import Choice, Reason


def is_on_sale(state: MidgardState, ship: int) -> bool:
    for player in state.players:
        if player.ship == ship:
            return False
    return ship in state.config.private_ships


@final
class BuildShip(Choice[MidgardState]):
    """Asks which private longship to build."""

    NAME: ClassVar[str] = "build"

    def cannot_build(self, state: MidgardState) -> Reason | None:
        if state.players[self.seat].ship != NONE:
            return refusals.HAS_SHIP
        for ship in state.config.private_ships:
            if self.refusal(state, state.keys.build.at(ship)) is None:
                return None
        return refusals.NO_SHIP_AFFORDABLE

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return [state.keys.build.at(ship) for ship in state.config.private_ships]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.build.has(option):
            return refusals.NOT_NOW
        ship = state.keys.build.index(option)
        if not is_on_sale(state, ship):
            return refusals.SHIP_NOT_ON_SALE
        return cannot_pay(state, self.seat, state.config.cards.ships[ship].cost)

    def answer(self, state: MidgardState, option: int) -> None:
        ship = state.keys.build.index(option)
        exchange(state, self.seat, state.config.cards.ships[ship].cost, NOTHING)
        state.players[self.seat].ship = ship
        log.acted_on_card(
            state, "build", self.seat, "builds the {}", state.config.cards.ships[ship]
        )

    def question(self, state: MidgardState) -> str:
        return "Which longship will you build?"

    def label(self, state: MidgardState, option: int) -> str:
        ship = state.config.cards.ships[state.keys.build.index(option)]
        return (
            f"{ship.name}: room for {ship.capacity}, {ship.glory} Glory, for {amounts(ship.cost)}"
        )


def has_free_shore(state: MidgardState) -> bool:
    for shore in range(state.config.numbers.shores):
        if state.posts[FIRST_SHORE + shore].seat == NONE:
            return True
    return False


@final
class SetCourse(Choice[MidgardState]):
    """Asks which shore a longship sails to."""

    NAME: ClassVar[str] = "course"

    def __init__(self, seat: int, ship: int) -> None:
        super().__init__(seat)
        self.ship: Final = ship

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.ship)

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return state.keys.sail.every()

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.sail.has(option):
            return refusals.NOT_NOW
        shore = state.keys.sail.index(option)
        if shore >= state.config.numbers.shores:
            return refusals.SHORE_CLOSED
        return None if state.posts[FIRST_SHORE + shore].seat == NONE else refusals.SHORE_TAKEN

    def answer(self, state: MidgardState, option: int) -> None:
        post = FIRST_SHORE + state.keys.sail.index(option)
        post_state = state.edit_post(post)
        post_state.seat, post_state.ship = self.seat, self.ship
        log.sailed(state, self.seat, post)

    def question(self, state: MidgardState) -> str:
        return f"To which shore will the {state.config.cards.ships[self.ship].name} sail?"

    def label(self, state: MidgardState, option: int) -> str:
        shore = state.keys.sail.index(option)
        enemy = state.enemy(state.posts[FIRST_SHORE + shore].enemy)
        fed = counted(state.config.numbers.warriors_fed[shore], "warrior")
        return f"Shore {shore + 1}: the {enemy.name}; 1 Food feeds {fed}"

    def detail(self, state: MidgardState) -> Detail:
        return {"ship": state.config.cards.ships[self.ship].id}
