"""Chooses many of the bots' picks at once, so that they are stored together."""

import math
import time
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from meadhall.bots import time_limited_bot
from meadhall.kernel.state import State
from meadhall.match.bot_timing import needs_even_time
from meadhall.match.match import Match
from meadhall.match.state import MatchProgress

# A server makes a batch's picks without a break, so their number bounds how long others wait.
MAX_PICKS = 40


class BotPick(NamedTuple):
    """A bot's answer to a prompt."""

    seat: int
    prompt: int
    key: str


def choose_one(name: str, seed: str, state: State, seat: int, seconds: float) -> int:
    """Choose a bot's option. A search takes at most `seconds`."""
    return time_limited_bot(name, seed, seconds).choose(state, seat)


def next_picks(
    match: Match, bots: Mapping[int, str], seconds: float, pick_seconds: float = math.inf
) -> Iterator[BotPick]:
    """Yield these bots' picks, each as if it had been asked for singly. The caller makes each one.

    This stops when they are done or the time is up, and before a prompt that needs an even time.
    It also stops when sealed orders are revealed: until then the people may change theirs, so a
    bot must not act on the ones that it would see.
    """
    end, phase = time.perf_counter() + seconds, match.state.phase_id
    for _ in range(MAX_PICKS):
        state = match.state
        seat = next((seat for seat in state.waiting if seat in bots), None)
        if seat is None or state.phase_id != phase or needs_even_time(state, seat):
            return
        option = choose_one(bots[seat], match.bot_seed(seat), state, seat, pick_seconds)
        state.label(seat, option)  # Refuses an illegal one.
        yield BotPick(seat, match.prompt_id(seat), state.key(seat, option))
        if time.perf_counter() >= end:
            return


def choose_batch(
    state: State,
    players: list[str],
    progress: MatchProgress,
    bots: Mapping[int, str],
    seconds: float,
    pick_seconds: float = math.inf,
) -> list[BotPick]:
    """List `next_picks`, by making them in a match of its own."""
    match, picks = Match(state, players, progress, plays_bots=False), []
    for pick in next_picks(match, bots, seconds, pick_seconds):
        picks.append(pick)
        match.answer(*pick)
    return picks
