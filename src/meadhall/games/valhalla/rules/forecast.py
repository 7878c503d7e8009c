"""All that a legal move would lead to. Labels, the log and the board's preview are made from it."""

from typing import Final, final

from meadhall.games.valhalla.model.constants import SHIPS
from meadhall.games.valhalla.model.keys import Course
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.model.track import runs
from meadhall.games.valhalla.rules import moves
from meadhall.games.valhalla.rules.blockades import blockades
from meadhall.games.valhalla.views import types
from meadhall.kernel.bitsets import has
from meadhall.kernel.duel import opponent


@final
class Forecast:
    """Found by making the move on a copy. `formed` and `broken` list blockades, by seat."""

    def __init__(self, state: ValhallaState, seat: int, course: Course, number: int) -> None:
        rules, after = state.rules, state.copy_position()
        self.seat: Final = seat
        self.course: Final = course
        self.rests: Final = moves.move(after, seat, course)
        self.swaps: Final = has(state.fleets[opponent(seat)].held, course.end)
        self.aground: Final = course.end == rules.shoal
        self.damages: Final = self.aground and self.rests == rules.shipyard
        self.shelters: Final = has(rules.harbours, course.end)
        self.wins: Final = after.fleets[seat].home == SHIPS
        self.remainder: Final = 0 if self.wins else number - course.length
        self.formed: Final[list[list[list[int]]]] = []
        self.broken: Final[list[list[list[int]]]] = []
        for side in range(2):
            old = runs(blockades(rules, state.fleets[side]))
            new = runs(blockades(rules, after.fleets[side]))
            self.formed.append([run for run in new if run not in old])
            self.broken.append([run for run in old if run not in new])

    def facts(self) -> types.Voyage:
        """What a board needs in order to draw the move."""
        return {
            "start": self.course.start,
            "end": self.course.end,
            "damaged": self.course.damaged,
            "rests": self.rests,
            "swaps": self.swaps,
            "damages": self.damages,
            "remainder": self.remainder,
        }
