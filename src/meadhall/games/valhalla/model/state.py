"""The position: two fleets, and the latest throw."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.valhalla.model.config import Config
from meadhall.games.valhalla.model.constants import NONE
from meadhall.kernel.bitsets import has, members, only
from meadhall.kernel.hidden.zones import without
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

if TYPE_CHECKING:
    from meadhall.kernel.game import Game


@final
class Fleet:
    """One player's ships.

    `held` is the set of spaces that they are on, and `stacked` lists a space once for each ship
    beyond its first. `damaged` counts some of those in the shipyard, and `home` those borne off.
    """

    def __init__(
        self, waiting: int, held: int, stacked: tuple[int, ...], damaged: int, home: int
    ) -> None:
        self.waiting = waiting
        self.held = held
        self.stacked = stacked
        self.damaged = damaged
        self.home = home

    def copy(self) -> "Fleet":
        return Fleet(self.waiting, self.held, self.stacked, self.damaged, self.home)

    def ships(self) -> list[int]:
        """The space of each ship on the track, in rising order."""
        return sorted(members(self.held) + list(self.stacked))

    def count(self, space: int) -> int:
        if not has(self.held, space):
            return 0
        count = 1
        for other in self.stacked:
            if other == space:
                count += 1
        return count

    def add(self, space: int) -> None:
        if has(self.held, space):
            self.stacked = self.stacked + (space,)
        self.held |= only(space)

    def remove(self, space: int) -> None:
        for index in range(len(self.stacked)):
            if self.stacked[index] == space:
                self.stacked = without(self.stacked, index)
                return
        self.held -= only(space)


@final
class ValhallaState(State):
    """A position of the race.

    `turn` counts the throws, and `face` is the latest. `lost` is a number that found no move.
    """

    def __init__(
        self, game: "Game[Any]", steps: list[Step[Any]], config: Config, fleets: list[Fleet]
    ) -> None:
        super().__init__(game, steps)
        self.config: Final = config
        self.fleets: Final = fleets
        self.turn = 0
        self.face = NONE
        self.lost = NONE

    def copy_position(self) -> "ValhallaState":
        fleets = [self.fleets[0].copy(), self.fleets[1].copy()]
        clone = ValhallaState(self.game, self.steps.copy(), self.config, fleets)
        clone.turn = self.turn
        clone.face = self.face
        clone.lost = self.lost
        return clone

    def redeal(self, viewer: int | None, rng: Random) -> None:
        """Do nothing, since nothing is hidden (R3)."""

    def thrower(self) -> int:
        """The seat that made the latest throw."""
        return (self.turn - 1) % 2

    def sound(self, fleet: Fleet, space: int) -> int:
        """How many of the fleet's ships on a space are not damaged."""
        return fleet.count(space) - (fleet.damaged if space == self.config.shipyard else 0)
