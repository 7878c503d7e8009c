"""The balance lab: its pace beside Catanatron, two workers beside one, and its costs.

scripts/run --group bench python bench/lab.py [pace] [scaling] [statistics] [memory] [--share 0.1]
"""

import argparse
import json
import pickle
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import product
from math import inf
from random import Random
from statistics import mean
from typing import Any

import psutil

import meadhall
from meadhall.lab.run.processes import usable_cores
from meadhall.lab.run.runner import STAGE
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation
from meadhall.lab.stats.moments import Tally

GAME = "nordic-glory"
# About how many generators a game seeds: one for each bot, and each kind of chance of a seat.
STREAMS = 12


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


def statistics(share: float) -> dict[str, Any]:
    """The processor time that the lab adds to a game of random bots, in milliseconds.

    Each batch is played in three ways, three times over, and the least time of each way counts.
    """
    lineup, tally = Lineup.of(meadhall.load(GAME), ["random"], 0), Tally()

    def as_in_a_run(numbers: range) -> None:
        batch = pickle.loads(pickle.dumps(Simulation(lineup))).batch(numbers)
        tally.merge(pickle.loads(pickle.dumps(batch)).tally)

    def without_statistics(numbers: range) -> None:
        for number in numbers:
            lineup.outcome(number)

    def seeding(numbers: range) -> None:
        for number in numbers:
            lineup.seating(number)
            for stream in range(STREAMS):
                Random(f"0/{number}/{stream}")

    batches = [range(start, start + STAGE) for start in range(0, round(1000 * share), STAGE)]
    seconds: dict[Callable[[range], None], dict[range, float]] = defaultdict(dict)
    for numbers, _, way in product(batches, range(3), (as_in_a_run, without_statistics, seeding)):
        began = time.process_time()
        way(numbers)
        seconds[way][numbers] = min(seconds[way].get(numbers, inf), time.process_time() - began)
    whole, bare, seeds = (1000 * mean(each.values()) / STAGE for each in seconds.values())
    return {"game_ms": round(whole, 2), "of_it_the_labs": round(whole - bare + seeds, 2)}


def memory(share: float) -> dict[str, Any]:
    """With random bots, or it would take hours."""
    return {
        game: {
            n: round(simulate(game, n * share, "--bots", "random")[1]) for n in (10_000, 100_000)
        }
        for game in ("jack", GAME)
    }


def main() -> None:
    parts = {part.__name__: part for part in (pace, scaling, statistics, memory)}
    parser = argparse.ArgumentParser(description="The balance lab's speed and memory.")
    parser.add_argument("parts", nargs="*", help=f"default: {', '.join(parts)}")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    args = parser.parse_args()
    for name in args.parts or parts:
        print(json.dumps({name: parts[name](args.share)}), flush=True)


if __name__ == "__main__":
    main()
