"""Fits one network to sparse rows, with JAX and Optax's Adam."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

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


class Parameters(NamedTuple):
    """A network's weights. `table` has a row for each name, as `Weights.inputs` has."""

    table: jax.Array
    bias: jax.Array
    output: jax.Array


class Regularization(NamedTuple):
    """A normal prior around the starting weights, against this many independent observations."""

    observations: float
    spread: float
    # That of the own weights of a column with traits. It is small, so that the traits do the work.
    own_spread: float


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
        """`weights` are the present ones, and `start` those that the training began with."""
        self._rows, self._columns, self._weights = rows, columns, weights
        self._counts = np.bincount(rows.indices, minlength=len(columns.names))
        traits = [(at, *trait) for at, own in enumerate(columns.traits) for trait in own.items()]
        self._names = list(dict.fromkeys([*columns.names, *(name for _, name, _ in traits)]))
        assert self._names[: len(columns.names)] == columns.names, "Two columns share a name."
        row_of = {name: row for row, name in enumerate(self._names)}
        self._layout = _Layout(
            jnp.array([column for column, _, _ in traits], jnp.int32),
            jnp.array([row_of[name] for _, name, _ in traits], jnp.int32),
            jnp.array([value for _, _, value in traits], jnp.float32),
            jnp.array(rows.sum(axis=0) / max(1, rows.shape[0]), jnp.float32),
        )
        units = len(weights.output) or units
        self._start = self._table(start, units)
        table = self._table(weights, units) if weights.output else self._with_random_units(units)
        bias = np.zeros(units + 1, np.float32)
        bias[: len(weights.bias)] = weights.bias
        offset = self._layout.means @ _column_weights(table, self._layout)
        if not weights.output:  # A new unit starts at its threshold, and so learns at once.
            offset = offset.at[1:].set(0.0)
        output = jnp.array(weights.output or [0.0] * units, jnp.float32)
        self._parameters = Parameters(table, offset + bias, output)

    def _table(self, weights: Weights, units: int) -> jax.Array:
        table = np.zeros((len(self._names), units + 1), np.float32)
        for row, name in enumerate(self._names):
            numbers = weights.inputs.get(name, [])
            table[row, : len(numbers)] = numbers
        return jnp.array(table)

    def _with_random_units(self, units: int) -> jax.Array:
        has_traits = np.array([bool(traits) for traits in self._columns.traits])
        common = np.flatnonzero((self._counts > _COMMON_SHARE * self._rows.shape[0]) & ~has_traits)
        noise = np.random.default_rng(0).normal(0, _INITIAL_SPREAD, (len(common), units))
        return self._table(self._weights, units).at[common, 1:].set(noise.astype(np.float32))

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
        spreads = np.full(len(self._names), regularization.spread, np.float32)
        for column, traits in enumerate(self._columns.traits):
            if traits:
                spreads[column] = regularization.own_spread
        precision = jnp.array(1 / (spreads[:, None] ** 2 * regularization.observations))
        state = _ADAM.init(self._parameters)
        for numbers, targets, size in batches:
            inputs = self._rows[numbers].toarray()
            self._parameters, state = _step(
                loss,
                self._parameters,
                state,
                self._layout,
                self._start,
                precision,
                inputs,
                targets,
                size,
            )

    def weights(self) -> Weights:
        """The fitted network. It keeps the weights of other packs' cards."""
        met = np.flatnonzero(self._counts >= _LEAST_ROWS)
        names = {self._columns.names[column] for column in met} | self._weights.inputs.keys()
        names.update(trait for column in met for trait in self._columns.traits[column])
        table = dict(zip(self._names, _rounded(self._parameters.table), strict=True))
        inputs = {name: table.get(name) or self._weights.inputs[name] for name in sorted(names)}
        _, bias = _uncentred(self._parameters, self._layout)
        return Weights(_rounded(bias), _rounded(self._parameters.output), inputs)


def _rounded(numbers: jax.Array) -> list:  # type: ignore[type-arg]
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
    start: jax.Array,
    precision: jax.Array,
    inputs: Array,
    targets: Array,
    size: float,
) -> tuple[Parameters, optax.OptState]:
    def objective(tried: Parameters) -> jax.Array:
        weights, bias = _uncentred(tried, layout)
        sums = inputs @ weights + bias
        outputs = sums[:, 0] + jax.nn.relu(sums[:, 1:]) @ tried.output
        penalty = jnp.sum(precision * (tried.table - start) ** 2) / 2
        return loss(outputs, jnp.asarray(targets)) + penalty

    directions, state = _ADAM.update(jax.grad(objective)(parameters), state)
    return jax.tree.map(lambda old, way: old - size * way, parameters, directions), state
