"""Every option of the game, and its stable key. Packs differ, so each has its own list."""

from collections.abc import Sequence
from typing import Final, final

from meadhall.games.midgard.model.cards import Card, Catalogue
from meadhall.games.midgard.model.constants import (
    CARGO,
    FAVOR,
    FOOD,
    GOODS,
    POSTS,
    SEAT_NAMES,
    SHORES,
    WARRIORS,
)
from meadhall.kernel.actions import ActionSpace, Args

# Each swap that the Market allows, as (given, taken).
SWAPS: Final = [(a, b) for a in range(FOOD, FAVOR) for b in range(FOOD, FAVOR) if a != b]


@final
class Keys:
    """The action space: one option, or one range of options, for each verb."""

    def __init__(self, cards: Catalogue) -> None:
        space = ActionSpace()
        shores = range(1, SHORES + 1)
        cargo, warriors = list(GOODS)[:CARGO], list(GOODS)[:WARRIORS]
        prices = [trade.price for location in cards.locations for trade in location.trades]
        swaps: list[Args] = [{"give": GOODS[a], "take": GOODS[b]} for a, b in SWAPS]
        self.space: Final = space
        self.decline: Final = space.add("pass")
        self.done: Final = space.add("done")
        self.confirm: Final = space.add("confirm")
        self.reroll: Final = space.add("reroll")
        self.stand: Final = space.add("stand")
        self.buy_unseen: Final = space.add("buy-unseen")
        self.leader: Final = space.add_all("leader", {"card": _ids(cards.leaders)})
        self.place: Final = space.add_all("place", {"location": _ids(cards.locations)})
        self.pay: Final = space.add_all("pay", {"price": range(max(prices) + 1)})
        self.buy: Final = space.add_all("buy", {"card": _ids(cards.runes)})
        self.rune: Final = space.add_all("rune", {"card": _ids(cards.runes)})
        self.peek: Final = space.add_all("peek", {"shore": shores})
        self.keep: Final = space.add_all("keep", {"card": _ids(cards.destinies)})
        self.show: Final = space.add_all("show", {"card": _ids(cards.destinies)})
        self.swap: Final = space.add_each("swap", swaps)
        self.take: Final = space.add_all("take", {"good": list(GOODS)[:FAVOR]})
        self.build: Final = space.add_all("build", {"card": _ids(cards.ships)})
        self.sail: Final = space.add_all("sail", {"shore": shores})
        self.send: Final = space.add_all("send", {"post": POSTS, "good": cargo})
        self.pick: Final = space.add_all("pick", {"warrior": warriors, "face": _ids(cards.faces)})
        self.lose: Final = space.add_all("lose", {"good": cargo})
        self.blame: Final = space.add_all("blame", {"rival": [name.lower() for name in SEAT_NAMES]})


def _ids(cards: Sequence[Card]) -> list[str]:
    return [card.id for card in cards]
