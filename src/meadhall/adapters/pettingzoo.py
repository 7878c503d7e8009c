"""Any game as a PettingZoo AEC environment."""

from operator import attrgetter
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from meadhall.adapters.extra import rl_extra
from meadhall.adapters.observations import observations_of
from meadhall.adapters.turns import first_mover, move, payoffs, resolve_chance
from meadhall.games import load
from meadhall.kernel.errors import InputError, unknown
from meadhall.kernel.game import Game

with rl_extra("PettingZoo"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers

Observation = dict[str, NDArray[Any]]

_RENDER_MODES = ["ansi", "human"]
# Features are plain counts, which have no natural bound. Up to this, a float32 holds them exactly.
_LARGEST = 2**24
_WHOLE = (int, np.integer)


def env(game: str, *, render_mode: str | None = None, **options: Any) -> AECEnv:
    """Make an environment, with the wrappers of PettingZoo's classic games.

    The options are those of `meadhall.load`.
    """
    bare = Environment(load(game, **options), render_mode)
    return _Ordered(_Bounded(_Masked(bare, illegal_reward=-1)))


class Environment(AECEnv):
    """An unwrapped AEC environment, which samples chance by itself.

    `position` is the true state, for a bot to play from.
    """

    def __init__(self, game: Game[Any], render_mode: str | None = None) -> None:
        super().__init__()
        self._observations = observations_of(game)
        if render_mode not in (None, *_RENDER_MODES):
            raise InputError(unknown("render mode", render_mode, _RENDER_MODES))
        self.game, self.position, self.render_mode = game, game.new(), render_mode
        name = f"meadhall_{game.id.replace('-', '_')}_v{game.rules_version}"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._rng = Random()
        size, actions = len(self._observations.names), len(game.keys)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a new game. Without a seed, the last game's random generator is kept."""
        if seed is not None:
            self._rng = Random(int(seed))
        self.position, self._decisions = self.game.new(), 0
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance(first_mover(self.position))

    def observe(self, agent: str) -> Observation:
        seat, mask = self._seats[agent], bytearray(len(self.game.keys))
        if agent == self.agent_selection:
            for option in self.position.options(seat):
                mask[option] = 1
        return {
            "observation": self._observations.one(self.position, seat),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        mover = move(self.position, self._seats[agent], action)
        self._decisions += 1
        self._advance(mover)

    def render(self) -> str | None:
        """Draw the view of the agent whose turn it is, as text."""
        if self.render_mode is None:
            logger.warn("You are calling render method without specifying any render mode.")
            return None
        picture = self.game.picture(self.position.view(self._seats[self.agent_selection]))
        if self.render_mode == "ansi":
            return picture
        print(picture)
        return None

    def close(self) -> None:
        """Do nothing. PettingZoo requires this of an environment that renders."""

    def _advance(self, mover: int | None) -> None:
        """Resolve chance, and then select the next agent or end the episode."""
        state = self.position
        mover = resolve_chance(state, mover, self._rng)
        if mover is None:
            self.rewards = dict(zip(self.agents, payoffs(state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._decisions >= self.game.max_decisions:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[mover]
        if self.render_mode == "human":
            self.render()


class _DirectAttributes:
    """Forwards a wrapper's most used attributes. Its `__getattr__` costs more than a move."""

    agent_selection = property(attrgetter("env.agent_selection"))
    agents = property(attrgetter("env.agents"))
    terminations = property(attrgetter("env.terminations"))
    truncations = property(attrgetter("env.truncations"))
    infos = property(attrgetter("env.infos"))
    _cumulative_rewards = property(attrgetter("env._cumulative_rewards"))
    env: AECEnv

    def __str__(self) -> str:
        return str(self.env)


class _Masked(_DirectAttributes, wrappers.TerminateIllegalWrapper):
    pass


class _Bounded(_DirectAttributes, wrappers.AssertOutOfBoundsWrapper):
    def __init__(self, inner: AECEnv) -> None:
        super().__init__(inner)
        self._count = int(inner.action_space(inner.possible_agents[0]).n)

    def step(self, action: Any) -> None:
        """Make a move. The action space's slow check runs only if a quick one fails."""
        if isinstance(action, _WHOLE) and 0 <= action < self._count:
            self.env.step(action)
        else:
            super().step(action)


class _Ordered(_DirectAttributes, wrappers.OrderEnforcingWrapper):
    pass
