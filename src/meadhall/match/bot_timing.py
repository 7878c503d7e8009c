"""Makes a bot take the same time over a prompt whose number of options is a secret."""

import time

from meadhall.bots import time_limited_bot
from meadhall.kernel.state import State

EVEN_SECONDS = 0.5
# A search overruns its limit a little, and more so on a busy machine.
_SEARCH_SECONDS = 0.2


def needs_even_time(state: State, seat: int) -> bool:
    """Whether a quick reply from this seat would tell the others that it had only one option."""
    choice = state.choice(seat)
    return choice is not None and choice.hides_option_count(state)


def choose_in_even_time(name: str, seed: str, state: State, seat: int) -> tuple[int, float]:
    """Choose a bot's option. Also returns the seconds for which the caller must hold it back."""
    end = time.monotonic() + EVEN_SECONDS
    option = time_limited_bot(name, seed, _SEARCH_SECONDS).choose(state, seat)
    return option, max(0.0, end - time.monotonic())
