"""Trains a masked policy for Valhalla through PettingZoo, with NumPy alone.

It is a linear actor and a linear critic, which learn from wins and losses against `random`.

python examples/train_valhalla.py [--games 4000] [--trials 1000] [--seed 0]
"""

import argparse
import time

import numpy as np
from numpy.typing import NDArray
from pettingzoo import AECEnv

import meadhall
from meadhall.adapters.pettingzoo import env

Array = NDArray[np.float64]
# One of the learner's picks: what it saw, the legal actions, their chances, and which it took.
Pick = tuple[Array, NDArray[np.intp], Array, int]

ACTOR_RATE, CRITIC_RATE = 4.0, 0.03
# How much of a later surprise is put down to an earlier pick. This is the lambda of GAE.
TRACE = 0.7


class Learner:
    def __init__(self, features: int, actions: int, seed: int) -> None:
        self.actor, self.critic = np.zeros((actions, features)), np.zeros(features)
        self.rng = np.random.default_rng(seed)

    def pick(self, seen: dict[str, Array], explores: bool) -> Pick:
        """The mask is applied by scoring the legal actions alone."""
        features, legal = seen["observation"], seen["action_mask"].nonzero()[0]
        scores = self.actor[legal] @ features
        chances = np.exp(scores - scores.max())
        noise = self.rng.gumbel(size=len(legal)) if explores else 0
        return features, legal, chances / chances.sum(), int(np.argmax(scores + noise))

    def learn(self, picks: list[Pick], reward: float) -> None:
        later_value, advantage = reward, 0.0
        values = np.array([pick[0] for pick in picks]) @ self.critic
        for (features, legal, chances, taken), value in zip(picks[::-1], values[::-1], strict=True):
            advantage = later_value - value + TRACE * advantage
            later_value = value
            step = advantage * features / (features @ features)
            self.critic += CRITIC_RATE * step
            self.actor[legal] -= ACTOR_RATE * np.outer(chances, step)
            self.actor[legal[taken]] += ACTOR_RATE * step


def play(table: AECEnv, learner: Learner, number: int, learns: bool) -> float:
    """One game against `random`, with the seats taken in turn. Returns 1 for a win."""
    own, rival = table.possible_agents[number % 2], meadhall.bot("random", seed=number)
    table.reset(seed=number)
    picks = []
    while not (table.terminations[own] or table.truncations[own]):
        if table.agent_selection == own:
            picks.append(learner.pick(table.observe(own), explores=learns))
            _, legal, _, taken = picks[-1]
            table.step(legal[taken])
        else:
            table.step(rival.choose(table.position, 1 - number % 2))
    if learns:
        learner.learn(picks, table.rewards[own])
    return (table.rewards[own] + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy for Valhalla, and test it.")
    parser.add_argument("--games", type=int, default=4000, help="to learn from")
    parser.add_argument("--trials", type=int, default=1000, help="other games, to test on")
    parser.add_argument("--seed", type=int, default=0)
    args, table, start = parser.parse_args(), env("valhalla"), time.process_time()
    (features,) = table.observation_space("player_0")["observation"].shape
    learner = Learner(features, table.action_space("player_0").n, args.seed)
    first = args.seed * (args.games + args.trials)

    def score() -> str:
        trials = range(first + args.games, first + args.games + args.trials)
        scores = [play(table, learner, number, learns=False) for number in trials]
        return f"{np.mean(scores):.1%} +/- {1.96 * np.std(scores) / len(scores) ** 0.5:.1%}"

    print(f"Untrained, it scores {score()} against random.")
    for number in range(first, first + args.games):
        play(table, learner, number, learns=True)
    print(f"After {args.games} games, it scores {score()}.")
    print(f"That took {time.process_time() - start:.0f} seconds of CPU.")


if __name__ == "__main__":
    main()
