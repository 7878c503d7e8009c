"""The search bot against the heuristic, through the lab, which rotates seats and decks.

scripts/run python bench/strength.py [GAME ...] [--share 0.1] [--workers 2]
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


# Valhalla has hundreds of picks a game, and would take hours at 0.2 seconds each.
CONTESTS = [
    Contest("nordic-glory", 2, "search:0.2s", 200),
    Contest("jack", 2, "search:0.2s", 200),
    Contest("valhalla", 2, "search:0.02s", 400),
    Contest("midgard", 4, "search:0.2s", 100),
    Contest("helheim", 7, "search:0.2s", 35),
    # More thought against less.
    Contest("nordic-glory", 2, "search:0.01s", 200),
    Contest("jack", 2, "search:0.01s", 200),
    Contest("valhalla", 2, "search:0.001s", 400),
]


def play(contest: Contest, share: float, flags: list[str]) -> dict[str, Any]:
    line = [sys.executable, "-m", "meadhall", "simulate", contest.game, "--json", *flags]
    line += ["--bots", f"{contest.bot},heuristic", "--players", str(contest.players)]
    line += ["--games", str(max(2, round(contest.games * share))), "--seed", str(SEED)]
    report = json.loads(subprocess.check_output(line))
    topics = report["topics"]
    found = {"game": contest.game, "score": {contest.bot: topics["bots"]["items"][contest.bot]}}
    return found | {"prestige": topics.get("bot_prestige", {}).get("items")} | report["timing"]


def main() -> None:
    parser = argparse.ArgumentParser(description="The search bot's score against the heuristic.")
    parser.add_argument("games", nargs="*", help="default: all, which takes an hour on two cores")
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument("--workers")
    args = parser.parse_args()
    flags = ["--workers", args.workers] if args.workers else []
    for contest in CONTESTS:
        if contest.game in args.games or not args.games:
            print(json.dumps(play(contest, args.share, flags)), flush=True)


if __name__ == "__main__":
    main()
