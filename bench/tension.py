"""How often Ĉiaro wins Shadow of Helheim, and what the powers do on the way.

scripts/run python bench/tension.py BOT [--players 7] [--games 200] [--seed 0] [--pack PATH]
"""

import argparse
import json
from collections import Counter
from random import Random
from statistics import mean
from typing import Any

from strength import wilson

import meadhall
from meadhall.games.helheim.rules import keys, words


def play(game: meadhall.Game[Any], name: str, rng: Random, used: Counter[str]) -> Any:
    """The last seat is the automatic Game Master."""
    names = [name] * game.players + ["heuristic"]
    bots = [meadhall.bot(each, seed=rng.getrandbits(32)) for each in names]
    state, signed = game.new(), set()
    while not state.over:
        if state.chance is not None:
            state.resolve(state.chance.sample(rng))
            continue
        seat = state.waiting[0]
        option = bots[seat].choose(state, seat)
        if option < len(keys.VERBS):
            used[keys.VERBS[option]] += 1
        state.apply(seat, option)
        signed.update(state.agreements)
    for deal in signed:
        route = f" by {words.ROUTES[deal.route]}" if deal.kind == words.TRADE else ""
        used[f"signed {words.AGREEMENTS[deal.kind]}{route}"] += 1
        used["signed through a broker"] += deal.broker != words.NONE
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
    ends = [play(game, args.bot, Random(f"{args.seed}/{n}"), used) for n in range(args.games)]
    share = mean(state.result[-1] for state in ends)
    report = {
        "ciaro_wins": f"{share:.1%} of {args.games} {wilson(share, args.games)}",
        "last_round": dict(sorted(Counter(state.round for state in ends).items())),
        "ciaro_lands": mean(state.powers[-1].lands.bit_count() for state in ends),
        "uses_a_game": {what: round(count / args.games, 3) for what, count in used.items()},
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
