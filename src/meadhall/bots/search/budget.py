"""The limit on one pick's search, in simulations or seconds."""

import math
import re
from time import perf_counter
from typing import Final, final

from meadhall.kernel.errors import InputError

MOST_SIMULATIONS: Final = 10_000_000
MOST_SECONDS: Final = 3600


@final
class Budget:
    """Two limits, of which the first to be reached counts. A search with no time limit repeats."""

    def __init__(self, simulations: float = math.inf, seconds: float = math.inf) -> None:
        self.simulations: Final = simulations
        self.seconds: Final = seconds

    def spent(self, simulations: int, since: float) -> float:
        """Return the share of the budget that has been used, from 0 to 1 or more."""
        return max(simulations / self.simulations, (perf_counter() - since) / self.seconds)

    def within(self, seconds: float) -> "Budget":
        return Budget(self.simulations, min(self.seconds, seconds))


def read_budget(bot: str, text: str) -> Budget:
    """Parse this bot's budget, such as "500" or "0.2s", or raise `InputError`."""
    if re.fullmatch(r"[0-9]{1,8}", text) and 0 < int(text) <= MOST_SIMULATIONS:
        return Budget(simulations=float(text))
    if re.fullmatch(r"([0-9]{0,4}\.)?[0-9]{1,6}s", text) and 0 < float(text[:-1]) <= MOST_SECONDS:
        return Budget(seconds=float(text[:-1]))
    raise InputError(
        f'"{text[:40]}" is not a budget. Write {bot}, {bot}:500 (simulations a pick) or'
        f" {bot}:0.2s (seconds a pick), with more than none, and at most"
        f" {MOST_SIMULATIONS:,} simulations or {MOST_SECONDS} seconds."
    )
