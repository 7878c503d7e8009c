"""What a worker does at each kind of location (§4).

Step 10: a fight or a hunt is only reserved, and every other location acts at once.
"""

from typing import Final, final

from meadhall.games.midgard.model.cards import Location
from meadhall.games.midgard.model.constants import (
    COIN,
    FAVOR,
    FOOD,
    GLORY,
    NONE,
    NOTHING,
    SEAWORTHY,
    WARRIORS,
    WOOD,
    changed,
    only,
)
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.rules.goods import cannot_pay, exchange, gain
from meadhall.games.midgard.rules.harbour import BuildShip, SetCourse, has_free_shore
from meadhall.games.midgard.rules.questions import ask
from meadhall.games.midgard.rules.sage import visit_sage
from meadhall.games.midgard.rules.shops import BuyRune, Pay, Swap, has_runes
from meadhall.games.midgard.text import log, refusals
from meadhall.games.midgard.text.labels import amount, amounts, terms
from meadhall.kernel.steps import Reason


class Visit:
    """The rules of one kind of location."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        """Why a location with room for the worker is closed all the same."""
        return None

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        """Carry out the visit of a worker that has just been placed."""
        raise NotImplementedError

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        """What a visit would do for this seat now."""
        raise NotImplementedError


def _lacks(state: MidgardState, seat: int, good: int, price: int) -> Reason | None:
    return refusals.CANNOT_PAY[good] if state.players[seat].goods[good] < price else None


@final
class Crafter(Visit):
    """A smith or the Smokehouse, which gives all that lies on it (step 14 and step 15)."""

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        good, count = location.subject, state.crafted[location.subject]
        state.crafted = changed(state.crafted, good, -count)
        if good < WARRIORS:
            # By way of the supply, which is where those that do not fit must end (R3).
            state.supply = changed(state.supply, good, count)
        gain(state, seat, good, count)

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return f"take {amount(location.subject, state.crafted[location.subject])}"


@final
class Longhouse(Visit):
    """Gives a sword and moves the Starting Player marker (step 16)."""

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        state.marker = (seat + 1) % state.config.seats if state.marker == seat else seat
        log.acted(state, "marker", state.marker, "has the Starting Player marker")
        exchange(state, seat, NOTHING, location.trades[0].gain)

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        marker = "pass on the marker" if state.marker == seat else "start the next round"
        return f"take {amounts(location.trades[0].gain)}, and {marker}"


@final
class Runesmith(Visit):
    """Sells a Rune for Wood (step 17)."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        if not has_runes(state):
            return refusals.NO_RUNES_LEFT
        return _lacks(state, seat, WOOD, state.config.numbers.rune_price)

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        exchange(state, seat, only(WOOD, state.config.numbers.rune_price), NOTHING)
        ask(state, BuyRune(seat))

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return f"a Rune for {amount(WOOD, state.config.numbers.rune_price)}"


@final
class Trader(Visit):
    """Makes one of its trades: the Stave Church (step 18), or a market stall."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        for trade in location.trades:
            if cannot_pay(state, seat, trade.pay) is None:
                return None
        return cannot_pay(state, seat, location.trades[0].pay)

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        ask(state, Pay(seat, state.config.cards.locations.index(location)))

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return ", or ".join([terms(trade) for trade in location.trades])


@final
class Sage(Visit):
    """Shows a Journey and gives a Destiny (step 19)."""

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        visit_sage(state, seat)

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return "look at a Journey, and draw a Destiny"


@final
class Market(Visit):
    """Swaps Food, Wood and Coins one for one (step 20)."""

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        ask(state, Swap(seat, tuple(state.players[seat].goods[FOOD:FAVOR])))

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return "swap Food, Wood and Coins, one for one"


def merchant_price(state: MidgardState, seat: int) -> int:
    return max(0, state.config.numbers.merchant_price - state.power(seat, SEAWORTHY))


@final
class MerchantShip(Visit):
    """Sells the goods on this round's card (step 21)."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        return _lacks(state, seat, COIN, merchant_price(state, seat))

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        goods_gained = state.config.cards.merchants[state.merchants[-1]].goods
        exchange(state, seat, only(COIN, merchant_price(state, seat)), goods_gained)

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        goods_gained = state.config.cards.merchants[state.merchants[-1]].goods
        return f"{amounts(goods_gained)} for {amounts(only(COIN, merchant_price(state, seat)))}"


