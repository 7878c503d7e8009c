"""Random play in the compiled build and in the pure one, in interleaved rounds.

scripts/run --group bench python bench/builds.py [--rounds 3]
"""

import argparse
import json
import os
import subprocess
import sys
from random import Random
from statistics import median

from speed import PAIRINGS, our_playout, play_rates

import meadhall


def rates(is_pure: bool) -> list[float]:
    environment = os.environ | {"MEADHALL_PURE": str(int(is_pure))}
    output = json.loads(
        subprocess.check_output([sys.executable, __file__, "--one"], env=environment)
    )
    assert output["compiled"] != is_pure, "this needs the compiled build"
    return list(output["rates"])


def main() -> None:
    parser = argparse.ArgumentParser(description="How many times faster the compiled build is.")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--one", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.one:
        own = [play_rates(our_playout(p.ours, p.players), Random(1), 1)[0] for p in PAIRINGS]
        print(json.dumps({"compiled": meadhall.COMPILED, "rates": own}))
        return
    rounds = [(rates(False), rates(True)) for _ in range(args.rounds)]
    for index, pairing in enumerate(PAIRINGS):
        ratio = median(compiled[index] / pure[index] for compiled, pure in rounds)
        print(json.dumps({"game": pairing.ours, "compiled_over_pure": round(ratio, 1)}))


if __name__ == "__main__":
    main()
