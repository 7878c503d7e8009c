"""How much thought a search may give to one pick."""

import re
from time import perf_counter
from typing import Final, final

from meadhall.kernel.errors import InputError

MOST_SIMULATIONS: Final = 10_000_000
MOST_SECONDS: Final = 3600
FORMS: Final = "search, search:500 (simulations a pick) or search:0.2s (seconds a pick)"


@final
class Budget:
    """Either a number of simulations, which makes a search repeatable, or else a time."""

    def __init__(self, simulations: int, seconds: float) -> None:
        self.simulations: Final = simulations
        self.seconds: Final = seconds

    def spent(self, simulations: int, since: float) -> float:
        """The share that is gone."""
        if self.simulations:
            return simulations / self.simulations
        return (perf_counter() - since) / self.seconds


def read_budget(text: str) -> Budget:
    if re.fullmatch(r"[0-9]{1,8}", text) and 0 < int(text) <= MOST_SIMULATIONS:
        return Budget(int(text), 0.0)
    if re.fullmatch(r"([0-9]{0,4}\.)?[0-9]{1,6}s", text) and 0 < float(text[:-1]) <= MOST_SECONDS:
        return Budget(0, float(text[:-1]))
    raise InputError(
        f'"{text[:40]}" is not a budget. Write {FORMS}, with more than none, and at most'
        f" {MOST_SIMULATIONS:,} simulations or {MOST_SECONDS} seconds."
    )
