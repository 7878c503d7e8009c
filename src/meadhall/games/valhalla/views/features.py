"""Encodes what a seat sees as an observation tensor, with its own side first."""

from typing import Final, final

from meadhall.games.valhalla.model.constants import RUNES
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE
from meadhall.games.valhalla.rules import moves
from meadhall.games.valhalla.rules.turn import Sail
from meadhall.kernel.bitsets import members
from meadhall.kernel.duel import opponent
from meadhall.kernel.features import Layout
from meadhall.kernel.game import Game
from meadhall.kernel.learning import Sink


@final
class Encoder:
    """The number to be moved, and the two fleets."""

    def __init__(self, game: Game[ValhallaState]) -> None:
        layout = Layout()
        self._number: Final = layout.block("number", range(len(RUNES)))
        self._backward: Final = layout.add("backward")
        self._is_remainder: Final = layout.add("is remainder")
        self._own: Final = _FleetColumns(layout.part("own"))
        self._enemy: Final = _FleetColumns(layout.part("enemy"))
        self.names: Final = layout.names

    def write(self, state: ValhallaState, seat: int, sink: Sink) -> None:
        step = state.steps[-1] if state.waiting else None
        if isinstance(step, Sail):
            sink.add(self._number + step.number, 1)
            sink.add(self._backward, step.backward)
            sink.add(self._is_remainder, step.is_remainder(state))
        self._own.write(state, state.fleets[seat], sink)
        self._enemy.write(state, state.fleets[opponent(seat)], sink)


@final
class _FleetColumns:
    """One fleet. A damaged ship is counted apart from those on its space."""

    def __init__(self, layout: Layout) -> None:
        self._waiting: Final = layout.add("waiting")
        self._home: Final = layout.add("home")
        self._damaged: Final = layout.add("damaged")
        self._gate_is_shut: Final = layout.add("gate is shut")
        self._spaces: Final = layout.block("space", range(1, GATE))

    def write(self, state: ValhallaState, fleet: Fleet, sink: Sink) -> None:
        sink.add(self._waiting, fleet.waiting)
        sink.add(self._home, fleet.home)
        sink.add(self._damaged, fleet.damaged)
        sink.add(self._gate_is_shut, moves.gate_is_shut(state, fleet) is not None)
        for space in members(fleet.held):
            sink.add(self._spaces + space - 1, state.sound(fleet, space))
