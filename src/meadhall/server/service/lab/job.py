"""What the workshop may ask of the lab."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from meadhall.server.storage.packs import StoredPack
from meadhall.workshop.entries import SheetRows

StudyName = Literal["balance", "opinion", "grid", "ablation", "deck_search", "tuning"]

# A request may name no other bot, since a bot's name can also name a file or any budget.
BOTS = {
    "heuristic": "Normal",
    "quick": "Quick (has learned the game)",
    "search:200": "Hard (slow)",
    "expert:200": "Expert (slow)",
    "random": "Random",
}


class LabJob(NamedTuple):
    """One study of a pack that is being edited. The request's schema describes its settings."""

    game: str
    sheets: SheetRows
    # What the designer's changes are listed against. None is the built-in pack.
    earlier: StoredPack | None
    # The server's address, for the report's links to the replay viewer.
    origin: str
    study: StudyName
    games: int
    bot: str
    seed: int = 0
    players: int | None = None
    options: Mapping[str, Any] = {}
    cards: Sequence[str] = ()
    decks: Sequence[str] = ()
    numbers: Sequence[str] = ()
    goals: Sequence[str] = ()
    trials: int = 20
