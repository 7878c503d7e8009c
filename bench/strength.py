"""One bot against another, with seats swapped, and with each per-seat option swapped too.

A draw scores a half. With one bot on both sides, the shares say how even the game is.

scripts/run python bench/strength.py nordic-glory heuristic random [--games 400] [--seed 0]
"""

import argparse
import json
import time
from collections import defaultdict
from random import Random
from statistics import NormalDist, mean
from typing import Any

import meadhall


def wilson(score: float, games: int) -> list[float]:
    """The 95% interval of a share."""
    z = NormalDist().inv_cdf(0.975)
    centre = score + z * z / (2 * games)
    spread = z * (score * (1 - score) / games + z * z / (4 * games * games)) ** 0.5
    return [round((centre + sign * spread) / (1 + z * z / games), 3) for sign in (-1, 1)]


def duel(name: str, first: str, second: str, games: int, seed: int) -> dict[str, Any]:
    plain = meadhall.load(name)
    sides = {option: value for option, value in plain.options.items() if isinstance(value, list)}
    setups = [plain, meadhall.load(name, **{option: sides[option][::-1] for option in sides})]
    scores: dict[str, list[float]] = defaultdict(list)
    turns, draws = [], 0
    start = time.perf_counter()
    for number in range(games):
        seat, swapped = number % 2, number // 2 % 2
        rng, state = Random(f"{seed}/{number}"), setups[swapped].new()
        names = [second, first] if seat else [first, second]
        bots = [meadhall.bot(bot, seed=rng.getrandbits(32)) for bot in names]
        while not state.over:
            if state.chance is not None:
                state.resolve(state.chance.sample(rng))
            else:
                mover = state.waiting[0]
                state.apply(mover, bots[mover].choose(state, mover))
        assert state.result is not None
        if first != second:
            scores[first].append(state.result[seat])
        for other, score in enumerate(state.result):
            scores[f"seat {other}, {plain.seat_names[other]}"].append(score)
            for picks in sides.values():
                scores[picks[other ^ swapped]].append(score)
        turns.append(state.view(None)["turn"])
        draws += 1 not in state.result
    return {
        "scores": {who: f"{mean(s):.1%} {wilson(mean(s), games)}" for who, s in scores.items()},
        "draws": draws,
        "mean_turns": round(mean(turns), 1),
        "ms_per_game": round((time.perf_counter() - start) / games * 1000, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="The first bot's score against the second.")
    for name in ("game", "first", "second"):
        parser.add_argument(name)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(json.dumps(duel(args.game, args.first, args.second, args.games, args.seed), indent=2))


if __name__ == "__main__":
    main()
