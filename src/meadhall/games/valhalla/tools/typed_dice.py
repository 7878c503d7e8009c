"""The prompt for people who throw a real die and type the result."""

from meadhall.games.valhalla.model.constants import RUNES, SEAT_NAMES
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.kernel.duel import opponent


def question(state: ValhallaState) -> str | None:
    return f"Throw {SEAT_NAMES[opponent(state.thrower())]}'s die. What does it show?"


def label(state: ValhallaState, face: int) -> str:
    return f"{face}: {RUNES[face].title()}"
