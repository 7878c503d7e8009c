"""The open lobby: lists tables for anybody on the server to join or watch."""

import threading
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from meadhall.kernel.bitsets import members, set_of
from meadhall.server.push import messages
from meadhall.server.service.players import eligibility
from meadhall.server.service.players.results import shown_rating
from meadhall.server.storage.listings import ListingRow, ListingStore
from meadhall.server.storage.results import ResultStore
from meadhall.server.storage.retry import retrying
from meadhall.server.storage.tables import TableStore
from meadhall.tables.open_seats import check_open_seats, open_seats
from meadhall.tables.seats import CREATOR
from meadhall.tables.table import Table

TABLES_SHOWN = 40
# Every open lobby asks for the list, so it is built at most this often.
CACHE_SECONDS = 3

_HOUR, _DAY = 3600, 86_400
# How long a listing lasts, by whether the table is played live and whether it has open seats.
_LIFETIMES = {
    (True, True): _HOUR / 2,
    (True, False): 6 * _HOUR,
    (False, True): 14 * _DAY,
    (False, False): 90 * _DAY,
}


class OpenTables:
    """The listed tables of all servers. Every method blocks."""

    def __init__(self, store: ListingStore, tables: TableStore, results: ResultStore) -> None:
        self.store = store
        self._tables = tables
        self._results = results
        self._lock = threading.Lock()
        self._cached: list[dict[str, Any]] = []
        self._cached_until = 0.0

    def add(self, table: Table, seats: Sequence[int]) -> None:
        """List a table, with the seats that anybody may take."""
        check_open_seats(table, seats)
        listing = ListingRow(table.id, set_of(list(seats)), time.time(), _expiry(table, seats))
        retrying(partial(self.store.put, listing))
        self._cached_until = 0

    def remove(self, table_id: str) -> None:
        retrying(partial(self.store.remove, table_id))
        self._cached_until = 0

    def offered_seats(self, table_id: str) -> list[int] | None:
        """The seats that a table's listing offers, or None if it is not listed."""
        listing = self.store.find(table_id)
        return members(listing.seats) if listing else None

    def note_arrival(self, table: Table, offered: Sequence[int]) -> None:
        """Renew a listing when somebody has taken one of its seats."""
        left = [seat for seat in offered if seat in open_seats(table)]
        retrying(partial(self.store.update, table.id, set_of(left), _expiry(table, left)))
        self._cached_until = 0

    def entries(self) -> list[dict[str, Any]]:
        """Describe the newest listed tables as a spectator sees them, those with room first."""
        with self._lock:
            if time.monotonic() > self._cached_until:
                self._cached_until = time.monotonic() + CACHE_SECONDS
                listings = self.store.newest(TABLES_SHOWN)
                tables = self._tables.load_many([listing.table_id for listing in listings])
                entries = [
                    self._entry(listing, table)
                    for listing in listings
                    if isinstance(table := tables.get(listing.table_id), Table)
                ]
                self._cached = sorted(entries, key=lambda entry: not entry["open_seats"])
            return self._cached

    def _entry(self, listing: ListingRow, table: Table) -> dict[str, Any]:
        return {
            "table": messages.summary(table, None),
            "open_seats": [seat for seat in members(listing.seats) if seat in open_seats(table)],
            "listed": listing.listed,
            "is_live": _is_live(table),
            "deadline": table.clock.deadline,
            "schedule": table.clock.schedule,
            "is_rated": eligibility.unrated_setting(table) is None,
            "maker_rating": self._maker_rating(table),
        }

    def _maker_rating(self, table: Table) -> dict[str, Any] | None:
        people, game = table.seating.people(), table.match.state.game.id
        for held in self._results.seats_at(table.id):
            if table.seating.holds(held.seat, held.token) and people[held.seat].person == CREATOR:
                rating = self._results.ratings_of(held.player_id).get(game)
                return shown_rating(rating) if rating else None
        return None


def _is_live(table: Table) -> bool:
    """Whether the people at a table expect each other to move within the hour."""
    clock = table.clock
    if clock.schedule:
        return (clock.allowed() or 0) <= _HOUR
    wait = clock.deadline.seconds if clock.deadline else table.seating.patience
    return wait is not None and wait <= _HOUR


def _expiry(table: Table, seats: Sequence[int]) -> float:
    return time.time() + _LIFETIMES[_is_live(table), bool(seats)]
