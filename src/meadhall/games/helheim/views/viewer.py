"""Decides what one viewer may know (§12), for its view and for its observation tensor."""

from typing import Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.pieces import Agreement
from meadhall.games.helheim.model.state import Battle, HelheimState
from meadhall.games.helheim.rules.sight import lands_in_sight, zones_in_sight
from meadhall.kernel.bitsets import has


@final
class Viewer:
    """What one viewer can see. The Game Master sees everything, as does everyone at the end."""

    def __init__(self, state: HelheimState, seat: int | None) -> None:
        self._state: Final = state
        self.seat: Final = seat
        self.sees_all: Final = state.over or seat == state.config.gm
        self._lands = self._surveyed = 0
        self._zones: list[int] = []
        if self.sees_all:
            self._lands = self._surveyed = (1 << state.map.size) - 1
            self._zones = state.map.zones
        elif seat is not None:
            self._lands, self._zones = lands_in_sight(state, seat), zones_in_sight(state, seat)
            self._surveyed = state.powers[seat].surveyed

    def knows(self, seat: int) -> bool:
        """Whether the viewer knows a seat's private facts."""
        return self.sees_all or seat == self.seat

    def knows_economy(self, seat: int) -> bool:
        """Whether the viewer knows a seat's stock and income, which it has once it is set up."""
        power = self._state.powers[seat]
        return self.knows(seat) and (power.lands != 0 or power.is_out)

    def knows_agreement(self, agreement: Agreement) -> bool:
        return agreement.is_public() or self._is_among(self._state.insiders(agreement))

    def knows_yields(self, land: int) -> bool:
        state = self._state
        return has(self._surveyed, land) and len(state.sources) == len(state.map.nations)

    def knows_plot(self) -> bool:
        return self.sees_all and len(self._state.plot) == len(constants.PLOT)

    def sees_armies(self, land: int) -> bool:
        return has(self._lands, land)

    def sees_ships(self, zone: int) -> bool:
        """Whether the viewer sees the ships in a zone, and in the Ports on it."""
        return zone in self._zones

    def sees_battle(self, battle: Battle) -> bool:
        return self._is_among(battle.sides[0] | battle.sides[1])

    def sees_readiness(self) -> bool:
        """Whether everybody is told who is ready, in the phase that is open."""
        state = self._state
        return bool(state.drafts) and state.phase in (constants.DIPLOMACY, constants.MOBILIZATION)

    def _is_among(self, seats: int) -> bool:
        return self.sees_all or (self.seat is not None and has(seats, self.seat))
