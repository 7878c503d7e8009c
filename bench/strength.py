"""One bot against another, through the lab, which rotates seats and decks.

scripts/run python bench/strength.py [GAME ...] [--bot expert] [--share 0.1] [--workers 2]

The expert and `search` get the same time for each pick. Its targets are 65% in Nordic Glory and
Jack, 55% in Valhalla, 40% against three in Midgard, and more Prestige in Helheim.
"""

import argparse
import json
import subprocess
import sys
from typing import Any, NamedTuple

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


def play(contest: Contest, share: float, flags: list[str]) -> dict[str, Any]:
    line = [sys.executable, "-m", "meadhall", "simulate", contest.game, "--json", *flags]
    bots = ",".join(([contest.bot, contest.rival] * contest.seats)[: contest.players])
    line += ["--bots", bots, "--players", str(contest.players), "--ask", "none"]
    line += ["--games", str(max(2, round(contest.games * share))), "--seed", str(SEED)]
    report = json.loads(subprocess.check_output(line))
    topics = report["topics"]
    found = {"game": contest.game, "score": topics["bots"]["items"]}
    return found | {"prestige": topics.get("bot_prestige", {}).get("items")} | report["timing"]


def main() -> None:
    parser = argparse.ArgumentParser(description="One bot's score against another.")
    parser.add_argument("games", nargs="*", help="default: all, which takes an hour on two cores")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument("--bot", default="", help="only the bots whose names begin so")
    parser.add_argument("--workers")
    args = parser.parse_args()
    flags = ["--workers", args.workers] if args.workers else []
    for contest in CONTESTS:
        if contest.game in (args.games or [contest.game]) and contest.bot.startswith(args.bot):
            print(json.dumps(play(contest, args.share, flags)), flush=True)


if __name__ == "__main__":
    main()
