"""Fits one network to sparse rows, with JAX and Optax's Adam."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from scipy.sparse import csr_array

from meadhall.bots.learned.model import Weights
from meadhall.kernel.learning import Columns
from meadhall.lab.training.examples import Array

# The mean loss of a batch, from the network's outputs and the batch's targets.
Loss = Callable[[jax.Array, jax.Array], jax.Array]

_ADAM = optax.scale_by_adam()
_DECIMALS = 4
# A column must be in this many rows before its own weights are kept.
_LEAST_ROWS = 20
# The hidden units start out random, in the columns that this share of the rows has.
_COMMON_SHARE = 0.05
_INITIAL_SPREAD = 0.15
# A card's own weights get this part of the usual spread, so that its traits do most of the work.
_OWN_SPREAD = 0.35
# So does a weight that an earlier training has fitted, or a few new games would undo that work.
_FITTED_SPREAD = 0.3


class Parameters(NamedTuple):
    """A network's weights. `table` has a row for each name, as `Weights.inputs` has."""

    # Each is an array of NumPy's until the first step, and then one of JAX's.
    table: Any
    bias: Any
    output: Any


class _Batch(NamedTuple):
    inputs: Array
    targets: Array
    step_size: float


class Regularization(NamedTuple):
    """A normal prior around the starting weights, against this many independent observations."""

    observations: float
    # The standard deviations of a weight in the linear term, and of one in the hidden layer.
    linear_spread: float
    hidden_spread: float


class _Layout(NamedTuple):
    """How the table gives each column's weights, and the columns' means, which centre them."""

    trait_columns: jax.Array
    trait_rows: jax.Array
    trait_values: jax.Array
    means: jax.Array


class Fit:
    """A network in training. The first rows of its table are the columns, and then come traits."""

    def __init__(
        self, rows: csr_array, columns: Columns, weights: Weights, start: Weights, units: int
    ) -> None:
        """Start from the present `weights`. `start` has those that the training began with."""
        self._rows, self._columns, self._weights = rows, columns, weights
        self._counts = np.bincount(rows.indices, minlength=len(columns.names))
        traits = [(at, *trait) for at, own in enumerate(columns.traits) for trait in own.items()]
        self._names = list(dict.fromkeys([*columns.names, *(name for _, name, _ in traits)]))
        assert self._names[: len(columns.names)] == columns.names, "Two columns share a name."
        row_of = {name: row for row, name in enumerate(self._names)}
        self._layout = _Layout(
            jnp.array(np.array([column for column, _, _ in traits], np.int32)),
            jnp.array(np.array([row_of[name] for _, name, _ in traits], np.int32)),
            jnp.array(np.array([value for _, _, value in traits], np.float32)),
            jnp.array(rows.sum(axis=0) / max(1, rows.shape[0]), jnp.float32),
        )
        is_trained = len(start.inputs) > 1
        self._is_fitted = np.array([is_trained and name in start.inputs for name in self._names])
        units = len(weights.output) or units
        present, self._start = self._arrays(weights, units), self._arrays(start, units)
        if not weights.output:
            self._randomize_units(present.table)
        if not start.output:  # Units that were drawn toward zero would die.
            self._start.table[:, 1:] = present.table[:, 1:]
        offset = np.array(-_uncentred(present._replace(bias=0 * present.bias), self._layout)[1])
        if not weights.output:  # A new unit starts at its threshold, and so learns at once.
            offset[1:] = 0.0
        self._parameters = present._replace(bias=present.bias + offset)

    def _arrays(self, weights: Weights, units: int) -> Parameters:
        """A network's weights for these names, padded with zeros to so many units."""
        table, bias = (
            np.zeros((len(self._names), units + 1), np.float32),
            np.zeros(units + 1, np.float32),
        )
        for row, name in enumerate(self._names):
            numbers = weights.inputs.get(name, [])
            table[row, : len(numbers)] = numbers
        bias[: len(weights.bias)] = weights.bias
        return Parameters(table, bias, np.array(weights.output or [0.0] * units, np.float32))

    def _randomize_units(self, table: Array) -> None:
        is_common = self._counts > _COMMON_SHARE * self._rows.shape[0]
        common = np.flatnonzero(is_common & ~self._has_traits())
        shape = len(common), table.shape[1] - 1
        table[common, 1:] = np.random.default_rng(0).normal(0, _INITIAL_SPREAD, shape)

    def _has_traits(self) -> Array:
        return np.array([bool(traits) for traits in self._columns.traits])

    def outputs(self) -> Array:
        """The network's output for every row."""
        weights, bias = map(np.asarray, _uncentred(self._parameters, self._layout))
        sums = self._rows @ weights + bias
        outputs: Array = sums[:, 0] + np.maximum(sums[:, 1:], 0) @ np.asarray(
            self._parameters.output
        )
        return outputs

    def descend(
        self,
        loss: Loss,
        batches: Iterable[tuple[Array, Array, float]],
        regularization: Regularization,
    ) -> None:
        """Take a step for each batch, which is its rows' numbers, its targets and a step size."""
        start, precision = jax.device_put((self._start, self._precision(regularization)))
        parameters, state = self._parameters, _ADAM.init(self._parameters)
        for numbers, targets, size in batches:
            batch = _Batch(self._rows[numbers].toarray(), targets, size)
            parameters, state = _step(
                loss, parameters, state, self._layout, start, precision, batch
            )
        self._parameters = parameters

    def _precision(self, regularization: Regularization) -> Parameters:
        """For each weight, what its squared distance from the start adds to the mean loss."""
        start = self._start
        spreads = np.full_like(start.table, regularization.hidden_spread)
        spreads[:, 0] = regularization.linear_spread
        spreads[np.flatnonzero(self._has_traits())] *= _OWN_SPREAD
        spreads[self._is_fitted] *= _FITTED_SPREAD
        of_output = np.full_like(start.output, regularization.hidden_spread)
        of_output[start.output != 0] *= _FITTED_SPREAD
        table, output = (1 / (2 * regularization.observations * s**2) for s in (spreads, of_output))
        return Parameters(table, np.zeros_like(start.bias), output)

    def weights(self) -> Weights:
        """The fitted network. It keeps the weights of other packs' cards."""
        met = np.flatnonzero(self._counts >= _LEAST_ROWS)
        names = {self._columns.names[column] for column in met} | self._weights.inputs.keys()
        names.update(trait for column in met for trait in self._columns.traits[column])
        table = dict(zip(self._names, _rounded(self._parameters.table), strict=True))
        inputs = {name: table.get(name) or self._weights.inputs[name] for name in sorted(names)}
        _, bias = _uncentred(self._parameters, self._layout)
        return Weights(_rounded(bias), _rounded(self._parameters.output), inputs)


