"""How often Ĉiaro wins Shadow of Helheim, and what the powers do on the way.

scripts/run python bench/tension.py BOT [--players 7] [--games 200] [--seed 0] [--pack PATH]
"""

import argparse
import json
from collections import Counter
from statistics import mean
from typing import Any

import meadhall
from meadhall.games.helheim.model import constants, keys
from meadhall.kernel.observer import Observer
from meadhall.lab.report.findings import format_estimate
from meadhall.lab.run.seating import Lineup
from meadhall.lab.stats.estimates import Proportion


class OrderCounter(Observer[Any]):
    """Counts each order, and each agreement that is signed."""

    def __init__(self, game: meadhall.Game[Any]) -> None:
        super().__init__(game)
        self.orders: list[str] = []
        self.signed: set[Any] = set()

    def before_pick(self, state: Any, seat: int, option: int) -> None:
        self.orders += keys.VERBS[option : option + 1]
        self.signed.update(state.agreements)


def play(lineup: Lineup, number: int, used: Counter[str]) -> Any:
    counter = OrderCounter(lineup.game)
    state, _ = lineup.play_observed(number, counter)
    used.update(counter.orders)
    for deal in counter.signed:
        route = f" by {constants.ROUTES[deal.route]}" if deal.kind == constants.TRADE else ""
        used[f"signed {constants.AGREEMENTS[deal.kind]}{route}"] += 1
        used["signed through a broker"] += deal.broker != constants.NONE
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description="Ĉiaro against nations that one bot plays.")
    parser.add_argument("bot")
    parser.add_argument("--players", type=int, default=7)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pack")
    args = parser.parse_args()
    game = meadhall.load("helheim", players=args.players, pack=args.pack)
    used = Counter(dict.fromkeys(keys.VERBS, 0))
    lineup = Lineup.of(game, [args.bot], args.seed)
    ends = [play(lineup, number, used) for number in range(args.games)]
    share = mean(state.result[-1] for state in ends)
    report = {
        "ciaro_wins": format_estimate(Proportion(share, 0, args.games, args.games).as_json()),
        "last_round": dict(sorted(Counter(state.round for state in ends).items())),
        "ciaro_lands": mean(state.powers[-1].lands.bit_count() for state in ends),
        "uses_a_game": {what: round(count / args.games, 3) for what, count in used.items()},
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
