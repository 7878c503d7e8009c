"""Checks or renews the golden games. It needs no pytest, so any Python can run it cheaply."""

import argparse
import sys

from tests.golden.catalog import PLAYTHROUGHS


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.golden", description=__doc__)
    parser.add_argument("action", choices=["check", "renew"])
    parser.add_argument("game", nargs="?", choices=sorted({each.game for each in PLAYTHROUGHS}))
    arguments = parser.parse_args()
    chosen = [each for each in PLAYTHROUGHS if arguments.game in (None, each.game)]
    if arguments.action == "renew":
        changed = [each.name for each in chosen if each.renew()]
        print(f"Changed: {', '.join(changed) or 'none'}.")
    elif differences := [diff for each in chosen if (diff := each.difference())]:
        sys.exit("\n\n".join(differences))
    else:
        print(f"{len(chosen)} golden games agree on Python {sys.version.split()[0]}.")


if __name__ == "__main__":
    main()