def _rounded(numbers: jax.Array) -> list[Any]:
    return list((np.asarray(numbers, np.float64).round(_DECIMALS) + 0.0).tolist())


def _column_weights(table: jax.Array, layout: _Layout) -> jax.Array:
    count = len(layout.means)
    of_traits = table[layout.trait_rows] * layout.trait_values[:, None]
    return table[:count] + jax.ops.segment_sum(of_traits, layout.trait_columns, count)


@jax.jit
def _uncentred(parameters: Parameters, layout: _Layout) -> tuple[jax.Array, jax.Array]:
    """The columns' weights and the bias, for inputs as they come."""
    weights = _column_weights(parameters.table, layout)
    return weights, parameters.bias - layout.means @ weights


@partial(jax.jit, static_argnums=0)
def _step(
    loss: Loss,
    parameters: Parameters,
    state: optax.OptState,
    layout: _Layout,
    start: Parameters,
    precision: Parameters,
    batch: _Batch,
) -> tuple[Parameters, optax.OptState]:
    def objective(tried: Parameters) -> jax.Array:
        weights, bias = _uncentred(tried, layout)
        sums = batch.inputs @ weights + bias
        outputs = sums[:, 0] + jax.nn.relu(sums[:, 1:]) @ tried.output
        parts = zip(tried, start, precision, strict=True)
        penalty = sum(jnp.sum(weight * (now - first) ** 2) for now, first, weight in parts)
        return loss(outputs, jnp.asarray(batch.targets)) + penalty

    directions, state = _ADAM.update(jax.grad(objective)(parameters), state)
    moved = jax.tree.map(lambda old, way: old - batch.step_size * way, parameters, directions)
    return moved, state
