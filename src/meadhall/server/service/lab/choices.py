"""Lists the studies that a pack's game supports, and what their settings may be."""

from collections.abc import Iterator
from typing import Any

from meadhall.kernel.capabilities import DeckLists
from meadhall.kernel.game import Game
from meadhall.lab.report.card_texts import card_texts
from meadhall.lab.run.seating import USUAL_BOT, Lineup
from meadhall.lab.simulation import can_ask
from meadhall.packs.ablation import Ablation
from meadhall.packs.deck_building import DeckBuilding
from meadhall.server.service.lab.job import BOTS, StudyName
from meadhall.server.service.lab.proposals import tunable_numbers
from meadhall.server.service.pack_jobs import Json, open_sheets
from meadhall.workshop.entries import SheetRows

# Each study's default number of games, and its default bot.
_DEFAULTS: dict[StudyName, tuple[int, str]] = {
    "balance": (1000, USUAL_BOT),
    "opinion": (200, USUAL_BOT),
    "grid": (1000, USUAL_BOT),
    "ablation": (200, USUAL_BOT),
    "deck_search": (10_000, USUAL_BOT),
    "tuning": (1000, USUAL_BOT),
}


def lab_choices(game_id: str, sheets: SheetRows, players: int | None) -> Json:
    """Build what the Lab's form offers for these sheets."""
    source = open_sheets(game_id, sheets)
    game = source.load(players)
    lineup, numbers = Lineup.of(game, [USUAL_BOT], seed=0), tunable_numbers(source, game)
    cards = card_texts(game) if can_ask(lineup) else {}
    is_supported = {
        "balance": True,
        "opinion": bool(cards),
        "grid": game.seats == 2 and len(deck_ids(game)) > 1,
        "ablation": game.has(Ablation),
        "deck_search": game.has(DeckBuilding),
        "tuning": bool(numbers),
    }
    labels = sorted((text["label"], card) for card, text in cards.items())
    return {
        "studies": [
            {"name": name, "games": games, "bot": bot}
            for name, (games, bot) in _DEFAULTS.items()
            if is_supported[name]
        ],
        "bots": [{"value": name, "label": label} for name, label in BOTS.items()],
        "options": game.describe()["options"],
        "cards": [{"value": card, "label": label} for label, card in labels],
        "numbers": numbers,
        "even_topics": list(_even_topics(lineup)),
        "unit": f"{lineup.observer().unit}s",
    }


def deck_ids(game: Game[Any]) -> list[str]:
    """The ids of the pack's own decks, if its game has any."""
    lists = game.capability(DeckLists)
    return list(lists.pack_decks(game)) if lists else []


def _even_topics(lineup: Lineup) -> Iterator[str]:
    """The topics of scores that a designer may want even."""
    if deck_ids(lineup.game):
        yield "decks"
    yield from lineup.observer().roles()
    if lineup.game.players > 1:
        yield "seats"
