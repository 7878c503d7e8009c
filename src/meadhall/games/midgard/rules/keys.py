"""Every option of the game, and its stable key. Packs differ, so each has its own list."""

from collections.abc import Sequence
from typing import Final, final

from meadhall.games.midgard.rules.cards import Card, Catalogue
from meadhall.games.midgard.rules.words import (
    CARGO,
    FAVOR,
    FOOD,
    GOODS,
    POSTS,
    SEAT_NAMES,
    SHORES,
    WARRIORS,
)
from meadhall.kernel.keys import Vocabulary

# What the Market deals in, as (given, taken).
SWAPS: Final = [(a, b) for a in range(FOOD, FAVOR) for b in range(FOOD, FAVOR) if a != b]


@final
class Keys:
    def __init__(self, cards: Catalogue) -> None:
        words = Vocabulary()
        shores = [str(shore + 1) for shore in range(SHORES)]
        cargo, warriors = list(GOODS)[:CARGO], list(GOODS)[:WARRIORS]
        prices = [trade.price for location in cards.locations for trade in location.trades]
        self.keys: Final = words.keys
        self.decline: Final = words.word("pass")
        self.done: Final = words.word("done")
        self.confirm: Final = words.word("confirm")
        self.reroll: Final = words.word("reroll")
        self.stand: Final = words.word("stand")
        self.buy_unseen: Final = words.word("buy-unseen")
        self.leader: Final = words.family("leader", _ids(cards.leaders))
        self.place: Final = words.family("place", _ids(cards.locations))
        self.pay: Final = words.family("pay", [str(price) for price in range(max(prices) + 1)])
        self.buy: Final = words.family("buy", _ids(cards.runes))
        self.rune: Final = words.family("rune", _ids(cards.runes))
        self.peek: Final = words.family("peek", shores)
        self.keep: Final = words.family("keep", _ids(cards.destinies))
        self.show: Final = words.family("show", _ids(cards.destinies))
        self.swap: Final = words.family("swap", [f"{GOODS[a]}:{GOODS[b]}" for a, b in SWAPS])
        self.take: Final = words.family("take", list(GOODS)[:FAVOR])
        self.build: Final = words.family("build", _ids(cards.ships))
        self.sail: Final = words.family("sail", shores)
        self.send: Final = words.family("send", _pairs(list(POSTS), cargo))
        self.pick: Final = words.family("pick", _pairs(warriors, _ids(cards.faces)))
        self.lose: Final = words.family("lose", cargo)
        self.blame: Final = words.family("blame", [name.lower() for name in list(SEAT_NAMES)])


def _ids(cards: Sequence[Card]) -> list[str]:
    return [card.id for card in cards]


def _pairs(firsts: list[str], seconds: list[str]) -> list[str]:
    return [f"{first}:{second}" for first in firsts for second in seconds]
