"""Evaluates a small network on sparse inputs, with no library."""

from typing import TYPE_CHECKING, Final, final

from meadhall.kernel.learning import NO_OPTION, Columns, Sink

if TYPE_CHECKING:
    from meadhall.bots.learned.model import Weights


@final
class Row:
    """A number for the linear term and one for each hidden unit: weights, or running sums.

    Compiled code keeps attributes unboxed, which is several times faster than a list. So a row has
    eight units as attributes, and any further ones in `rest`.
    """

    def __init__(self, numbers: list[float]) -> None:
        padded = numbers + [0.0] * 8
        self.linear = padded[0]
        self.a, self.b, self.c, self.d = padded[1], padded[2], padded[3], padded[4]
        self.e, self.f, self.g, self.h = padded[5], padded[6], padded[7], padded[8]
        self.rest: Final[Row | None] = Row([0.0] + numbers[9:]) if len(numbers) > 9 else None
        # Whether training never met this row's column.
        self.is_new = False

    def assign(self, other: "Row") -> None:
        self.linear = other.linear
        self.a, self.b, self.c, self.d = other.a, other.b, other.c, other.d
        self.e, self.f, self.g, self.h = other.e, other.f, other.g, other.h
        if self.rest is not None and other.rest is not None:
            self.rest.assign(other.rest)

    def add(self, other: "Row", times: float) -> None:
        self.linear += times * other.linear
        self.a += times * other.a
        self.b += times * other.b
        self.c += times * other.c
        self.d += times * other.d
        self.e += times * other.e
        self.f += times * other.f
        self.g += times * other.g
        self.h += times * other.h
        if self.rest is not None and other.rest is not None:
            self.rest.add(other.rest, times)

    def output(self, weights: "Row") -> float:
        """The linear term, plus the rectified units times their weights."""
        total = self.linear + max(self.a, 0.0) * weights.a + max(self.b, 0.0) * weights.b
        total += max(self.c, 0.0) * weights.c + max(self.d, 0.0) * weights.d
        total += max(self.e, 0.0) * weights.e + max(self.f, 0.0) * weights.f
        total += max(self.g, 0.0) * weights.g + max(self.h, 0.0) * weights.h
        if self.rest is not None and weights.rest is not None:
            total += self.rest.output(weights.rest)
        return total


@final
class Network:
    """A model's weights, laid out for one pack's columns. It never changes."""

    def __init__(self, weights: "Weights", columns: Columns) -> None:
        self._zeros: Final = [0.0] * len(weights.bias)
        self.bias: Final = Row(weights.bias)
        self._output: Final = Row([0.0] + weights.output)
        self.rows: Final[list[Row]] = []
        named = {name: Row(numbers) for name, numbers in weights.inputs.items()}
        for name, traits in zip(columns.names, columns.traits, strict=True):
            row = self.new_row()
            row.is_new = name not in named
            for part, times in [(name, 1.0), *traits.items()]:
                if part in named:
                    row.add(named[part], times)
            self.rows.append(row)

    def new_row(self) -> Row:
        return Row(self._zeros)

    def output(self, sums: Row) -> float:
        return sums.output(self._output)


@final
class PositionScorer(Sink):
    """Gives a network's output for the vector that is added after `reset`."""

    def __init__(self, network: Network) -> None:
        self._network: Final = network
        self._rows: Final = network.rows
        self._sums: Final = network.new_row()

    def reset(self) -> None:
        self._sums.assign(self._network.bias)

    def add(self, column: int, value: float) -> None:
        if value != 0.0:
            self._sums.add(self._rows[column], value)

    def output(self) -> float:
        return self._network.output(self._sums)


@final
class ScoredOption:
    """An option with its logit. It `is_new` if training never met one of its features."""

    def __init__(self, option: int, logit: float, is_new: bool) -> None:
        self.option: Final = option
        self.logit: Final = logit
        self.is_new: Final = is_new


@final
class OptionScorer(Sink):
    """Gives a network's output for each option that is described after `reset`."""

    def __init__(self, network: Network) -> None:
        self._network: Final = network
        self._rows: Final = network.rows
        self._shared: Final = network.new_row()
        self._sums: Final = network.new_row()
        self._scored: list[ScoredOption] = []
        self._option = NO_OPTION
        self._is_new = False

    def reset(self) -> None:
        self._sums.assign(self._network.bias)
        self._scored, self._option = [], NO_OPTION

    def add(self, column: int, value: float) -> None:
        if value != 0.0:
            row = self._rows[column]
            self._sums.add(row, value)
            self._is_new = self._is_new or row.is_new

    def begin(self, option: int) -> None:
        if self._option == NO_OPTION:
            self._shared.assign(self._sums)
        else:
            self._score_option()
            self._sums.assign(self._shared)
        self._option, self._is_new = option, False

    def ranking(self) -> list[ScoredOption]:
        """Finish, and list the options from the best down."""
        self._score_option()
        return self._scored

    def _score_option(self) -> None:
        logit, place = self._network.output(self._sums), len(self._scored)
        while place > 0 and self._scored[place - 1].logit < logit:
            place -= 1
        self._scored.insert(place, ScoredOption(self._option, logit, self._is_new))
