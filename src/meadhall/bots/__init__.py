"""Computer players. Each sees only what its seat sees."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

from meadhall._plugins import Plugins
from meadhall.bots.base import Bot, Sight
from meadhall.bots.learned.bots import ExpertBot, QuickBot
from meadhall.bots.search.bot import SearchBot
from meadhall.bots.search.budget import read_budget
from meadhall.bots.simple import CaretakerBot, HeuristicBot, NoviceBot, RandomBot
from meadhall.kernel.errors import InputError, unknown

if TYPE_CHECKING:
    from meadhall.bots.learned.model import Model

_USUAL_BUDGET = "0.2s"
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
    "expert": "Expert bot (has learned the game)",
    "random": "Random bot (has no plan)",
}


def _check_plugin(name: str, kind: Any) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Bot)):
        raise TypeError("it is not a subclass of meadhall.Bot")
    kind(0)


_NAMES = [*_BOTS, "quick", "search", "expert"]
# A table's seats are named for their bots, or else as `human` or `invite`.
_PLUGINS = Plugins[type[Bot]]("meadhall.bots", [*_NAMES, "human", "invite"], _check_plugin)


def bot_labels() -> dict[str, str]:
    """The bots that the lobby offers, each with its label. A plug-in's bot may set `label`."""
    plugins = _PLUGINS.working().items()
    return _LABELS | {name: str(getattr(kind, "label", name)) for name, kind in plugins}


def bot(name: str, seed: int | str | None = None, model: str | Path | None = None) -> Bot:
    """Make a bot by name. A seed makes it repeatable, unless its budget is a time.

    `model` is a file from `meadhall train`, which `quick` or `expert` uses for the shipped one.
    """
    if model is None:
        return _make(name, seed, math.inf, None)
    from meadhall.bots.learned.model import read_model

    if str(name).partition(":")[0] not in ("quick", "expert"):
        raise InputError(f'Only quick and expert play by a model, and not "{name!s:.60}".')
    return _make(name, seed, math.inf, read_model(Path(model).expanduser()))


def local_bot(name: str, seed: int | str | None = None) -> Bot:
    """Make a bot whose name may end in `@FILE`, for its model. No server may pass a name here."""
    kind, has_file, file = name.partition("@")
    return bot(kind, seed, file if has_file else None)


def time_limited_bot(name: str, seed: int | str | None, seconds: float) -> Bot:
    """Make a bot that takes at most `seconds` for a pick, whatever its own budget."""
    return _make(name, seed, seconds, None)


def _make(name: str, seed: int | str | None, seconds: float, model: "Model | None") -> Bot:
    kind, has_budget, text = str(name).partition(":")
    if kind in ("search", "expert"):
        budget = read_budget(kind, text if has_budget else _USUAL_BUDGET).within(seconds)
        return SearchBot(budget, seed) if kind == "search" else ExpertBot(budget, model, seed)
    if name == "quick":
        return QuickBot(model, seed)
    found = None if has_budget else _BOTS.get(kind) or _PLUGINS.get(kind)
    if found is None:
        known = [*_NAMES, "search:500", "search:0.2s", *_PLUGINS.working()]
        raise InputError(_PLUGINS.failure(kind) or unknown("bot", name, known))
    return found(seed)


__all__ = ["Bot", "Sight", "bot", "bot_labels", "local_bot", "time_limited_bot"]
