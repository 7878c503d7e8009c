"""Explains a key that reads like a move, but that no position allows.

Leaving these out of the game's options keeps that list short, for programs that learn to play.
"""

import re

from meadhall.games.valhalla.rules import reasons
from meadhall.games.valhalla.rules.track import GATE, SHORE
from meadhall.games.valhalla.rules.words import GEBO
from meadhall.kernel.steps import Reason

_MOVE = re.compile(r"(enter|[0-9]{1,2})(d?)-(off|-?[0-9]{1,2})")


def impossible(key: str, shipyard: int) -> Reason | None:
    """Call only for a key that is not one of the game's."""
    written = _MOVE.fullmatch(key)
    if written is None:
        return None
    start = SHORE if written[1] == "enter" else int(written[1])
    end = GATE if written[3] == "off" else int(written[3])
    if start == SHORE:
        return reasons.WRITE_ENTER
    if start >= GATE:
        return reasons.NO_SHIP
    if written[2]:
        return reasons.NEEDS_GEBO if start == shipyard else reasons.ONLY_IN_SHIPYARD
    if end <= SHORE:
        return reasons.OFF_THE_TRACK
    if end >= GATE:
        return reasons.SHORT_OF_GATE if start + GEBO < GATE else reasons.WRITE_OFF
    return None if 0 < abs(end - start) <= GEBO else reasons.WRONG_DISTANCE
