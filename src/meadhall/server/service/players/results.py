"""Counts the results of finished games, and lists a player's history and a game's ratings."""

from functools import partial
from typing import Any

from meadhall.bots import bot_labels
from meadhall.server.errors import NoSuchTable, UnreadableTable
from meadhall.server.push import messages
from meadhall.server.service.players import eligibility, ratings
from meadhall.server.service.players.keys import Player
from meadhall.server.storage.results import GameResult, Rating, ResultStore
from meadhall.server.storage.retry import retrying
from meadhall.server.storage.tables import TableStore
from meadhall.tables.table import Table

HISTORY_PAGE = 20
LEADERS_SHOWN = 20

Json = dict[str, Any]


class Results:
    """The results and ratings of all servers. Every method blocks.

    What is left to count is found from the tables themselves, so a crash loses no result.
    """

    def __init__(self, store: ResultStore, tables: TableStore) -> None:
        self.store = store
        self._tables = tables
        # These are not tried again until the server restarts, as it does for an upgrade.
        self._unreadable: set[str] = set()

    def count_finished(self, **where: str) -> None:
        """Count each finished game that awaits it, or those of one `player_id` or `table_id`."""
        for table_id in set(self.store.uncounted(**where)) - self._unreadable:
            try:
                retrying(partial(self._count, self._tables.load(table_id, history=True)))
            except NoSuchTable:
                continue
            except UnreadableTable:
                self._unreadable.add(table_id)

    def _count(self, table: Table) -> None:
        seats = self.store.seats_at(table.id)
        unrated, entrants = self.store.unrated_mark(table.id), []
        try:
            entrants = [] if unrated else eligibility.entrants(table, seats)
        except eligibility.Unrated as error:
            unrated = error.reason
        result = GameResult(
            table.id,
            table.match.state.game.id,
            table.match.progress.length,
            {held: eligibility.score_of(table, held) for held in seats},
            unrated,
            {entrant.holder for entrant in entrants},
        )
        self.store.count(result, partial(ratings.rate, entrants))

    def history(self, player_id: str, start: int, game: str | None, table_id: str | None) -> Json:
        """Build a page of a player's finished games, newest first."""
        self.count_finished(player_id=player_id)
        rows = self.store.history(player_id, start, HISTORY_PAGE + 1, game, table_id)
        tables = self._tables.load_many([row.table_id for row in rows[:HISTORY_PAGE]])
        games = [
            _past_game(row, table)
            for row in rows
            if isinstance(table := tables.get(row.table_id), Table)
        ]
        return {"games": games, "next": start + HISTORY_PAGE if len(rows) > HISTORY_PAGE else None}

    def standings(self, game: str, player: Player | None) -> list[Json]:
        """List the bots, the best of the players who wish to be shown, and the caller."""
        labels = {ratings.bot_holder(name): label for name, label in bot_labels().items()}
        stored = self.store.ratings_in(game, [*labels, *([player.id] if player else [])])
        named: dict[str, tuple[str | None, Rating]] = {
            holder: (label.partition(" (")[0], stored.get(holder) or ratings.first_rating(holder))
            for holder, label in labels.items()
        }
        named |= self.store.leaders(game, ratings.MIN_GAMES, LEADERS_SHOWN)
        if player and player.id in stored:
            named[player.id] = player.row.name, stored[player.id]
        kinds = dict.fromkeys(labels, "bot") | ({player.id: "you"} if player else {})
        rows = [
            {"name": name, "kind": kinds.get(holder, "player")} | shown_rating(rating, holder)
            for holder, (name, rating) in named.items()
        ]
        return sorted(rows, key=lambda row: -row["rating"])


def shown_rating(rating: Rating, holder: str = "") -> Json:
    """A rating as it is sent."""
    is_provisional = rating.games < ratings.MIN_GAMES and holder != ratings.ANCHOR
    counts = {"games": rating.games, "wins": rating.wins}
    return {"rating": round(rating.mu), "is_provisional": is_provisional} | counts


def _past_game(row: Any, table: Table) -> Json:
    is_rated = row.rating_after is not None
    # Somebody who took over a seat is unrated in a game that counts for the others.
    reason = None if is_rated else eligibility.REASONS[row.unrated or "joined-late"]
    return {
        "table": messages.summary(table, None),
        "seat": row.seat,
        "played": row.played,
        "outcome": {1: "won", 0: "lost", eligibility.LEFT: "left"}.get(row.score, "drawn"),
        "rating_before": round(row.rating_before) if is_rated else None,
        "rating_after": round(row.rating_after) if is_rated else None,
        "unrated": reason,
    }
