"""Whether the lab finds a Jarl ability, a shield, a ritual and a pair of cards that are planted.

scripts/run python bench/planted.py [jarl] [shield] [ritual] [pair] [--bot heuristic] [--seed 0]

Each is a run of the whole command on two workers, with its default number of games. `ablate` must
name the planted part as the cause of the lead, within two minutes of two cores. `deck search` must
rank the planted pair first and confirm it, and its best deck must be legal and hold both cards.
"""

import argparse
import copy
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomli_w

import meadhall
from meadhall.lab.pack_numbers import with_number
from meadhall.packs.decks import with_decks

Json = dict[str, Any]

GLORY = meadhall.load("nordic-glory")
MOST_SECONDS = 240
# For each plant: the number that is raised, its value, and the part that should be found.
NUMBERS = {
    "jarl": ("liza-bladewind.1.bonus", 3, "0/liza-bladewind/1"),
    "shield": ("cliff-guard.attack", 20, "1/cliff-guard"),
    "ritual": ("hail-of-stones.harm", 15, "1/hail-of-stones"),
}
# Two shields of different decks and elements. Neither is any better alone.
PAIR = {
    "ring-giver": {"standing": "if own shield where tagged twin: raise own total by 20"},
    "oar-puller": {"tags": ["twin"]},
}


def run(command: str, pack: Json, folder: Path, flags: list[str]) -> tuple[Json, float]:
    """A command's report on this pack, and the processor time of all its processes."""
    (folder / "pack").mkdir()
    for name, tables in pack.items():
        (folder / "pack" / f"{name}.toml").write_text(tomli_w.dumps(tables), "utf-8")
    line = [sys.executable, "-m", "meadhall", *command.split(), "--pack", str(folder / "pack")]
    before = os.times()
    report = subprocess.check_output([*line, "--workers", "2", "--json", *flags])
    seconds = sum(os.times()[2:4]) - sum(before[2:4])
    return json.loads(report), seconds


def ablate(plant: str, folder: Path, bot: str, flags: list[str]) -> Json:
    number, value, wanted = NUMBERS[plant]
    pack = with_number(GLORY, number, value).pack
    report, seconds = run("ablate nordic-glory", pack, folder, ["--bots", bot, *flags])
    place, part = next(each for each in enumerate(report["parts"], 1) if each[1]["id"] == wanted)
    return {
        "found": report["cause"] == wanted and seconds <= MOST_SECONDS,
        "place": f"{place} of {len(report['parts'])}",
        "fresh_effect": part["fresh_effect"],
        "games": report["games_played"],
        "processor_seconds": round(seconds),
        "findings": report["findings"],
    }


def search(folder: Path, bot: str, flags: list[str]) -> Json:
    pack = copy.deepcopy(GLORY.pack)
    pack["pack"]["names"]["tags"].append("twin")
    for card, fields in PAIR.items():
        pack["cards"][card] |= fields
    flags = ["--bot", bot, "--out", str(folder / "decks"), *flags]
    report, seconds = run("deck search", pack, folder, flags)
    with_decks(GLORY.load(pack, None, {}), [str(folder / "decks" / "found-1.txt")])
    pair, copies = report["pairs"][0], [report["decks"][0]["cards"].get(card, 0) for card in PAIR]
    is_first = {card["id"] for card in pair["cards"]} == PAIR.keys()
    return {
        "found": is_first and pair["confirmed"] and all(copies),
        "copies_in_best_deck": copies,
        "games": report["games"],
        "processor_seconds": round(seconds),
        "findings": report["findings"],
    }


def main() -> None:
    plants = [*NUMBERS, "pair"]
    parser = argparse.ArgumentParser(description="Whether the lab finds what is planted.")
    parser.add_argument("plants", nargs="*", help=f"default: {', '.join(plants)}")
    parser.add_argument("--bot", default="heuristic")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--games", help="in place of each command's default")
    parser.add_argument("--pages", type=Path, help="a folder for the reports")
    args, missed = parser.parse_args(), []
    for plant in args.plants or plants:
        flags = ["--seed", args.seed, *(["--games", args.games] if args.games else [])]
        flags += ["--force", "--report", str(args.pages / f"{plant}.html")] if args.pages else []
        with TemporaryDirectory() as name:
            settings = Path(name), args.bot, flags
            result = search(*settings) if plant == "pair" else ablate(plant, *settings)
        print(json.dumps({plant: result}, indent=2), flush=True)
        missed += [] if result["found"] else [plant]
    sys.exit(f"Not found: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
