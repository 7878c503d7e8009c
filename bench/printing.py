"""How long printing takes, from the command's start to its end, and how long a preview takes.

Pictures are exported once for 100 cards and once for 1,000, a tenth of them with artwork. The
target is at most ten times the time, in much the same memory.

scripts/run python bench/printing.py [--runs 5]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit

from PIL import Image

import meadhall
from meadhall.workshop.printing.jobs import PrintSource, card_set_of
from meadhall.workshop.printing.preview import preview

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


def larger_pack(data: Path, pack: Path, count: int) -> None:
    """Copy a pack, and add so many cards, each with a text of its own."""
    shutil.copytree(data, pack)
    text = "Add **1** [attack] to your total. It is told in *saga {0}*, which few remember."
    card = (
        f'[new-{{0}}]\nkind = "ritual"\nname = "Saga {{0}}"\ntext = "{text}"\ntable_only = true\n'
    )
    (pack / "new.toml").write_text("".join(map(card.format, range(count))))
    illustrate(pack, [f"new-{number}" for number in range(0, count, 10)])


def exporting(data: Path, pack: Path, form: str) -> dict[str, float]:
    """Export the cards that a pack has gained."""
    line = [sys.executable, "-m", "meadhall", "cards", "print", GAME, f"{pack}-{form}", "--json"]
    line += ["--format", form, "--pack", str(pack), "--changed-since", str(data)]
    began = time.perf_counter()
    with subprocess.Popen(line, stdout=subprocess.PIPE) as process:
        report = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return {
        "cards": report["cards"],
        "seconds": round(time.perf_counter() - began, 1),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        # A Mac counts bytes, and Linux kilobytes.
        "peak_mb": round(usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)),
    }


def scaling(data: Path, folder: Path) -> dict[str, object]:
    packs = {count: folder / f"pack-{count}" for count in (100, 1_000)}
    for count, pack in packs.items():
        larger_pack(data, pack, count)
    report: dict[str, object] = {}
    for form in ("png", "tts"):
        few, many = (exporting(data, pack, form) for pack in packs.values())
        ratios = {name: round(many[name] / few[name], 1) for name in few}
        report[form] = {"100": few, "1000": many, "ratios": ratios}
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description="Print both built-in decks, and export pictures.")
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    game = meadhall.load(GAME)
    cards = list(game.reference()["cards"])
    designed = PrintSource(game).designed(card_set_of(game), cards)
    previews = [timeit(lambda c=c: preview(designed, c), number=1) for c in cards[::10]]
    with TemporaryDirectory() as folder:
        file, pack = Path(folder, "cards.pdf"), Path(folder, "pack")
        shutil.copytree(game.home / "data", pack)
        illustrate(pack, cards)
        report = {
            "two_decks": printing(runs, file),
            "with_backs_bleed_and_mat": printing(runs, file, "--backs", "--bleed", "--playmat"),
            "with_artwork": printing(runs, file, "--pack", str(pack)),
            "preview_median_ms": round(median(previews) * 1000, 1),
        } | scaling(game.home / "data", Path(folder))
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
