"""One bot against one or more of another, with seats rotated, and per-seat options swapped.

A draw scores a half. With one bot in all seats, the shares say how even the game is.

scripts/run python bench/strength.py GAME heuristic random [--players 2] [--games 400] [--seed 0]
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


def play(game: meadhall.Game[Any], names: list[str], rng: Random) -> meadhall.State:
    state, bots = game.new(), [meadhall.bot(name, seed=rng.getrandbits(32)) for name in names]
    while not state.over:
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
        else:
            mover = state.waiting[0]
            state.apply(mover, bots[mover].choose(state, mover))
    return state


def contest(
    name: str, first: str, rest: str, players: int, games: int, seed: int
) -> dict[str, Any]:
    plain = meadhall.load(name, players=players)
    sides = {option: value for option, value in plain.options.items() if isinstance(value, list)}
    setups = [plain, meadhall.load(name, players=players, **{o: sides[o][::-1] for o in sides})]
    scores: dict[str, list[float]] = defaultdict(list)
    figures: dict[str, list[float]] = defaultdict(list)
    start = time.perf_counter()
    for number in range(games):
        game = setups[number // players % 2]
        names = [first if seat == number % players else rest for seat in range(players)]
        state = play(game, names, Random(f"{seed}/{number}"))
        assert state.result is not None
        view = state.view(None)
        for seat, score in enumerate(state.result):
            labels = [f"seat {seat}, {game.seat_names[seat]}"] + [
                game.options[o][seat] for o in sides
            ]
            labels += [first] if names[seat] != rest else []
            if name == "midgard":
                labels.append(view["players"][seat]["leader"])
                figures[f"Glory of {names[seat]}"].append(view["players"][seat]["sheet"]["total"])
            for label in labels:
                scores[label].append(score)
        figures["drawn"].append(1 not in state.result)
        figures["turns"] += [view["turn"]] if "turn" in view else []
    return {
        "scores": {
            who: f"{mean(own):.1%} of {len(own)} {wilson(mean(own), len(own))}"
            for who, own in sorted(scores.items())
        },
        "means": {figure: round(mean(values), 3) for figure, values in figures.items() if values},
        "ms_per_game": round((time.perf_counter() - start) / games * 1000, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="The first bot's score against the rest.")
    for name in ("game", "first", "rest"):
        parser.add_argument(name)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    report = contest(args.game, args.first, args.rest, args.players, args.games, args.seed)
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
