"""The balance lab: its pace beside Catanatron, two workers beside one, and its costs.

scripts/run --group bench python bench/lab.py [pace] [scaling] [statistics] [memory] [--share 0.1]
scripts/run --group bench python bench/lab.py --release PYTHON
"""

import argparse
import gc
import json
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from random import Random
from typing import Any, ClassVar

import numpy as np
import psutil

import meadhall
from meadhall.lab.run.processes import GC_THRESHOLD, usable_cores
from meadhall.lab.run.runner import STAGE
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation
from meadhall.lab.stats.moments import Tally

GAME = "nordic-glory"
# Runs in this version and in the release. It plays a batch for each line that it reads.
BATCHES = """
import gc, importlib, pickle, sys, time, meadhall
from meadhall.lab.simulation import Simulation
module, bot, games = sys.argv[1], sys.argv[2], int(sys.argv[3])
assert not sys.modules[type(meadhall.load("nordic-glory").new()).__module__].__file__.endswith("py")
if bot == "quick":
    from meadhall.lab.run.processes import GC_THRESHOLD
    gc.set_threshold(GC_THRESHOLD)
lineup = importlib.import_module(module).Lineup.of(meadhall.load("nordic-glory"), [bot], 2323)
study = Simulation(lineup)
study.batch(range(4))
for done, _ in enumerate(sys.stdin, 1):
    began = time.process_time()
    pickle.dumps(study.batch(range(done * games, (done + 1) * games)))
    print((time.process_time() - began) / games, flush=True)
"""


def simulate(game: str, games: float, *flags: str) -> tuple[float, float]:
    """The whole command's seconds, and the most megabytes that its processes held together."""
    line = [
        sys.executable,
        "-m",
        "meadhall",
        "simulate",
        game,
        "--games",
        str(round(games)),
        *flags,
    ]
    began, most = time.perf_counter(), 0
    with psutil.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as command:
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                processes = [command, *command.children()]
                # The report is made when the workers have gone, and its cost does not vary.
                # Two of the children are resource trackers, which stay to the end.
                if len(processes) > 3:
                    most = max(most, sum(process.memory_info().rss for process in processes))
            time.sleep(0.1)
    assert command.returncode == 0
    return time.perf_counter() - began, most / 1e6


def catan(seed: int) -> None:
    from speed import catanatron_playout

    for _ in catanatron_playout(Random(seed)):
        pass


def pace(share: float) -> dict[str, Any]:
    """10,000 heuristic games with all statistics, and 2,000 of Catanatron's random ones."""
    ours, began = simulate(GAME, 10_000 * share)[0], time.perf_counter()
    with ProcessPoolExecutor(usable_cores()) as pool:
        list(pool.map(catan, range(round(2000 * share)), chunksize=5))
    theirs = time.perf_counter() - began
    return {"ours_s": round(ours), "catanatron_s": round(theirs), "ratio": round(ours / theirs, 2)}


def scaling(share: float) -> dict[str, Any]:
    one, two = (simulate(GAME, 10_000 * share, "--workers", count)[0] for count in "12")
    return {"one_worker_s": round(one), "two_s": round(two), "speed_up": round(one / two, 2)}


class AlsoBare(Simulation):
    """Plays each game without statistics too, just before or just after, and times that."""

    seconds: ClassVar[list[float]] = []

    def play_in_full(self, number: int) -> Any:
        played = super().play_in_full(number) if number % 2 else None
        began = time.process_time()
        self.lineup.outcome(number)
        self.seconds.append(time.process_time() - began)
        return played or super().play_in_full(number)


def statistics(share: float) -> dict[str, Any]:
    """The processor time of a game of random bots, and what the lab's statistics add to it."""
    lineup, tally = Lineup.of(meadhall.load(GAME), ["random"], 0), Tally()
    gc.set_threshold(GC_THRESHOLD)
    pickle.loads(pickle.dumps(Simulation(lineup))).batch(range(4))
    games, began = STAGE * max(1, round(20 * share)), time.process_time()
    for start in range(0, games, STAGE):
        batch = pickle.loads(pickle.dumps(AlsoBare(lineup))).batch(range(start, start + STAGE))
        tally.merge(pickle.loads(pickle.dumps(batch)).tally)
    bare = sum(AlsoBare.seconds)
    added = time.process_time() - began - 2 * bare
    return {"bare_ms": round(1000 * bare / games, 2), "added_ms": round(1000 * added / games, 2)}


def memory(share: float) -> dict[str, Any]:
    """With random bots, or it would take hours."""
    return {
        game: {
            n: round(simulate(game, n * share, "--bots", "random")[1]) for n in (10_000, 100_000)
        }
        for game in ("jack", GAME)
    }


def _game_seconds(python: str, module: str, bot: str, games: int) -> Iterator[float]:
    """The processor time of a game in one batch after another, in a process of its own."""
    command = [python, "-c", BATCHES, module, bot, str(games)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as side:
        while True:
            print(file=side.stdin, flush=True)
            yield float(side.stdout.readline() or sys.exit(f"{python} has stopped."))


def against_release(python: str, share: float) -> dict[str, Any]:
    """Games with all statistics: ours by `quick`, and the release's by its `heuristic`."""
    from batch import interval

    ours = _game_seconds(sys.executable, "meadhall.lab.run.seating", "quick", STAGE)
    theirs = _game_seconds(python, "meadhall.lab.lineup", "heuristic", 20)
    rates = 1 / np.array([[next(ours), next(theirs)] for _ in range(max(2, round(12 * share)))]).T
    found = {"games_a_second": interval(rates[0], 1), "release": interval(rates[1], 1)}
    return found | {"ratio": interval(rates[0] / rates[1], 1)}


def main() -> None:
    parts = {part.__name__: part for part in (pace, scaling, statistics, memory)}
    parser = argparse.ArgumentParser(description="The balance lab's speed and memory.")
    parser.add_argument("parts", nargs="*", help=f"default: {', '.join(parts)}")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument("--release", metavar="PYTHON", help="only compare with it; compiled")
    args = parser.parse_args()
    if args.release:
        print(json.dumps(against_release(args.release, args.share)))
        return
    for name in args.parts or parts:
        print(json.dumps({name: parts[name](args.share)}), flush=True)


if __name__ == "__main__":
    main()
