"""What becomes of one nation of Shadow of Helheim that never attacks, in each seat in turn.

scripts/run python bench/bystander.py {caretaker,starver} [--players 7] [--games 140] [--seed 0]
"""

import argparse
import json
from collections import defaultdict
from typing import Any

import meadhall
from meadhall.bots import Bot, Sight
from meadhall.games.helheim.rules.victory import prestige
from meadhall.lab.report.findings import format_estimate
from meadhall.lab.run.play_loop import play_out
from meadhall.lab.stats.estimates import Proportion


class Starver(Bot):
    """Raises every Infantry that it can at home, whether or not it can feed them."""

    def decide(self, sight: Sight) -> int:
        guess: Any = sight.sample(self.rng)
        home = guess.map.nations[guess.nation(sight.seat)].home
        options = {sight.key(option): option for option in sight.options}
        wanted = ("recruit", f"at:{guess.map.ids[home]}", "unit:infantry", "ready")
        return next((options[key] for key in wanted if key in options), sight.options[0])


def rate(hits: list[bool]) -> str:
    return format_estimate(Proportion(sum(hits) / len(hits), 0, len(hits), len(hits)).as_json())


def main() -> None:
    parser = argparse.ArgumentParser(description="One passive nation among heuristic ones.")
    parser.add_argument("bot", choices=["caretaker", "starver"])
    parser.add_argument("--players", type=int, default=7)
    parser.add_argument("--games", type=int, default=140)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    game = meadhall.load("helheim", players=args.players)
    happened, eliminated, points = defaultdict(list), defaultdict(list), 0
    for number in range(args.games):
        seed, seat = f"{args.seed}/{number}", number % args.players
        bots = [meadhall.bot("heuristic", f"{seed}/{each}") for each in range(game.seats)]
        bots[seat] = Starver(seed) if args.bot == "starver" else meadhall.bot(args.bot, seed)
        state: Any = game.new()
        play_out(state, bots, seed, None, [])
        power = state.powers[seat]
        happened["attacked"].append(power.is_out or power.hostile != 0)
        happened["eliminated"].append(power.is_out)
        happened["shares_the_victory"].append(state.result[seat] > 0)
        happened["ciaro_wins"].append(state.result[-1] > 0)
        eliminated[state.name(seat)].append(power.is_out)
        points += prestige(state, seat)
    report = {what: rate(hits) for what, hits in happened.items()}
    by_nation = {nation: rate(hits) for nation, hits in eliminated.items()}
    figures = {"prestige": round(points / args.games, 1), "eliminated_by_nation": by_nation}
    print(json.dumps(report | figures, indent=2))


if __name__ == "__main__":
    main()
