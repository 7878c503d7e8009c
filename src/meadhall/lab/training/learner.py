"""Fits a model to examples: its value by TD(lambda), and its policy to the teacher's ratings."""

import threading
from collections.abc import Iterator
from typing import Any

import jax
import jax.numpy as jnp
import msgspec
import numpy as np
import optax
from scipy.sparse import csr_array
from scipy.special import expit

from meadhall.bots.learned.model import Model, Weights
from meadhall.kernel.game import Game
from meadhall.kernel.learning import Columns
from meadhall.kernel.learning_settings import Learning
from meadhall.lab.training.examples import Array, Examples, lambda_returns
from meadhall.lab.training.fitting import Fit, Regularization

_POSITIONS_A_BATCH = 512
_DECISIONS_A_BATCH = 128
# Each example is used this often in a fit, within these limits on the steps.
_EPOCHS = 2
_FEWEST_STEPS, _MOST_STEPS = 100, 1500
_VALUE_STEP, _POLICY_STEP = 0.0015, 0.01
# A change in a bonus that is about as large as one logit of a chance.
_BONUS_SCALE = 0.12
# A game's positions share its outcome, so they count as this many observations in all.
_OBSERVATIONS_A_GAME = 20
_HIDDEN_SPREAD = 0.1
# In logits. A sure loss must not drown every other example.
_LARGEST_ADVANTAGE = 30.0
_IMITATION = 0.3


class Learner:
    """Makes a generation's model from the last one and from a window of examples."""

    def __init__(
        self, game: Game[Any], start: Model, examples: Examples, seed: int, stop: threading.Event
    ) -> None:
        """`start` is the model that the training began with, toward which weights are drawn."""
        assert game.featurizer is not None
        self._featurizer = game.featurizer
        self._settings = game.require(Learning).SETTINGS
        self._start, self._examples, self._stop = start, examples, stop
        self._rng = np.random.default_rng(seed)

    def improved(self, model: Model) -> Model:
        """Fit each of a model's networks further. After a stop, the fit is unfinished."""
        examples, columns = self._examples, self._featurizer.position_columns
        rows = _matrix(
            examples.position_columns, examples.position_values, examples.position_lengths, columns
        )
        return msgspec.structs.replace(
            model,
            value=self._fit_value(rows, model.value),
            bonus=self._fit_bonus(rows, model.bonus)
            if self._settings.learns_bonus
            else model.bonus,
            policy=self._fit_policy(model.policy),
        )

    def _fit_value(self, rows: csr_array, weights: Weights) -> Weights:
        fit = self._position_fit(rows, weights, self._start.value)
        targets = self._returns(expit(fit.outputs()), self._examples.results)
        batches = self._batches(len(targets), _POSITIONS_A_BATCH, _VALUE_STEP)
        fit.descend(
            _cross_entropy,
            ((numbers, targets[numbers], size) for numbers, size in batches),
            self._regularization(1.0),
        )
        return fit.weights()

    def _fit_bonus(self, rows: csr_array, weights: Weights) -> Weights:
        fit, so_far = self._position_fit(rows, weights, self._start.bonus), self._examples.bonuses
        targets = self._returns(so_far + fit.outputs(), self._examples.final_bonuses) - so_far
        batches = self._batches(len(targets), _POSITIONS_A_BATCH, _VALUE_STEP * _BONUS_SCALE)
        fit.descend(
            _squared_error,
            ((numbers, targets[numbers], size) for numbers, size in batches),
            self._regularization(_BONUS_SCALE),
        )
        return fit.weights()

    def _position_fit(self, rows: csr_array, weights: Weights, start: Weights) -> Fit:
        columns = self._featurizer.position_columns
        return Fit(rows, columns, weights, start, self._settings.value_units)

    def _regularization(self, scale: float) -> Regularization:
        observations = _OBSERVATIONS_A_GAME * self._examples.game_count()
        return Regularization(observations, scale * self._settings.weight_spread, _HIDDEN_SPREAD)

    def _returns(self, estimates: Array, outcomes: Array) -> Array:
        return lambda_returns(
            estimates, outcomes, self._examples.to_next, self._settings.trace_decay
        )

    def _fit_policy(self, weights: Weights) -> Weights:
        examples, settings = self._examples, self._settings
        columns, width = self._featurizer.option_columns, settings.teacher.width
        if not len(examples.worths):
            return weights
        rows = _matrix(
            examples.option_columns, examples.option_values, examples.option_lengths, columns
        )
        worths = examples.worths.reshape(-1, width) / settings.temperature
        advantages = worths - np.nanmean(worths, axis=1, keepdims=True)
        advantages = advantages.clip(-_LARGEST_ADVANTAGE, _LARGEST_ADVANTAGE)
        fit = Fit(rows, columns, weights, self._start.policy, settings.policy_units)
        fit.descend(
            _policy_loss,
            (
                ((numbers[:, None] * width + np.arange(width)).ravel(), advantages[numbers], size)
                for numbers, size in self._batches(len(worths), _DECISIONS_A_BATCH, _POLICY_STEP)
            ),
            # The noisier the ratings are, the less each of them says.
            Regularization(len(worths) / max(4.0, float(np.nanvar(advantages))), 2.0, 0.7),
        )
        return fit.weights()

    def _batches(self, count: int, each: int, first_size: float) -> Iterator[tuple[Array, float]]:
        """Yield the examples' numbers for each step, and a step size that falls to nothing."""
        steps = int(np.clip(_EPOCHS * count / each, _FEWEST_STEPS, _MOST_STEPS)) if count else 0
        order = np.resize(self._rng.permutation(count), (steps, each))
        for step, numbers in enumerate(order):
            if self._stop.is_set():
                return
            yield numbers, first_size * (1 - step / steps)


def _matrix(columns: Array, values: Array, lengths: Array, named: Columns) -> csr_array:
    ends = np.concatenate([[0], lengths.cumsum()]).astype(np.int32)
    entries = values.astype(np.float32), columns.astype(np.int32), ends
    return csr_array(entries, shape=(len(lengths), len(named.names)))


def _cross_entropy(logits: jax.Array, chances: jax.Array) -> jax.Array:
    return jnp.mean(optax.sigmoid_binary_cross_entropy(logits, chances))


def _squared_error(outputs: jax.Array, targets: jax.Array) -> jax.Array:
    """Scaled to have the curvature of the cross-entropy at even odds."""
    return jnp.mean(optax.l2_loss(outputs, targets)) / (4 * _BONUS_SCALE**2)


def _policy_loss(outputs: jax.Array, advantages: jax.Array) -> jax.Array:
    """The expected regret less the entropy, with a little imitation of the best option.

    The first is least where the logits equal the mean advantages, however noisy each rating is.
    The second keeps a gradient for a good option that the policy has written off.
    """
    is_option, known = ~jnp.isnan(advantages), jnp.nan_to_num(advantages)
    logits = jnp.where(is_option, outputs.reshape(advantages.shape), -1e4)
    log_policy = jax.nn.log_softmax(logits)
    regret = jnp.exp(log_policy) * (log_policy - known)
    imitation = -jax.nn.softmax(known, where=is_option) * log_policy
    return jnp.mean(jnp.sum(regret + _IMITATION * imitation, axis=1))
