"""The learned models: their calibration, what training on new cards adds, and how easy Easy is.

scripts/run --group bench python bench/learning.py [calibration] [new_cards] [easy] [--share 0.1]

`bench/strength.py` has the expert's strength, and `bench/lab.py` the quick bot's speed.
"""

import argparse
import copy
import json
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import tomli_w

import meadhall
from meadhall.bots.learned.bots import best_guide
from meadhall.kernel.observer import Observer
from meadhall.lab.run.seating import Lineup

Json = dict[str, Any]

# Nothing has been tuned or trained on this seed.
SEED = 2323
BINS = 10
MOST_GAP = 0.04
# For each game: its players, and how many games are played.
GAMES = {
    "nordic-glory": (2, 1500),
    "jack": (2, 1500),
    "valhalla": (2, 1500),
    "midgard": (4, 800),
    "helheim": (7, 400),
}
IDEAS = Path(__file__).parents[1] / "tests/games/nordic_glory/cards/ideas/cards.toml"
# Thirty rituals, among those that were written to try the card language. No model has seen them.
NEW_CARDS = [
    *(13, 16, 18, 20, 25, 26, 27, 31, 32, 35, 37, 41, 42, 43, 47),
    *(53, 56, 58, 62, 63, 64, 66, 67, 69, 70, 74, 76, 77, 83, 91),
]


class StatedChances(Observer[Any]):
    """Notes each seat's chance whenever a turn or round begins, as an analysis does."""

    def __init__(self, game: meadhall.Game[Any]) -> None:
        super().__init__(game)
        self.guides, self.clock = (best_guide(game), game.guide), 0
        self.rows: list[tuple[int, float, float]] = []

    def before_pick(self, state: meadhall.State, seat: int, option: int) -> None:
        self.before_chance(state, option)

    def before_chance(self, state: meadhall.State, outcome: int) -> None:
        before, self.clock = self.clock, self.game.guide.clock(state)
        if self.clock != before:
            for seat in range(self.game.seats):
                learned, by_rule = (guide.chance(state, seat) for guide in self.guides)
                self.rows.append((seat, learned, by_rule))


def mean_gap(sums: np.ndarray) -> float:
    """The mean over the filled bins, each counted once, of the gap between chance and outcome."""
    count, stated, outcome = sums.sum(axis=0).T
    return float(np.mean(np.abs(stated - outcome)[count > 0] / count[count > 0]))


def gaps(lineup: Lineup, count: int) -> Json:
    """The mean gaps in so many games. The interval is from a bootstrap over games."""
    sums, rng = np.zeros((2, count, BINS, 3)), np.random.default_rng(SEED)
    for number in range(count):
        observer = StatedChances(lineup.seating(number)[0])
        result = np.array(lineup.play_observed(number, observer)[0].result)
        seats, *stated = np.array(observer.rows).T
        for kind, chances in enumerate(stated):
            rows = np.stack([np.ones_like(chances), chances, result[seats.astype(int)]], 1)
            np.add.at(sums[kind, number], np.minimum(chances * BINS, BINS - 1).astype(int), rows)
    resampled = [mean_gap(sums[0, rng.integers(count, size=count)]) for _ in range(500)]
    return {
        "games": count,
        "gap": round(mean_gap(sums[0]), 4),
        "interval": np.quantile(resampled, [0.025, 0.975]).round(4).tolist(),
        "gap_of_the_rule_of_thumb": round(mean_gap(sums[1]), 4),
        "met": mean_gap(sums[0]) < MOST_GAP,
    }


def calibration(share: float, games: list[str]) -> Json:
    """In games of `quick` against itself, and in games of `heuristic`, which plays differently."""
    return {
        f"{name}, {bot}": gaps(
            Lineup.of(meadhall.load(name, players=GAMES[name][0]), [bot], SEED),
            max(10, round(GAMES[name][1] * share)),
        )
        for name in games
        for bot in ("quick", "heuristic")
    }


def write_new_pack(folder: Path) -> None:
    """Write our pack, with fifteen rituals of each of its two usual decks replaced by new ones."""
    pack = copy.deepcopy(meadhall.load("nordic-glory").pack)
    ideas, names = tomllib.loads(IDEAS.read_text("utf-8")), [f"idea-{n}" for n in NEW_CARDS]
    pack["cards"] |= {name: ideas[name] for name in names}
    for first, deck in enumerate(pack["pack"]["default_decks"]):
        rituals = pack["decks"][deck]["rituals"]
        single = [card for card, copies in rituals.items() if copies == 1]
        for old, new in zip(single[::-2], names[first::2], strict=False):
            rituals[new] = rituals.pop(old)
        assert set(names[first::2]) <= set(rituals)
    for name, tables in pack.items():
        (folder / f"{name}.toml").write_text(tomli_w.dumps(tables), "utf-8")


def scores(game: str, bots: str, games: float, *flags: str) -> Json:
    line = [sys.executable, "-m", "meadhall", "simulate", game, "--bots", bots, "--ask", "none"]
    line += ["--games", str(max(2, round(games))), "--seed", str(SEED), "--json", *flags]
    return dict(json.loads(subprocess.check_output(line))["topics"]["bots"]["items"])


def new_cards(share: float, games: list[str]) -> Json:
    """Ten minutes of training on a pack with thirty new cards, against the shipped model."""
    with TemporaryDirectory() as folder:
        pack, model = Path(folder, "pack"), Path(folder, "model.json")
        pack.mkdir()
        write_new_pack(pack)
        flags = ["--pack", str(pack), "--decks", "thegn,drang"]
        line = [sys.executable, "-m", "meadhall", "train", "nordic-glory", "--out", str(model)]
        subprocess.check_call([*line, "--minutes", str(10 * share), *flags], stdout=sys.stderr)
        pairings = {"trained": f"quick@{model},quick"} if model.exists() else {}
        pairings["shipped"] = "quick,heuristic"
        return {
            f"{name} against {bots.split(',')[1]}": scores("nordic-glory", bots, 1000, *flags)[
                bots.split(",")[0]
            ]
            for name, bots in pairings.items()
        }


def easy(share: float, games: list[str]) -> Json:
    """The score of `random` against Easy. A beginner who has read the rules does better."""
    duels = [name for name in games if GAMES[name][0] == 2]
    return {name: scores(name, "random,novice", 400 * share)["random"] for name in duels}


def main() -> None:
    parts = {part.__name__: part for part in (calibration, new_cards, easy)}
    parser = argparse.ArgumentParser(description="The learned models.")
    parser.add_argument("parts", nargs="*", help=f"default: {', '.join(parts)}")
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=GAMES)
    parser.add_argument("--share", type=float, default=1, help="of the usual games and minutes")
    args = parser.parse_args()
    for name in args.parts or parts:
        print(json.dumps({name: parts[name](args.share, args.games)}), flush=True)


if __name__ == "__main__":
    main()
