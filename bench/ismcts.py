"""Our search against OpenSpiel's Python ISMCTS, which plays Nordic Glory through the adapter.

Each has the same time for every pick that has more than one option. Ours may stop early, and
theirs finishes the simulation that is under way. Seats and decks are rotated. Theirs plays
random rollouts to the end; ours are a few turns long, so the two rates count different work.

scripts/run --group bench python bench/ismcts.py [--games 100] [--seconds 0.2] [--workers 1]
"""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from time import perf_counter

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import meadhall
import meadhall.adapters.openspiel
from meadhall.lab.stats.estimates import share

NAME = "meadhall_nordic_glory"
# UCB1's constant, for returns from -1 to 1. OpenSpiel's own MCTS example uses it too.
EXPLORATION = 2.0


class OutOfTime(Exception):
    pass


class TimedISMCTS(ISMCTSBot):
    """OpenSpiel's bot counts simulations, so a clock is put on the resample that starts each."""

    def __init__(self, game: pyspiel.Game, seconds: float, seed: int) -> None:
        rng = np.random.RandomState(seed)
        super().__init__(game, RandomRolloutEvaluator(1, rng), EXPLORATION, 10**9, -1, rng)
        self.seconds, self.simulations = seconds, 0

    def resample_from_infostate(self, state: pyspiel.State) -> pyspiel.State:
        if perf_counter() > self._deadline and self._root_node.total_visits > 0:
            raise OutOfTime
        self.simulations += 1
        return state.resample_from_infostate(state.current_player(), self.random_number)

    def run_search(self, state: pyspiel.State) -> list[tuple[int, float]]:
        self._deadline = perf_counter() + self.seconds
        try:
            return super().run_search(state)
        except OutOfTime:
            return self.get_final_policy(state, self._root_node)


def play(number: int, seconds: float) -> Counter[str]:
    decks = pyspiel.load_game(NAME).rules.options["decks"]
    game = pyspiel.load_game(NAME, {"decks": ";".join(decks[:: -1 if number // 2 % 2 else 1])})
    ours, theirs = meadhall.bot(f"search:{seconds}s", number), TimedISMCTS(game, seconds, number)
    state, seat, rng, tally = game.new_initial_state(), number % 2, Random(number), Counter()
    while not state.is_terminal():
        if state.is_chance_node():
            action = state.position.chance.sample(rng)
        elif len(state.legal_actions()) == 1:
            (action,) = state.legal_actions()
        else:
            side, start = "search" if state.current_player() == seat else "ismcts", perf_counter()
            action = ours.choose(state.position, seat) if side == "search" else theirs.step(state)
            tally.update({f"{side} seconds": perf_counter() - start, f"{side} picks": 1})
        state.apply_action(action)
    tally.update({"search simulations": ours.simulations, "ismcts simulations": theirs.simulations})
    tally["score"] = (state.returns()[seat] + 1) / 2
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description="Our search against OpenSpiel's ISMCTS.")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each pick")
    parser.add_argument("--workers", type=int, default=1, help="at most one for each idle core")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers, get_context("spawn")) as pool:
        total = sum(pool.map(partial(play, seconds=args.seconds), range(args.games)), Counter())
    report = {"compiled": meadhall.COMPILED, "score": share(total["score"], args.games).as_json()}
    for side in ("search", "ismcts"):
        report[side] = {
            "simulations_a_second": round(total[f"{side} simulations"] / total[f"{side} seconds"]),
            "seconds_a_pick": round(total[f"{side} seconds"] / total[f"{side} picks"], 3),
            "picks_a_game": round(total[f"{side} picks"] / args.games),
        }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
