"""Random play and cloning, beside OpenSpiel's C++ games and Catanatron.

    scripts/run --group bench python bench/speed.py [GAME ...] [--rounds 7] [--seconds 1] [--json]

Both engines are driven from Python through their public loops, on one core. The rounds are
interleaved and each ratio is the median of the rounds' own ratios, so a noisy spell hits both
sides alike. A decision is one pick by a player: chance costs time, but is not counted.
"""

import argparse
import json
import math
import platform
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import pyspiel
from catanatron.game import TURNS_LIMIT
from catanatron.game import Game as Catan
from catanatron.models.player import Color, RandomPlayer

import meadhall

POSITIONS = 32
LIVE_CLONES = 2000


@dataclass(frozen=True)
class Pairing:
    ours: str
    players: int
    peer: str
    least_decision_ratio: float
    most_clone_ratio: float
    most_clone_bytes: float = math.inf


PAIRINGS = [
    Pairing("nordic-glory", 2, "gin_rummy", 4, most_clone_ratio=1 / 8, most_clone_bytes=20_000),
    Pairing("valhalla", 2, "maedn", 1.25, most_clone_ratio=1),
    Pairing("jack", 2, "gin_rummy", 4, most_clone_ratio=1 / 8),
    Pairing("midgard", 4, "catanatron", 8, most_clone_ratio=1 / 8),
    Pairing("helheim", 7, "catanatron", 2, most_clone_ratio=1),
]

# Plays one random game, and yields the live state before each decision.
Playout = Callable[[Random], Iterator[Any]]


def our_playout(name: str, players: int) -> Playout:
    game = meadhall.load(name, players=players)

    def playout(rng: Random) -> Iterator[Any]:
        state = game.new()
        while not state.over:
            if state.chance is not None:
                state.resolve(state.chance.sample(rng))
            else:
                yield state
                seat = state.waiting[0]
                state.apply(seat, rng.choice(state.options(seat)))

    return playout


def open_spiel_playout(name: str) -> Playout:
    game = pyspiel.load_game(name)

    def playout(rng: Random) -> Iterator[Any]:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(pyspiel.sample_action(state.chance_outcomes(), rng.random())[0])
            else:
                yield state
                state.apply_action(rng.choice(state.legal_actions()))

    return playout


def catanatron_playout(rng: Random) -> Iterator[Any]:
    """Four players. It rolls its own dice, and each roll counts as one of its decisions."""
    game = Catan([RandomPlayer(colour) for colour in Color], seed=rng.randrange(1, 2**31))
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        yield game
        game.execute(rng.choice(game.state.playable_actions), validate_action=False)


def cloner(state: Any) -> Callable[[Any], Any]:
    clone: Callable[[Any], Any] = Catan.copy if isinstance(state, Catan) else type(state).clone
    return clone


def play_rates(playout: Playout, rng: Random, seconds: float) -> tuple[float, float]:
    """Decisions a second and games a second."""
    decisions = games = 0
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        for _ in playout(rng):
            decisions += 1
        games += 1
    return decisions / elapsed, games / elapsed


def positions(playout: Playout) -> list[Any]:
    """One position from anywhere in each of several games."""
    rng = Random(0)
    return [rng.choice([cloner(s)(s) for s in playout(rng)]) for _ in range(POSITIONS)]


def clone_microseconds(states: list[Any], seconds: float) -> float:
    clone, clones = cloner(states[0]), 0
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        for state in states:
            clone(state)
        clones += len(states)
    return elapsed / clones * 1e6


def bytes_each(make: Callable[[Any], Any], states: list[Any]) -> float:
    tracemalloc.start()
    alive = [make(states[index % len(states)]) for index in range(LIVE_CLONES)]
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(alive)


def measure(pairing: Pairing, rounds: int, seconds: float) -> dict[str, Any]:
    is_catan = pairing.peer == "catanatron"
    theirs = catanatron_playout if is_catan else open_spiel_playout(pairing.peer)
    playouts = [our_playout(pairing.ours, pairing.players), theirs]
    samples, rng = [positions(playout) for playout in playouts], Random(1)
    rows: dict[str, list[list[float]]] = {"decisions_per_s": [], "games_per_s": [], "clone_us": []}
    for _ in range(rounds):
        rates = [play_rates(playout, rng, seconds) for playout in playouts]
        rows["decisions_per_s"].append([decisions for decisions, _ in rates])
        rows["games_per_s"].append([games for _, games in rates])
        rows["clone_us"].append([clone_microseconds(states, seconds / 4) for states in samples])
    report: dict[str, Any] = {"game": pairing.ours, "peer": pairing.peer}
    for name, pairs in rows.items():
        ours, peer = (statistics.median(side) for side in zip(*pairs, strict=True))
        ratio = statistics.median(one / other for one, other in pairs)
        report[name] = {"ours": round(ours, 2), "peer": round(peer, 2), "ratio": round(ratio, 3)}
    game = samples[0][0].game
    # A fresh clone shares what never changes. A decoded state shares nothing, so it is the most
    # that a clone can grow to as it is played on.
    report["clone_bytes"] = round(bytes_each(lambda state: state.clone(), samples[0]))
    report["unshared_bytes"] = round(bytes_each(lambda s: game.decode(game.encode(s)), samples[0]))
    report["targets_met"] = (
        report["decisions_per_s"]["ratio"] >= pairing.least_decision_ratio
        and report["clone_us"]["ratio"] <= pairing.most_clone_ratio
        and report["unshared_bytes"] < pairing.most_clone_bytes
    )
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description="Random play and cloning, beside other engines.")
    parser.add_argument("games", nargs="*", help="default: all")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1, help="of play, for each side's round")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    chosen = [pairing for pairing in PAIRINGS if pairing.ours in args.games or not args.games]
    if len(chosen) < len(set(args.games)):
        parser.error(f"the games are: {', '.join(pairing.ours for pairing in PAIRINGS)}")
    reports = [measure(pairing, args.rounds, args.seconds) for pairing in chosen]
    setting = {"python": platform.python_version(), "compiled": meadhall.COMPILED}
    if args.json:
        print(json.dumps(setting | {"pairings": reports}, indent=2))
    else:
        for report in [setting, *reports]:
            print("\n".join(f"{name:>16}  {value}" for name, value in report.items()))
    sys.exit(0 if all(report["targets_met"] for report in reports) else 1)


if __name__ == "__main__":
    main()
