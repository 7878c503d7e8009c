"""The most tables that one server carries at a move a second, and what stops it there.

    scripts/run --group bench python bench/server/capacity.py --release CHECKOUT PYTHON [--postgres]

The tables are those of load.py, and a number of them passes as it does there. The search adds half
as many again until a number fails, and then halves the gap until it is within `--precision`. It
keeps one server running, and prints each step. `fails_at` is the lowest number that failed.

Targets: with people, 10 times the release's. With decks, within 20% of that. With bots, 5 times
the release's.
"""

import argparse

from rig.load_test import LoadTest, bottleneck, load_test
from rig.report import Json, arguments, main, show_progress
from rig.servers import PRESENT, builds

GROWTH = 1.5
# A table is kept from step to step for up to this many moves, which saves connecting another.
MOVES_WANTED = 80
# Where the search begins, as a share of `--start`.
START_SHARES = {"people": 1, "decks": 1, "bots": 0.4}


async def search(test: LoadTest, label: str, count: int, settings: argparse.Namespace) -> Json:
    passed: Json = {"tables": 0}
    failed: Json | None = None
    while True:
        figures = await test.measure(count, settings.seconds)
        show_progress(label, figures)
        passed, failed = (figures, failed) if figures["kept_up"] else (passed, figures)
        low = passed["tables"]
        if failed is None and count < settings.most:
            count = min(settings.most, max(count + 1, round(count * GROWTH)))
        elif failed and failed["tables"] - low > max(1, settings.precision * low):
            count = (low + failed["tables"]) // 2 if low else int(count / GROWTH)
        else:
            break
    found = {"capacity": low, "at_capacity": passed}
    if failed:
        found |= {"fails_at": failed["tables"], "why": bottleneck(failed), "at_failure": failed}
    return found | await test.finish()


def judge(found: dict[str, dict[str, Json]]) -> Json:
    """Compare the capacities with each target that this run has the figures for."""
    ratios, targets = {}, {"people": 10, "bots": 5, "decks": 0.8}
    for kind, by_build in found.items():
        base = (
            found.get("people", {}).get("present") if kind == "decks" else by_build.get("release")
        )
        if base and base["capacity"]:
            ratios[kind] = by_build["present"]["capacity"] / base["capacity"]
    is_sound = all(by_build["present"]["sound"] for by_build in found.values())
    return {
        "ratios": {kind: round(ratio, 2) for kind, ratio in ratios.items()},
        "not_judged": sorted(found.keys() - ratios.keys()),
        "met": is_sound and all(ratio >= targets[kind] for kind, ratio in ratios.items()),
    }


async def measure(settings: argparse.Namespace) -> Json:
    found: dict[str, dict[str, Json]] = {kind: {} for kind in settings.kinds}
    for kind in settings.kinds:
        for build in builds(settings):
            start = settings.start if build is PRESENT else settings.release_start
            start *= START_SHARES[kind]
            if kind == "decks" and build.name in found.get("people", {}):
                start = found["people"][build.name]["capacity"] * 0.85
            running = load_test(build, settings.postgres, kind, moves_wanted=MOVES_WANTED)
            async with running as test:
                label, count = f"{build.name}, {kind}:", max(1, round(start))
                found[kind][build.name] = await search(test, label, count, settings)
    return found | judge(found)


if __name__ == "__main__":
    parser = arguments(
        __doc__,
        start=(500, "the first number of tables tried, and 40% of it with bots"),
        release_start=(50, "the same for the release"),
        most=(3000, "the largest number tried"),
        precision=(0.15, "the gap at which the search stops, as a share of the capacity"),
        seconds=(10, "how long each number is measured"),
    )
    parser.add_argument("--kinds", nargs="+", choices=START_SHARES, default=list(START_SHARES))
    main(parser, measure)
