"""The deadline of each step (§13): Helheim's `Schedules` capability."""

from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.capabilities import Period

SCHEDULES = {
    "live": "Live: 10 minutes for Diplomacy, 5 for Mobilization",
    "correspondence": "Over weeks: 2 days for Diplomacy, 1 for Mobilization",
}
# By step: minutes in a live game, and hours by correspondence.
_TIMES = {
    "nation": (1, 12),
    "placement": (5, 24),
    "diplomacy": (10, 48),
    "convoys": (1, 12),
    "supply": (1, 12),
    "mobilization": (5, 24),
}


def period(state: HelheimState, schedule: str) -> Period:
    """Return how long the current step may take under a schedule."""
    step = state.steps[-1].NAME
    minutes, hours = _TIMES[step]
    return Period(minutes * 60 if schedule == "live" else hours * 3600, step == "mobilization")
