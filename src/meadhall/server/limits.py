"""The server's limits on size, load and rate. Each is far above what people at a table need."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from typing import Self

from meadhall.kernel.errors import InputError, unknown
from meadhall.server.errors import TooMany

MAX_BODY_BYTES = 64_000
# For a request that holds a position, as text or as tables.
MAX_POSITION_BYTES = 600_000
MAX_UPLOAD_BYTES = 5_000_000
MAX_MESSAGE_BYTES = 1_000
MAX_SEARCH_SECONDS = 2.0
# The longest pause in the middle of a request's body.
MAX_PAUSE_SECONDS = 60


@dataclass(frozen=True)
class Limits:
    """The limits that a host may change with `--limit`. An address is a client's IP address."""

    requests_per_minute: int = 30_000  # From one address, with its sockets' messages.
    tables_per_minute: int = 300  # From one address.
    chat_per_minute: int = 60  # From one seat.
    counsel_per_minute: int = 240  # Hints and pages of analysis, from one address.
    prints_per_minute: int = 20  # From one address.
    edits_per_minute: int = 1_200  # All that the workshop does, from one address.
    saves_per_minute: int = 60  # Packs, versions, pictures, keys and large syncs, from one address.
    syncs_per_minute: int = 3_000  # All requests with a player key, from one address.
    open_tables: int = 50_000
    tables_in_memory: int = 5_000
    overload_ms: int = 40  # New tables are refused while most changes take longer than this.
    sockets: int = 10_000
    sockets_per_address: int = 500
    spectators: int = 200  # At one table.
    workers: int = 8
    bot_seconds: int = 10
    workshop_workers: int = 2
    workshop_seconds: int = 25
    lab_runs: int = 2
    lab_runs_per_address: int = 1
    lab_workers: int = 4  # For each run.
    lab_seconds: int = 1_800

    @classmethod
    def parse(cls, settings: Iterable[str]) -> Self:
        """Parse settings such as `sockets=100`."""
        names, changed = [field.name for field in fields(cls)], {}
        for setting in settings:
            name, _, number = setting.partition("=")
            if name not in names:
                raise InputError(unknown("limit", name, names))
            if not (number.isdecimal() and len(number) < 10 and int(number) > 0):
                raise InputError(f"Write a limit as {name}=NUMBER, from 1 to 999999999.")
            changed[name] = int(number)
        return cls(**changed)


class RateLimiter:
    """A fixed-window rate limiter: it counts by sender, and resets every minute."""

    def __init__(self, most: int, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = most
        self._refusal = f"Too many {what}: the limit is {most:,} a minute. Wait a little."
        self._clock = clock
        self._began = clock()
        self._counts: Counter[str] = Counter()

    def count(self, sender: str) -> None:
        """Count one request, and raise `TooMany` if its sender is over the limit."""
        if self._clock() - self._began >= 60:
            self._began = self._clock()
            self._counts.clear()
        self._counts[sender] += 1
        if self._counts[sender] > self._most:
            raise TooMany(self._refusal)


class RateLimiters:
    """A limiter for each kind of request that `Limits` counts by the minute."""

    def __init__(self, limits: Limits) -> None:
        self.requests = RateLimiter(limits.requests_per_minute, "requests")
        self.new_tables = RateLimiter(limits.tables_per_minute, "new tables")
        self.chat = RateLimiter(limits.chat_per_minute, "messages")
        self.hints = RateLimiter(limits.counsel_per_minute, "requests for hints and analysis")
        self.prints = RateLimiter(limits.prints_per_minute, "requests to print")
        self.edits = RateLimiter(limits.edits_per_minute, "requests of the workshop")
        self.saves = RateLimiter(limits.saves_per_minute, "packs, pictures and keys")
        self.players = RateLimiter(limits.syncs_per_minute, "requests about players")
