"""Whether it pays a Nordic Glory bot to put its troll on the enemy's side.

scripts/run python bench/trolls.py [--games 2000] [--seed 0]

Where the evaluation first rates such a gift above a seat's own move, the heuristic plays the game
out twice with the same luck: once after the gift, and once after its own move.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev
from typing import Any

import meadhall
from meadhall.games.nordic_glory.ai.evaluation import expected_lead
from meadhall.games.nordic_glory.ai.heuristic import DEPTH, option_value
from meadhall.games.nordic_glory.model.constants import ELEMENTS
from meadhall.games.nordic_glory.rules.rituals import Rituals


def prompts(state: Any, seed: str) -> Iterator[tuple[int, int]]:
    """Play to the end, giving each seat and pick just before it is made."""
    bot, drawn = meadhall.bot("heuristic", seed=seed), Counter[str]()
    while not state.over:
        if chance := state.chance:
            stream = f"{seed}/{state.turn}/{chance.purpose}/{chance.seat}"
            drawn[stream] += 1
            state.resolve(chance.sample(Random(f"{stream}/{drawn[stream]}")))
        else:
            seat = state.waiting[0]
            yield seat, (option := bot.choose(state, seat))
            state.apply(seat, option)


def score(state: Any, seat: int, seed: str) -> float:
    for _ in prompts(state, seed):
        pass
    return float(state.result[seat])


def gifts(state: Any, seat: int) -> Iterator[tuple[float, Any]]:
    """Each way to give a troll away now, as its rating and the position after it."""
    for play in state.options(seat):
        if state.key(seat, play).endswith("-troll"):
            played = state.clone()
            played.apply(seat, play)
            for pick in played.options(seat):
                if played.key(seat, pick).startswith("pick:enemy"):
                    given = played.clone()
                    given.apply(seat, pick)
                    yield option_value(played, seat, pick, Random(0), DEPTH), given


def trials(game: meadhall.Game[Any], seed: str) -> Iterator[tuple[list[str], float]]:
    """For each seat that is tempted: the groups that its gift is in, and what the gift gained."""
    state, untried = game.new(), {0, 1}
    for seat, option in prompts(state, seed):
        if not untried:
            return
        asked = state.steps[-1]
        # The bot plays its Element first.
        if seat not in untried or not isinstance(asked, Rituals) or is_element(state, seat, option):
            continue
        rating, given = max(gifts(state, seat), key=lambda gift: gift[0], default=(0.0, None))
        if (
            given is None
            or (edge := rating - option_value(state, seat, option, Random(0), DEPTH)) <= 0
        ):
            continue
        untried.remove(seat)
        groups = [
            "all",
            "on turn 1" if state.turn == 1 else "after turn 1",
            "before the enemy's ritual" if seat == state.first else "after the enemy's ritual",
            "still ahead in the battle" if expected_lead(given, seat) > 0 else "behind after it",
            "rated far better" if edge > 5 else "rated a little better",
            "enemy has no reserves" if given.filled(1 - seat) <= 3 else "enemy has reserves",
        ]
        yield groups, score(given, seat, f"{seed}+") - score(state.clone(), seat, f"{seed}+")


def is_element(state: Any, seat: int, option: int) -> bool:
    return state.key(seat, option).removeprefix("play:") in ELEMENTS


def main() -> None:
    parser = argparse.ArgumentParser(description="What a bot gains by giving its troll away.")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    game, gains = meadhall.load("nordic-glory"), defaultdict(list)
    for number in range(args.games):
        for groups, gain in trials(game, f"{args.seed}/{number}"):
            for group in groups:
                gains[group].append(100 * gain)
    for group, found in sorted(gains.items()):
        error = 1.96 * stdev(found) / len(found) ** 0.5 if len(found) > 1 else float("inf")
        print(f"{group}: {len(found)} gifts, {fmean(found):+.1f} ± {error:.1f} points of score")


if __name__ == "__main__":
    main()
