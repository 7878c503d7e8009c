"""Computer players. Each sees only what its seat sees."""

import math

from meadhall.bots.base import Bot, Sight
from meadhall.bots.budget import read_budget
from meadhall.bots.search import SearchBot
from meadhall.bots.simple import CaretakerBot, HeuristicBot, NoviceBot, RandomBot
from meadhall.kernel.errors import InputError, unknown

_BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "novice": NoviceBot,
    "heuristic": HeuristicBot,
    "caretaker": CaretakerBot,
}

# What a lobby offers.
BOT_LABELS = {
    "novice": "Easy bot (makes slips)",
    "heuristic": "Normal bot (plays soundly)",
    "search": "Hard bot (thinks ahead)",
    "random": "Random bot (has no plan)",
}


def bot(name: str, seed: int | str | None = None) -> Bot:
    """A bot by name. With a seed, it always makes the same choices, unless its budget is a time."""
    return hurried_bot(name, seed, math.inf)


def hurried_bot(name: str, seed: int | str | None, seconds: float) -> Bot:
    """One that takes no longer than this over a pick, whatever its budget."""
    kind, has_budget, budget = str(name).partition(":")
    if kind == "search":
        return SearchBot(read_budget(budget if has_budget else "0.2s").within(seconds), seed)
    if kind not in _BOTS or has_budget:
        raise InputError(unknown("bot", name, [*_BOTS, "search", "search:500", "search:0.2s"]))
    return _BOTS[kind](seed)


__all__ = ["BOT_LABELS", "Bot", "Sight", "bot", "hurried_bot"]
