"""How long a pack of 500 cards takes to load, and one of 5,000, in each form.

scripts/run python bench/packs.py
"""

import json
from itertools import cycle, islice
from statistics import median
from timeit import timeit

import meadhall
from meadhall.packs.loader import PackSource, open_files
from meadhall.workshop.export import ExportFormat, export_pack

GAME = meadhall.load("nordic-glory")


def files_of(count: int, form: ExportFormat) -> dict[str, bytes]:
    own = GAME.pack["cards"]
    models = cycle([card for card in own.values() if card["kind"] in ("shield", "ritual")])
    more = {
        f"card-{number}": card | {"name": f"Card {number}"}
        for number, card in enumerate(islice(models, count - len(own)))
    }
    return export_pack(PackSource(type(GAME), GAME.pack | {"cards": own | more}), form)


def seconds(files: dict[str, bytes]) -> float:
    return timeit(lambda: open_files(files, [type(GAME)]).load(), number=1)


def main() -> None:
    forms: list[ExportFormat] = ["xlsx", "csv", "toml"]
    for form in forms:
        usual, large = files_of(500, form), files_of(5000, form)
        rounds = [(seconds(usual), seconds(large)) for _ in range(3)]
        times = [round(median(side), 2) for side in zip(*rounds, strict=True)]
        ratio = round(median(ten / one for one, ten in rounds), 1)
        print(json.dumps({"form": form, "seconds": times, "ratio": ratio}), flush=True)


if __name__ == "__main__":
    main()
