"""How long printing takes, from the command's start to its end, and how long a preview takes.

scripts/run python bench/printing.py [--runs 5]
"""

import argparse
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

from PIL import Image

import meadhall
from meadhall.workshop.printing.preview import card_marks

GAME = "nordic-glory"


def printing(runs: int, file: Path, *flags: str) -> dict[str, float]:
    line = [sys.executable, "-m", "meadhall", "cards", "print", GAME, str(file), *flags]
    line += ["--deck", "thegn", "--deck", "drang", "--force", "--json"]
    seconds = []
    for _ in range(runs):
        began = time.perf_counter()
        report = json.loads(subprocess.run(line, capture_output=True, check=True).stdout)
        seconds.append(round(time.perf_counter() - began, 2))
    size = {"cards": report["cards"], "pages": report["pages"], "bytes": file.stat().st_size}
    return size | {"median_seconds": median(seconds), "worst_seconds": max(seconds)}


def illustrate(pack: Path, cards: list[str]) -> None:
    """Each card gets a picture of its own, as grainy as a photograph."""
    (pack / "art").mkdir()
    for card in cards:
        grain = Image.merge("RGB", [Image.effect_noise((300, 225), 40) for _ in range(3)])
        grain.resize((1200, 900)).save(pack / "art" / f"{card}.jpg")


def main() -> None:
    parser = argparse.ArgumentParser(description="Print both built-in decks.")
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    game = meadhall.load(GAME)
    cards = list(game.reference()["cards"])
    previews = [min(repeat(lambda c=c: card_marks(game, c, False), number=1)) for c in cards]
    with TemporaryDirectory() as folder:
        file, pack = Path(folder, "cards.pdf"), Path(folder, "pack")
        shutil.copytree(game.home / "data", pack)
        illustrate(pack, cards)
        report = {
            "two_decks": printing(runs, file),
            "with_backs_bleed_and_mat": printing(runs, file, "--backs", "--bleed", "--playmat"),
            "with_artwork": printing(runs, file, "--pack", str(pack)),
            "preview_median_ms": round(median(previews) * 1000, 1),
        }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
