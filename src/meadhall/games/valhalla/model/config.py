"""What stays the same for a whole game: the pack's die and special spaces, and the options."""

from collections.abc import Mapping
from typing import Final, final

from meadhall.games.valhalla.model.constants import GEBO
from meadhall.games.valhalla.model.keys import Course
from meadhall.kernel.bitsets import only, set_of
from meadhall.kernel.chance import marked_die


@final
class Config:
    """The die, the special spaces and the options, in the form that play reads."""

    def __init__(
        self,
        faces: list[int],
        shipyard: int,
        shoal: int,
        harbours: list[int],
        options: Mapping[str, str],
    ) -> None:
        self.throws: Final = [marked_die("throw", seat, faces) for seat in range(2)]
        self.shipyard: Final = shipyard
        self.shoal: Final = shoal
        self.harbours: Final = set_of(harbours)
        # Where a player's ships may stack.
        self.stackable: Final = self.harbours | only(shipyard)
        self.repair: Final = Course(shipyard, shipyard + GEBO, True)
        self.odd_runs_block: Final = options["blockade"] == "two_or_more"
        self.waiting_bars_exit: Final = options["waiting_ships"] == "bar_exit"
        self.may_decline: Final = options["remainder"] == "optional"
