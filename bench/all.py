"""Runs every benchmark but the server's, one after another. That takes hours.

scripts/run --group bench python bench/all.py [--share 0.05]
"""

import argparse
import subprocess
import sys
from pathlib import Path

FIXED = ["speed", "builds", "thinking", "packs", "printing", "steps", "batch", "ismcts", "planted"]
SCALED = ["lab", "strength", "learning"]


def main() -> None:
    parser = argparse.ArgumentParser(description="Every benchmark but the server's.")
    parser.add_argument("--share", default="1", help="of the long ones' usual number of games")
    share, failed = parser.parse_args().share, []
    for name in FIXED + SCALED:
        print(f"\n{name}", flush=True)
        line = [sys.executable, str(Path(__file__).with_name(f"{name}.py"))]
        if subprocess.call(line + ["--share", share] * (name in SCALED)):
            failed.append(name)
    sys.exit(f"These failed, or missed a target: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
