"""Computer players. Each sees only what its seat sees."""

from meadhall.bots.base import Bot, Sight
from meadhall.bots.budget import read_budget
from meadhall.bots.search import SearchBot
from meadhall.bots.simple import CaretakerBot, HeuristicBot, RandomBot
from meadhall.kernel.errors import InputError, unknown

_BOTS: dict[str, type[Bot]] = {
    "heuristic": HeuristicBot,
    "random": RandomBot,
    "caretaker": CaretakerBot,
}

# What a lobby offers, the default first.
BOT_LABELS = {"heuristic": "Heuristic bot (plays to win)", "random": "Random bot (for learning)"}


def bot(name: str, seed: int | str | None = None) -> Bot:
    """A bot by name. With a seed, it makes the same choices every time."""
    kind, has_budget, budget = str(name).partition(":")
    if kind == "search":
        return SearchBot(read_budget(budget if has_budget else "0.2s"), seed)
    if name not in _BOTS:
        raise InputError(unknown("bot", name, [*_BOTS, "search", "search:500", "search:0.2s"]))
    return _BOTS[name](seed)


__all__ = ["BOT_LABELS", "Bot", "Sight", "bot"]
