"""The capability of learning by self-play, and the settings that a game gives for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from meadhall.kernel.learning import Featurizer

G_contra = TypeVar("G_contra", contravariant=True)


@dataclass(frozen=True)
class Lookahead:
    """How far the policy's best options are checked, by making them and valuing the result."""

    # The most options that are checked. With 1, the policy alone decides.
    width: int = 1
    # An option that trails the policy's best by more than this, in logits, is not checked.
    margin: float = 3.0
    # How many further picks of a move are compared. After those, the policy picks.
    picks: int = 0
    # How many further moves are compared, where the seat may go on until it passes.
    moves: int = 0
    # The kinds of question at which only options that training never met are checked.
    skipped: frozenset[str] = frozenset()


_POLICY_ALONE = Lookahead()
_FOUR_OPTIONS = Lookahead(width=4)


@dataclass(frozen=True)
class LearningSettings:
    """How a game's model is trained and used.

    A position's worth is a seat's chance to win plus its `Guide.bonus`.
    """

    # The difference in worth that one logit of the policy stands for.
    temperature: float = 0.005
    # The standard error of the lookahead's estimate of a difference in worth.
    lookahead_error: float = 0.01
    # An estimate that rests on one roll or draw gets this weight, and the policy gets the rest.
    sample_weight: float = 0.3
    # The lookahead of the `quick` bot and of self-play.
    quick: Lookahead = _POLICY_ALONE
    # The lookahead of the expert's first estimates.
    expert: Lookahead = _POLICY_ALONE
    # The lookahead of the expert's rollouts. With None, the game's own `Guide` plays them.
    rollout: Lookahead | None = _POLICY_ALONE
    # The lookahead that rates options for the policy to learn from.
    teacher: Lookahead = _FOUR_OPTIONS
    # The expert's horizon and breadth, which mean what they do in `Guide`.
    horizon: int = 1
    breadth: int = 4
    # The shares of self-play's positions and decisions that become examples.
    position_share: float = 1.0
    decision_share: float = 0.1
    # A policy with no rule of thumb needs examples at once. In about this many games at the start
    # of a training, most decisions become one.
    early_games: int = 0
    # The share of seats that the heuristic takes, where a model alone would play too narrowly.
    heuristic_share: float = 0.0
    # The lambda of TD(lambda), from one of a seat's examples to its next.
    trace_decay: float = 0.7
    # How far training expects a weight of the value to be from where it starts, in logits.
    weight_spread: float = 0.1
    # The hidden units of a new network. A multiple of 8 is evaluated with no waste.
    value_units: int = 8
    policy_units: int = 8
    # Whether the seats' results add up to 1.
    has_one_winner: bool = True
    # Whether to learn the bonus at the game's end too, as where it stands for a score.
    learns_bonus: bool = False
    # What every seat takes off a position's worth for the length of game that is left in it.
    delay_cost: Callable[[Any], float] | None = None


class Learning(Protocol[G_contra]):
    """Bots can learn the game. Its shipped model is `weights.json`, beside this module."""

    @property
    def SETTINGS(self) -> LearningSettings: ...

    def featurizer(self, game: G_contra, /) -> Featurizer[Any]:
        """Build the game's featurizer. Its columns may depend on the pack, and on nothing else."""
