"""Playing a troll, and keeping it (§9, R46 to R48)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import DISCARD, ELEMENTS, NONE
from meadhall.games.nordic_glory.model.spots import SLOTS, in_front_row, spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.card_choices import ShieldChoice
from meadhall.games.nordic_glory.rules.grid import SETTLE, enter, leave
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.steps import Choice, Reason, Rule


@final
class PickTrollSlot(ShieldChoice):
    """Asks which Row 1 shield, on either side, a troll replaces (R46)."""

    NAME: ClassVar[str] = "troll-slot"

    def is_due(self, state: GloryState) -> bool:
        return self.has_pick(state)

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.PICK.has(option):
            return refusals.wrong_kind_of_option(option)
        spot = keys.pick_in(option, self.seat)
        return refusals.no_shield(state, spot) if in_front_row(spot) else refusals.TROLL_NEEDS_ROW_1

    def answer(self, state: GloryState, option: int) -> None:
        spot = keys.pick_in(option, self.seat)
        leave(state, spot, DISCARD)
        state.sides[self.seat].playing = NONE
        enter(state, spot, self.frame.card, self.seat, False)
        log.entered(state, spot)
        state.push(SETTLE)

    def request(self, state: GloryState) -> str:
        return "pick a Row 1 shield to destroy. The troll takes its slot and fights for that side."


def _unpaid(state: GloryState, seat: int, paid: tuple[int, ...]) -> list[int]:
    """The spots of the seat's trolls whose serials are not among `paid`."""
    spots: list[int] = []
    for spot in range(seat * SLOTS, seat * SLOTS + 3):
        piece = state.grid[spot]
        if piece is not None and piece.card.is_troll and piece.serial not in paid:
            spots.append(spot)
    return spots


@final
class Upkeep(Rule[GloryState]):
    """Asks for upkeep while a troll could be paid for. Unpaid trolls leave together (R48)."""

    NAME: ClassVar[str] = "troll-upkeep"

    def __init__(self, seat: int, paid: tuple[int, ...] = ()) -> None:
        self.seat: Final = seat
        self.paid: Final = paid

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.paid

    def run(self, state: GloryState) -> None:
        if not _unpaid(state, self.seat, self.paid):
            return
        pay = PayUpkeep(self.seat, self.paid)
        if pay.options(state) == [keys.DONE]:
            pay.answer(state, keys.DONE)
        else:
            state.push(pay)


@final
class PayUpkeep(Choice[GloryState]):
    """Asks which troll to pay for next."""

    NAME: ClassVar[str] = "upkeep"

    def __init__(self, seat: int, paid: tuple[int, ...]) -> None:
        super().__init__(seat)
        self.paid: Final = paid

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.paid

    def candidates(self, state: GloryState) -> list[int]:
        return [keys.UPKEEP.at(column) for column in range(3)] + [keys.DONE]

    def _spot(self, option: int) -> int:
        return spot_at(self.seat, keys.UPKEEP.index(option))

    def refusal(self, state: GloryState, option: int) -> Reason | None:
        if not keys.UPKEEP.has(option):
            return None if option == keys.DONE else refusals.wrong_kind_of_option(option)
        spot = self._spot(option)
        if spot not in _unpaid(state, self.seat, self.paid):
            return refusals.NO_UPKEEP_DUE
        held = state.sides[self.seat].elements[state.piece(spot).card.element]
        return None if held > 0 else refusals.CANNOT_PAY

    def answer(self, state: GloryState, option: int) -> None:
        if option == keys.DONE:
            for spot in _unpaid(state, self.seat, self.paid):
                leave(state, spot, DISCARD)
            state.push(SETTLE)
            return
        troll = state.piece(self._spot(option))
        state.sides[self.seat].add_element(troll.card.element, -1)
        element = state.config.cards[state.config.element_cards[troll.card.element]]
        put(state, self.seat, element.number, DISCARD, True)
        log.upkeep_paid(state, self._spot(option), element)
        state.push(Upkeep(self.seat, self.paid + (troll.serial,)))

    def question(self, state: GloryState) -> str:
        return "A troll stays only if you discard a matching Element from your Jarl."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Let the troll go"
        spot = self._spot(option)
        element = ELEMENTS[state.piece(spot).card.element].title()
        return f"Pay 1 {element} to keep {labels.piece_at(state, spot)}"
