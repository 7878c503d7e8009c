"""The lobby's Hard bot: its simulations a second, its longest turns, and the cards that it plays.

scripts/run python bench/thinking.py [--seconds 30] [--games 40]
"""

import argparse
import json
import time
from collections import Counter
from random import Random
from statistics import median
from typing import Any

import meadhall
from meadhall.games import game_ids
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation


def turns(name: str, seconds: float) -> dict[str, Any]:
    """It has seat 0, among heuristics. A turn is all its thought in one turn or round."""
    game, rng = meadhall.load(name), Random(0)
    hard: Any = meadhall.bot("search", 0)
    other, thought = meadhall.bot("heuristic", 0), Counter[tuple[int, int]]()
    state, games = game.new(), 0
    while thought.total() < seconds:
        if state.over:
            state, games = game.new(), games + 1
        elif state.chance is not None:
            state.resolve(state.chance.sample(rng))
        elif (seat := state.waiting[0]) != 0:
            state.apply(seat, other.choose(state, seat))
        else:
            began, option = time.perf_counter(), hard.choose(state, 0)
            thought[games, game.guide.clock(state)] += time.perf_counter() - began
            state.apply(0, option)
    return {
        "game": name,
        "simulations_per_s": round(hard.simulations / thought.total()),
        "turns": len(thought),
        "median_turn_s": round(median(thought.values()), 2),
        "longest_turn_s": round(max(thought.values()), 2),
    }


def coverage(games: int) -> dict[str, Any]:
    """With a small budget on both sides, since only the choice of cards matters here."""
    study = Simulation(Lineup.of(meadhall.load("nordic-glory"), ["search:30"], 0))
    cards = study.report(study.batch(range(games)).tally)["cards"]["items"]
    shares = {f"{c['side']} {c['id']}": c["played"]["value"] if c["played"] else 0 for c in cards}
    least = sorted(shares.items(), key=lambda card: card[1])[:3]
    return {"cards": len(cards), "played": sum(map(bool, shares.values())), "least": dict(least)}


def main() -> None:
    parser = argparse.ArgumentParser(description="How the Hard bot spends its time.")
    parser.add_argument("--seconds", type=float, default=30, help="of thought in each game")
    parser.add_argument("--games", type=int, default=40, help="for the cards that it plays")
    args = parser.parse_args()
    for name in game_ids():
        print(json.dumps(turns(name, args.seconds)), flush=True)
    print(json.dumps(coverage(args.games)))


if __name__ == "__main__":
    main()
