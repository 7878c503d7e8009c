"""A run of bots' picks in sealed orders, chosen at one go so that they can be stored together."""

import math
import time
from collections.abc import Mapping
from typing import NamedTuple

from meadhall.bots import time_limited_bot
from meadhall.kernel.state import State
from meadhall.match.match import Match
from meadhall.match.state import MatchProgress


class BotPick(NamedTuple):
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
    """What these bots pick, each as if asked alone.

    It stops when they are done or the time is up, and always at a reveal: until then the people
    may change their orders, and a bot must not choose in the light of the earlier ones.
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
