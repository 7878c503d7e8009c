"""Computer players. Each sees only what its seat sees."""

import math
from typing import Any

from meadhall._plugins import Plugins
from meadhall.bots.base import Bot, Sight
from meadhall.bots.search.bot import SearchBot
from meadhall.bots.search.budget import read_budget
from meadhall.bots.simple import CaretakerBot, HeuristicBot, NoviceBot, RandomBot
from meadhall.kernel.errors import InputError, unknown

_BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "novice": NoviceBot,
    "heuristic": HeuristicBot,
    "caretaker": CaretakerBot,
}

_LABELS = {
    "novice": "Easy bot (makes slips)",
    "heuristic": "Normal bot (plays soundly)",
    "search": "Hard bot (thinks ahead)",
    "random": "Random bot (has no plan)",
}


def _check_plugin(name: str, kind: Any) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise TypeError("it is not a subclass of meadhall.Bot")
    kind(0)


# A table's seats are named for their bots, or else as `human` or `invite`.
_PLUGINS = Plugins[type[Bot]]("meadhall.bots", [*_BOTS, "search", "human", "invite"], _check_plugin)


def bot_labels() -> dict[str, str]:
    """The bots that the lobby offers, each with its label. A plug-in's bot may set `label`."""
    plugins = _PLUGINS.working().items()
    return _LABELS | {name: str(getattr(kind, "label", name)) for name, kind in plugins}


def bot(name: str, seed: int | str | None = None) -> Bot:
    """Make a bot by name. A seed makes it repeatable, unless its budget is a time."""
    return time_limited_bot(name, seed, math.inf)


def time_limited_bot(name: str, seed: int | str | None, seconds: float) -> Bot:
    """Make a bot that takes at most `seconds` for a pick, whatever its own budget."""
    kind, has_budget, budget = str(name).partition(":")
    if kind == "search":
        return SearchBot(read_budget(budget if has_budget else "0.2s").within(seconds), seed)
    found = None if has_budget else _BOTS.get(kind) or _PLUGINS.get(kind)
    if found is None:
        known = [*_BOTS, "search", "search:500", "search:0.2s", *_PLUGINS.working()]
        raise InputError(_PLUGINS.failure(kind) or unknown("bot", name, known))
    return found(seed)


__all__ = ["Bot", "Sight", "bot", "bot_labels", "time_limited_bot"]
