"""The questions that a trader, the Runesmith and the Market put to a visitor."""

from typing import ClassVar, Final, final

from meadhall.games.midgard.model.cards import Trade
from meadhall.games.midgard.model.constants import FAVOR, FOOD, NONE, NOTHING, RUNES, Goods
from meadhall.games.midgard.model.keys import SWAPS
from meadhall.games.midgard.model.prompts import Detail
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.draws import DrawRune, take_rune
from meadhall.games.midgard.rules.goods import cannot_pay, exchange
from meadhall.games.midgard.rules.questions import ask
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amount, rune_text, terms
from meadhall.kernel.steps import Choice, Reason


@final
class Pay(Choice[MidgardState]):
    """Asks which of a location's trades to make. An option names a trade by its price."""

    NAME: ClassVar[str] = "pay"

    def __init__(self, seat: int, location: int) -> None:
        super().__init__(seat)
        self.location: Final = location

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.location)

    def trade(self, state: MidgardState, option: int) -> Trade | None:
        for trade in state.config.cards.locations[self.location].trades:
            if state.keys.pay.at(trade.price) == option:
                return trade
        return None

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        trades = state.config.cards.locations[self.location].trades
        return [state.keys.pay.at(trade.price) for trade in trades]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        trade = self.trade(state, option)
        if trade is None:
            return refusals.NO_SUCH_PRICE if state.keys.pay.has(option) else refusals.NOT_NOW
        return cannot_pay(state, self.seat, trade.pay)

    def answer(self, state: MidgardState, option: int) -> None:
        trade = self.trade(state, option)
        assert trade is not None
        exchange(state, self.seat, trade.pay, trade.gain)

    def question(self, state: MidgardState) -> str:
        return f"How much will you give the {state.config.cards.locations[self.location].name}?"

    def label(self, state: MidgardState, option: int) -> str:
        trade = self.trade(state, option)
        assert trade is not None
        return terms(trade)

    def detail(self, state: MidgardState) -> Detail:
        return {"location": state.config.cards.locations[self.location].id}


def has_runes(state: MidgardState) -> bool:
    return state.decks[RUNES].count() > 0 or state.rune_spaces.count(NONE) < len(state.rune_spaces)


@final
class BuyRune(Choice[MidgardState]):
    """Asks which Rune to take: a face-up one, or the top of the deck."""

    NAME: ClassVar[str] = "buy-rune"

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        face_up = [state.keys.buy.at(rune) for rune in state.rune_spaces if rune != NONE]
        return face_up + [state.keys.buy_unseen]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if option == state.keys.buy_unseen:
            return None if state.decks[RUNES].count() else refusals.RUNE_DECK_EMPTY
        if not state.keys.buy.has(option):
            return refusals.NOT_NOW
        is_on_sale = state.keys.buy.index(option) in state.rune_spaces
        return None if is_on_sale else refusals.RUNE_NOT_ON_SALE

    def answer(self, state: MidgardState, option: int) -> None:
        if option == state.keys.buy_unseen:
            state.push(DrawRune(self.seat))
            return
        bought = state.keys.buy.index(option)
        state.rune_spaces = tuple([NONE if rune == bought else rune for rune in state.rune_spaces])
        take_rune(state, self.seat, bought)

    def question(self, state: MidgardState) -> str:
        return "Which Rune will you take?"

    def label(self, state: MidgardState, option: int) -> str:
        if option == state.keys.buy_unseen:
            return "The top card of the deck, unseen"
        rune = state.config.cards.runes[state.keys.buy.index(option)]
        return f"{rune.name} ({rune.glory} Glory): {rune_text(rune)}"


@final
class Swap(Choice[MidgardState]):
    """Asks for one swap at the Market (R23). `brought` is the Food, Wood and Coins on arrival."""

    NAME: ClassVar[str] = "swap"

    def __init__(self, seat: int, brought: Goods) -> None:
        super().__init__(seat)
        self.brought: Final = brought

    def fields(self) -> tuple[object, ...]:
        return (self.seat, self.brought)

    def _gained(self, state: MidgardState, good: int) -> int:
        return state.players[self.seat].goods[good] - self.brought[good - FOOD]

    def continues(self, state: MidgardState) -> bool:
        return True

    def candidates(self, state: MidgardState) -> list[int]:
        return state.keys.swap.every() + [state.keys.done]

    def refusal(self, state: MidgardState, option: int) -> Reason | None:
        if not state.keys.swap.has(option):
            return None if option == state.keys.done else refusals.NOT_NOW
        given, taken = SWAPS[state.keys.swap.index(option)]
        if not state.players[self.seat].goods[given]:
            return refusals.NOTHING_TO_SWAP
        if self._gained(state, given) > 0 or self._gained(state, taken) < 0:
            return refusals.SWAPS_BACK
        return None

    def answer(self, state: MidgardState, option: int) -> None:
        if option == state.keys.done:
            net = [self._gained(state, good) for good in range(FOOD, FAVOR)]
            paid = NOTHING[:FOOD] + tuple([max(0, -change) for change in net])
            gained = NOTHING[:FOOD] + tuple([max(0, change) for change in net])
            log.swapped(state, self.seat, paid, gained)
            return
        given, taken = SWAPS[state.keys.swap.index(option)]
        state.players[self.seat].goods[given] -= 1
        state.players[self.seat].goods[taken] += 1
        ask(state, self)

    def question(self, state: MidgardState) -> str:
        return "Make as many swaps as you like, and then leave."

    def label(self, state: MidgardState, option: int) -> str:
        if option == state.keys.done:
            return "Leave the Market"
        given, taken = SWAPS[state.keys.swap.index(option)]
        return f"Swap {amount(given, 1)} for {amount(taken, 1)}"
