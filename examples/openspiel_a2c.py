"""Trains OpenSpiel's own actor-critic agent (A2C) on Midgard's information-state tensor.

The agent has the first seat of two, and learns from wins and losses against a random player.

pip install ".[rl,train]" dm-haiku rlax
python examples/openspiel_a2c.py [--games 400] [--trials 200] [--seed 0]
"""

import argparse
import time

import jax
import numpy as np
from open_spiel.python import rl_environment
from open_spiel.python.jax.policy_gradient import PolicyGradient

import meadhall.adapters.openspiel  # noqa: F401 (it registers the games)

LEARNER = 0
INPUT_SCALE = 0.02


def scaled(step: rl_environment.TimeStep) -> rl_environment.TimeStep:
    """Shrink the learner's tensor, whose plain counts would saturate a network."""
    tensor = np.array(step.observations["info_state"][LEARNER], np.float32)
    inputs = {LEARNER: np.arcsinh(tensor) * INPUT_SCALE}
    return step._replace(observations=step.observations | {"info_state": inputs})


def play(env: rl_environment.Environment, agent: PolicyGradient, seed: int, learns: bool) -> float:
    """Play one game, and return 1 for a win. The agent is not asked when it has no choice."""
    env.seed(seed)
    step, rng = env.reset(), np.random.default_rng(seed)
    while not step.last():
        seat = step.current_player()
        legal = step.observations["legal_actions"][seat]
        if seat == LEARNER and len(legal) > 1:
            action = agent.step(scaled(step), is_evaluation=not learns).action
        else:
            action = rng.choice(legal)
        step = env.step([int(action)])
    agent.step(scaled(step), is_evaluation=not learns)
    return (step.rewards[LEARNER] + 1) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description="Train OpenSpiel's A2C on Midgard, and test it.")
    parser.add_argument("--games", type=int, default=400, help="to learn from")
    parser.add_argument("--trials", type=int, default=200, help="other games, to test on")
    parser.add_argument("--seed", type=int, default=0)
    args, start = parser.parse_args(), time.process_time()
    # The agent's update is compiled again for each length of game, so compile quickly.
    jax.config.update("jax_disable_most_optimizations", True)
    env = rl_environment.Environment("meadhall_midgard")
    agent = PolicyGradient(
        LEARNER,
        info_state_size=env.game.information_state_tensor_size(),
        num_actions=env.game.num_distinct_actions(),
        loss_str="a2c",
        hidden_layers_sizes=(16,),
        pi_learning_rate=6.0,
        critic_learning_rate=0.03,
        num_critic_before_pi=1,
        seed=args.seed,
    )
    first = args.seed * (args.games + args.trials)

    def score() -> str:
        trials = range(first + args.games, first + args.games + args.trials)
        scores = [play(env, agent, seed, learns=False) for seed in trials]
        return f"{np.mean(scores):.1%} +/- {1.96 * np.std(scores) / len(scores) ** 0.5:.1%}"

    print(f"Untrained, it scores {score()} against random.", flush=True)
    for seed in range(first, first + args.games):
        play(env, agent, seed, learns=True)
    print(f"After {args.games} games, it scores {score()}.")
    print(f"That took {time.process_time() - start:.0f} seconds of CPU.")


if __name__ == "__main__":
    main()
