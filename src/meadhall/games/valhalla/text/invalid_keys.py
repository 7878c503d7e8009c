"""Explains a key that reads like a move, but that no position allows.

Leaving these out of the game's options keeps that list short, for programs that learn to play.
"""

import re

from meadhall.games.valhalla.model.constants import GEBO
from meadhall.games.valhalla.model.track import GATE, SHORE
from meadhall.games.valhalla.text import refusals
from meadhall.kernel.steps import Reason

_MOVE = re.compile(r"(enter|[0-9]{1,2})(d?)-(off|-?[0-9]{1,2})")


def explain_invalid_key(key: str, shipyard: int) -> Reason | None:
    """Why a key that is not one of the game's can never be a move. None if it is unlike one."""
    written = _MOVE.fullmatch(key)
    if written is None:
        return None
    start = SHORE if written[1] == "enter" else int(written[1])
    end = GATE if written[3] == "off" else int(written[3])
    if start == SHORE:
        return refusals.WRITE_ENTER
    if start >= GATE:
        return refusals.NO_SHIP
    if written[2]:
        return refusals.NEEDS_GEBO if start == shipyard else refusals.ONLY_IN_SHIPYARD
    if end <= SHORE:
        return refusals.OFF_THE_TRACK
    if end >= GATE:
        return refusals.SHORT_OF_GATE if start + GEBO < GATE else refusals.WRITE_OFF
    return None if 0 < abs(end - start) <= GEBO else refusals.WRONG_DISTANCE
