"""A troll's upkeep (§9, R48)."""

from typing import ClassVar, Final, final

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import DISCARD, NONE
from meadhall.games.nordic_glory.model.spots import SLOTS, seat_of, spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.grid import SETTLE, leave
from meadhall.games.nordic_glory.rules.script import Frame, script_of
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.text import labels, log, refusals
from meadhall.kernel.steps import Choice, Reason, Rule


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
        return upkeep_refusal(state, spot)

    def answer(self, state: GloryState, option: int) -> None:
        if option == keys.DONE:
            for spot in _unpaid(state, self.seat, self.paid):
                leave(state, spot, DISCARD)
            state.push(SETTLE)
            return
        troll = state.piece(self._spot(option))
        price = _own_price(state, self._spot(option))
        if price is not None:
            log.upkeep_begun(state, self._spot(option))
            state.schedule([price, Upkeep(self.seat, self.paid + (troll.serial,))])
            return
        state.add_element(self.seat, troll.card.element, -1)
        element = state.config.cards[state.config.element_cards[troll.card.element]]
        put(state, self.seat, element.number, DISCARD, True)
        log.upkeep_paid(state, self._spot(option), element)
        state.push(Upkeep(self.seat, self.paid + (troll.serial,)))

    def question(self, state: GloryState) -> str:
        for spot in _unpaid(state, self.seat, self.paid):
            if _own_price(state, spot) is not None:
                return "A troll stays only if you pay its upkeep."
        return "A troll stays only if you discard a matching Element from your Jarl."

    def label(self, state: GloryState, option: int) -> str:
        if option == keys.DONE:
            return "Let the troll go"
        spot = self._spot(option)
        if _own_price(state, spot) is not None:
            return f"Pay the upkeep of {labels.piece_at(state, spot)}"
        element = state.config.glossary.elements[state.piece(spot).card.element].title()
        return f"Pay 1 {element} to keep {labels.piece_at(state, spot)}"


def upkeep_refusal(state: GloryState, spot: int) -> Reason | None:
    """Why the troll on a spot could not be paid for now, or None."""
    price = _own_price(state, spot)
    if price is not None:
        return price.unmet(state)
    held = state.sides[seat_of(spot)].elements[state.piece(spot).card.element]
    return None if held > 0 else refusals.CANNOT_PAY


def _own_price(state: GloryState, spot: int) -> Frame | None:
    """The frame that pays a troll's upkeep, if its card gives one in place of the Element."""
    troll = state.piece(spot)
    routine = script_of(troll.card).upkeep
    if routine == NONE:
        return None
    return Frame(seat_of(spot), troll.card.number, troll.serial, routine)