def worker_price(state: MidgardState) -> int:
    """What the next buyer pays. With none left to buy, it is what the last one paid."""
    numbers, buyers = state.config.numbers, 0
    for player in state.players:
        buyers += player.workers - numbers.workers
    return numbers.worker_prices[min(buyers, state.config.seats - 1)]


@final
class WorkerHuts(Visit):
    """Sells one more worker (step 22)."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        if state.players[seat].workers > state.config.numbers.workers:
            return refusals.HAS_BOUGHT_WORKER
        return _lacks(state, seat, COIN, worker_price(state))

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        exchange(state, seat, only(COIN, worker_price(state)), NOTHING)
        state.players[seat].workers += 1
        state.players[seat].idle += 1
        log.acted(state, "worker", seat, "has one more worker, from now on")

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return f"one more worker for {amount(COIN, worker_price(state))}"


@final
class Shipwright(Visit):
    """Builds a private longship (step 23)."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        return BuildShip(seat).cannot_build(state)

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        ask(state, BuildShip(seat))

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return "build a longship of your own"


@final
class PublicShip(Visit):
    """Sails a public longship to a shore (step 24)."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        if not has_free_shore(state):
            return refusals.NO_FREE_SHORE
        return cannot_pay(state, seat, state.config.cards.ships[location.subject].cost)

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        exchange(state, seat, state.config.cards.ships[location.subject].cost, NOTHING)
        ask(state, SetCourse(seat, location.subject))

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        ship = state.config.cards.ships[location.subject]
        fee = f", for {amounts(ship.cost)}" if any(ship.cost) else ""
        return f"sail with room for {ship.capacity}{fee}"


@final
class OwnShip(Visit):
    """Sails the player's own longship to a shore."""

    def refusal(self, state: MidgardState, seat: int, location: Location) -> Reason | None:
        if state.players[seat].ship == NONE:
            return refusals.HAS_NO_SHIP
        return None if has_free_shore(state) else refusals.NO_FREE_SHORE

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        ask(state, SetCourse(seat, state.players[seat].ship))

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return f"sail with room for {state.config.cards.ships[state.players[seat].ship].capacity}"


@final
class Reservation(Visit):
    """Reserves the fight with the Troll or a Draugr (step 25)."""

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        state.edit_post(location.subject).seat = seat

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        enemy = state.enemy(state.posts[location.subject].enemy)
        return f"fight the {enemy.name} later, for {amount(GLORY, enemy.reward[GLORY])}"


@final
class HuntingGrounds(Visit):
    """Has the warriors that stay at home hunt."""

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        """Do nothing: the hunt later looks for the worker."""

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return "warriors left at home will hunt for Food"


@final
class Begging(Visit):
    """Gives Food and Blame (step 13)."""

    def make(self, state: MidgardState, seat: int, location: Location) -> None:
        state.players[seat].begging += 1
        exchange(state, seat, NOTHING, location.trades[0].gain)

    def summary(self, state: MidgardState, seat: int, location: Location) -> str:
        return f"take {amounts(location.trades[0].gain)}"


# By kind of location.
VISITS: Final[list[Visit]] = [
    Crafter(),
    Longhouse(),
    Runesmith(),
    Trader(),
    Sage(),
    Market(),
    MerchantShip(),
    WorkerHuts(),
    Shipwright(),
    PublicShip(),
    OwnShip(),
    Reservation(),
    HuntingGrounds(),
    Begging(),
]
