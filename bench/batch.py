"""Steps a second of the batched environment, beside those of the release's PettingZoo.

Both play at random, with an observation and a mask at every step, and both count the processor
time of choosing actions and of starting new games. The rounds alternate. A round of PettingZoo is
whole games. The batch runs on from round to round, and each lasts until as many games have ended as
the batch holds. Target: 5 times the release's rate, for every game.

scripts/run --group bench python bench/batch.py --release PYTHON [--size 64] [--rounds 6]
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import stats

import meadhall
from meadhall.adapters.batch import make
from meadhall.games import OWN_GAMES

TARGET = 5
# The release's interpreter runs this beside steps.py. It plays a round for each line that it reads.
PETTINGZOO_ROUNDS = """
import random, sys, meadhall
from meadhall.adapters.pettingzoo import env
from steps import steps_a_second
game, seconds, seed = sys.argv[1:]
environment, rng = env(game), random.Random(int(seed))
if sys.modules[type(meadhall.load(game).new()).__module__].__file__.endswith(".py"):
    sys.exit(f"The release's {game} is not compiled.")
steps_a_second(environment, 0.1, rng)  # To warm up.
for _ in sys.stdin:
    print(steps_a_second(environment, float(seconds), rng), flush=True)
"""


def random_actions(masks: NDArray[np.bool_], rng: np.random.Generator) -> NDArray[np.intp]:
    """Choose evenly among each row's legal actions."""
    rows, actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
    counts = np.bincount(rows)
    return actions[np.cumsum(counts) - 1 - rng.integers(counts)]


def batch_rates(game: str, size: int, seconds: float, seed: int) -> Iterator[float]:
    """Steps a second, for one round after another."""
    batch, rng = make(game, size), np.random.default_rng(seed)
    step = batch.reset(seed=seed)
    while True:
        calls, ended, start = 0, 0, time.process_time()
        while ended < size or time.process_time() - start < seconds:
            step = batch.step(random_actions(step.legal_action_mask, rng))
            calls += 1
            ended += np.count_nonzero(step.terminated | step.truncated)
        yield calls * size / (time.process_time() - start)


def release_rates(python: str, game: str, seconds: float, seed: int) -> Iterator[float]:
    """The same for the release's PettingZoo, in a process that waits between its rounds."""
    command = [python, "-c", PETTINGZOO_ROUNDS, game, str(seconds), str(seed)]
    pipe, here = subprocess.PIPE, Path(__file__).parent
    with subprocess.Popen(command, cwd=here, stdin=pipe, stdout=pipe, text=True) as release:
        while True:
            print(file=release.stdin, flush=True)
            yield float(release.stdout.readline() or sys.exit("The release has stopped."))


def interval(values: NDArray[np.float64], digits: int | None = None) -> list[float]:
    """The geometric mean of the rounds, and then its 95% interval."""
    logs = np.log(values)
    bounds = stats.t.interval(0.95, len(logs) - 1, logs.mean(), stats.sem(logs))
    return [round(float(np.exp(each)), digits) for each in (logs.mean(), *bounds)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Batched steps a second.")
    parser.add_argument("--release", metavar="PYTHON", help="one that has the release, compiled")
    parser.add_argument("--games", nargs="+", default=OWN_GAMES)
    parser.add_argument("--size", type=int, default=64, help="games in the batch")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seconds", type=float, default=0.5, help="the least that a round takes")
    parser.add_argument("--seed", type=int, default=2301)
    args, missed = parser.parse_args(), []
    for game in args.games:
        sides = [batch_rates(game, args.size, args.seconds, args.seed)]
        if args.release:
            python = str(Path(args.release).absolute())
            sides.append(release_rates(python, game, args.seconds, args.seed))
        rates = np.array([[next(side) for side in sides] for _ in range(args.rounds)]).T
        found = {"game": game, "compiled": meadhall.COMPILED, "batch": interval(rates[0])}
        if args.release:
            found |= {"release": interval(rates[1]), "ratio": interval(rates[0] / rates[1], 1)}
            missed += [game] * (found["ratio"][0] < TARGET)
        print(json.dumps(found), flush=True)
    sys.exit(f"Under {TARGET} times the release's rate: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
