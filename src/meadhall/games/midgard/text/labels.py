"""Phrases that the log, the prompts and the cards share."""

from collections.abc import Sequence
from typing import Final

from meadhall.games.midgard.model.cards import Destiny, Rune, Trade
from meadhall.games.midgard.model.constants import FIRST_SHORE, GOODS
from meadhall.kernel.phrases import listed

_ONE: Final = ["sword", "spear", "axe", "Food", "Wood", "Coin", "Favor", "Glory", "Blame"]
_MANY: Final = ["swords", "spears", "axes", "Food", "Wood", "Coins", "Favor", "Glory", "Blame"]
_LAND: Final = ["the Troll", "the left Draugr", "the right Draugr"]

# By effect.
_RUNE_TEXTS: Final = [
    "Take {amount} goods of your choice: Food, Wood or Coins.",
    "Gain as many Coins as you have, up to {amount}.",
    "Look at every face-down Journey on the shores.",
    "Reveal one of your Destinies. It pays out now, as well as in final scoring.",
    "At the Sage's House, draw {amount} more Destinies to choose from.",
    "Replace the Journey that your ship has just met with the next from the deck.",
    "In a fight or hunt, reroll all your blanks.",
    "For one combat round, each of your shields also deals {amount} damage.",
    "For one combat round, lose no warriors.",
    "When you win a fight, gain {amount}% more of the enemy's Glory, rounded down.",
]
# By measure.
_MEASURES: Final = [
    *("red enemies slain", "yellow enemies slain", "blue enemies slain"),
    *("Trolls slain", "Draugr slain", "Monsters slain"),
    *("warriors", "Food", "Wood", "Coins", "Favor", "Runes"),
]


def amount(good: int, count: int) -> str:
    return f"{count} {(_ONE if count == 1 else _MANY)[good]}"


def amounts(goods: Sequence[int]) -> str:
    parts = [amount(good, count) for good, count in enumerate(goods) if count]
    return listed(parts or ["nothing"])


def named(goods: Sequence[int]) -> dict[str, int]:
    """Map the key of each good to its amount, leaving out the zeros."""
    return {GOODS[good]: count for good, count in enumerate(goods) if count}


def terms(trade: Trade) -> str:
    """Word a trade."""
    return f"{amounts(trade.gain)} for {amounts(trade.pay)}" if trade.price else amounts(trade.gain)


def post_name(post: int) -> str:
    return _LAND[post] if post < FIRST_SHORE else f"shore {post - FIRST_SHORE + 1}"


def rune_text(rune: Rune) -> str:
    return _RUNE_TEXTS[rune.effect].replace("{amount}", str(rune.amount))


def destiny_text(destiny: Destiny) -> str:
    most = _MEASURES[destiny.measure]
    return f"{destiny.sole} Glory for the most {most}, or {destiny.shared} if you share the lead."
