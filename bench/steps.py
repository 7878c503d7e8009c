"""PettingZoo steps a second in random play, beside its own connect_four_v3.

A step is `last()`, with the observation and mask, and then `step()`. Every environment has the
same three wrappers. The rounds alternate, and each figure is the median round.

scripts/run --group bench python bench/steps.py [--seconds 1] [--rounds 5]
"""

import argparse
import json
import time
from random import Random
from statistics import median

from pettingzoo import AECEnv

import meadhall
from meadhall.adapters.pettingzoo import env
from meadhall.games import game_ids


def steps_a_second(environment: AECEnv, seconds: float, rng: Random) -> float:
    """Whole games are played, and the steps that retire their agents are not counted."""
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        environment.reset(seed=rng.getrandbits(32))
        for _ in environment.agent_iter():
            seen, _, ended, cut_short, _ = environment.last()
            is_live = not (ended or cut_short)
            environment.step(
                rng.choice(seen["action_mask"].nonzero()[0].tolist()) if is_live else None
            )
            steps += is_live
    return steps / spent


def main() -> None:
    # Late, as it needs pygame, and batch.py imports this file where that may be missing.
    from pettingzoo.classic import connect_four_v3

    parser = argparse.ArgumentParser(description="PettingZoo steps a second.")
    parser.add_argument("--seconds", type=float, default=1.0)
    parser.add_argument("--rounds", type=int, default=5)
    args, rng = parser.parse_args(), Random(0)
    environments = {"connect_four_v3": connect_four_v3.env()} | {
        game: env(game) for game in game_ids()
    }
    rounds = [
        {
            name: steps_a_second(environment, args.seconds, rng)
            for name, environment in environments.items()
        }
        for _ in range(args.rounds)
    ]
    speeds = {name: round(median(one[name] for one in rounds)) for name in environments}
    print(json.dumps({"compiled": meadhall.COMPILED, "steps_a_second": speeds}, indent=2))


if __name__ == "__main__":
    main()
