"""Chooses many of the bots' picks in sealed orders at once, so that they are stored together."""

import math
import time
from collections.abc import Mapping
from typing import NamedTuple

from meadhall.bots import time_limited_bot
from meadhall.kernel.state import State
from meadhall.match.match import Match
from meadhall.match.state import MatchProgress


class BotPick(NamedTuple):
    """A bot's answer to a prompt."""

    seat: int
    prompt: int
    key: str


def choose_batch(
    state: State,
    players: list[str],
    progress: MatchProgress,
    bots: Mapping[int, str],
    seconds: float,
    pick_seconds: float = math.inf,
) -> list[BotPick]:
    """Choose these bots' next picks, each as if it had been asked for singly.

    This stops when they are done or the time is up, and always when the orders are revealed: until
    then the people may change theirs, so a bot must not act on the ones that it would see.
    """
    match = Match(state, players, progress, plays_bots=False)
    picks, end = list[BotPick](), time.monotonic() + seconds
    while seats := [seat for seat in match.state.waiting if seat in bots]:
        state, seat = match.state, seats[0]
        option = time_limited_bot(bots[seat], match.bot_seed(seat), pick_seconds).choose(
            state, seat
        )
        picks.append(BotPick(seat, match.prompt_id(seat), state.key(seat, option)))
        if match.answer(*picks[-1]).began_phase or time.monotonic() >= end:
            break
    return picks
