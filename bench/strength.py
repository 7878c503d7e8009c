"""One bot against another, through the lab, which rotates seats and decks.

scripts/run python bench/strength.py [GAME ...] [--bot expert] [--share 0.1] [--workers 2]

The expert and `search` get the same time for each pick. Its targets are 65% in Nordic Glory and
Jack, 55% in Valhalla, 40% against three in Midgard, and more Prestige in Helheim.
"""

import argparse
import json
import time
from contextlib import closing
from typing import Any, NamedTuple

import meadhall
from meadhall.lab.run.processes import ProcessExecutor, usable_cores
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation
from meadhall.lab.stats.moments import Tally

# Nothing has been tuned on this seed.
SEED = 1225


class Contest(NamedTuple):
    game: str
    players: int
    bot: str
    games: int
    rival: str = "heuristic"
    # How many of the seats the bot has.
    seats: int = 1


# Valhalla has hundreds of picks a game, and would take hours at 0.2 seconds each.
CONTESTS = [
    Contest("nordic-glory", 2, "search:0.2s", 200),
    Contest("jack", 2, "search:0.2s", 200),
    Contest("valhalla", 2, "search:0.02s", 400),
    Contest("midgard", 4, "search:0.2s", 100),
    Contest("helheim", 7, "search:0.2s", 35),
    Contest("nordic-glory", 2, "expert:0.01s", 300, "search:0.01s"),
    Contest("jack", 2, "expert:0.01s", 300, "search:0.01s"),
    Contest("valhalla", 2, "expert:0.001s", 600, "search:0.001s"),
    Contest("midgard", 4, "expert:0.01s", 200, "search:0.01s"),
    Contest("helheim", 7, "expert:0.01s", 42, "search:0.01s", seats=3),
    Contest("nordic-glory", 2, "quick", 1000),
    Contest("jack", 2, "quick", 1000),
    Contest("valhalla", 2, "quick", 1000),
    Contest("midgard", 4, "quick", 400),
    Contest("helheim", 7, "quick", 140, seats=3),
    # More thought against less.
    Contest("nordic-glory", 2, "search:0.01s", 200),
    Contest("jack", 2, "search:0.01s", 200),
    Contest("valhalla", 2, "search:0.001s", 400),
]


class ScoresOnly(Simulation):
    """Plays no further games to confirm a card's verdict, which could double the time."""

    def games_to_confirm(self, tally: Tally) -> int:
        return 0


def play(contest: Contest, share: float, workers: int) -> dict[str, Any]:
    bots = ([contest.bot, contest.rival] * contest.seats)[: contest.players]
    lineup = Lineup.of(meadhall.load(contest.game, players=contest.players), bots, SEED)
    run = Run(ScoresOnly(lineup, asked=()), max(2, round(contest.games * share)))
    began = time.perf_counter()
    with closing(ProcessExecutor(workers)) as executor:
        run.play(executor, lambda _: None)
    topics = run.study.report(run.tally)["topics"]
    return {
        "game": contest.game,
        "score": topics["bots"]["items"],
        "prestige": topics.get("bot_prestige", {}).get("items"),
        "crashes": list(run.tally.crashes),
        "seconds": round(time.perf_counter() - began),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="One bot's score against another.")
    parser.add_argument("games", nargs="*", help="default: all, which takes an hour on two cores")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument("--bot", default="", help="only the bots whose names begin so")
    parser.add_argument("--workers", type=int, default=usable_cores())
    args = parser.parse_args()
    for contest in CONTESTS:
        if contest.game in (args.games or [contest.game]) and contest.bot.startswith(args.bot):
            print(json.dumps(play(contest, args.share, args.workers)), flush=True)


if __name__ == "__main__":
    main()
