"""Everything that a move leads to. Labels, the log and the board's preview are made from it."""

from typing import Final, final

from meadhall.games.valhalla.model import events
from meadhall.games.valhalla.model.constants import SHIPS
from meadhall.games.valhalla.model.keys import Course
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.kernel.bitsets import has
from meadhall.kernel.duel import opponent


@final
class Forecast:
    """The consequences of a legal move, given the state `before` it.

    `rests` is the space where the ship ends up, and `home` the seat's ships borne off by then.
    `formed` and `broken` list the blockades that begin and end, by seat.
    """

    def __init__(
        self, before: ValhallaState, seat: int, course: Course, number: int, rests: int, home: int
    ) -> None:
        config = before.config
        self.seat: Final = seat
        self.course: Final = course
        self.rests: Final = rests
        self.swaps: Final = has(before.fleets[opponent(seat)].held, course.end)
        self.aground: Final = course.end == config.shoal
        self.damages: Final = self.aground and rests == config.shipyard
        self.shelters: Final = has(config.harbours, course.end)
        self.wins: Final = home == SHIPS
        self.remainder: Final = 0 if self.wins else number - course.length
        self.formed: Final[list[list[list[int]]]] = []
        self.broken: Final[list[list[list[int]]]] = []

    def move_data(self) -> events.MoveData:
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
