"""Runs a game's `StateEncoder` over many states. It is compiled, and so uses no NumPy."""

from typing import Final, final

from meadhall.kernel.features import Layout, StateEncoder
from meadhall.kernel.learning import Sink
from meadhall.kernel.state import State


@final
class ByteRows(Sink):
    """A table of numbers with a byte for each, which compiled code writes without boxing them.

    The few amounts that do not fit are listed apart, and are to be added to the bytes.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.small: Final = bytearray(rows * columns)
        self.other_indexes: Final[list[int]] = []
        self.other_amounts: Final[list[float]] = []
        # The index that column 0 has now.
        self.start = 0

    def add(self, column: int, value: float) -> None:
        if value == 0.0:
            return
        index, whole = self.start + column, int(value)
        total = self.small[index] + whole
        if 0 <= total < 256 and float(whole) == value:
            self.small[index] = total
        else:
            self.other_indexes.append(index)
            self.other_amounts.append(value)


@final
class StateRows:
    """Writes the columns that `BaseEncoder.encode` starts a row with, and then the game's."""

    def __init__(self, encoder: StateEncoder, seats: int, questions: list[str]) -> None:
        layout = Layout()
        self._encoder: Final = encoder
        self._seat: Final = layout.block("seat", range(seats))
        self._asked: Final = layout.block("asked seat", range(seats))
        first = layout.block("question", questions)
        self._questions: Final = {name: first + n for n, name in enumerate(questions)}
        self._common_columns: Final = len(layout.names)
        self.names: Final = layout.names + encoder.names

    def write(self, states: list[State], seats: list[int]) -> ByteRows:
        """Encode each state for the seat that is listed at the same index."""
        columns, write_game = len(self.names), self._encoder.write
        rows = ByteRows(len(states), columns)
        for index, state in enumerate(states):
            rows.start = index * columns
            self._write_common(state, seats[index], rows)
            rows.start += self._common_columns
            write_game(state, seats[index], rows)
        return rows

    def _write_common(self, state: State, seat: int, rows: ByteRows) -> None:
        rows.add(self._seat + seat, 1)
        if not state.waiting:
            return
        choice = state.choice(seat if state.drafts else state.waiting[0])
        if choice is not None:
            rows.add(self._asked + choice.seat, 1)
        # The question within a sealed step is never saved, so its kind may not be listed.
        kind = state.steps[-1].NAME if choice is None else choice.NAME
        if kind in self._questions:
            rows.add(self._questions[kind], 1)
