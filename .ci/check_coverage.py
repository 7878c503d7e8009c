"""Prints the branch coverage of each package, and fails if one is below its floor."""

import sys
from collections import Counter
from pathlib import Path

from coverage import Coverage

SOURCE = Path(__file__).resolve().parent.parent / "src" / "meadhall"
# The least share of its branches that the tests must take in a package, by its folder's name.
FLOORS = {"rules": 0.97, "cards": 0.97, "kernel": 0.9, "match": 0.9, "packs": 0.9}


def package_of(file: str) -> Path:
    """A layer, such as `kernel`. A game's rules and its bot are counted apart from its rest."""
    folders = Path(file).relative_to(SOURCE).parent.parts
    return Path(*folders[: 3 if folders[:1] == ("games",) else 1])


def main() -> None:
    coverage = Coverage()
    coverage.load()
    branches, taken = Counter[Path](), Counter[Path]()
    for file in map(str, SOURCE.rglob("*.py")):
        if Path(file).is_relative_to(SOURCE / "adapters"):  # Their tests are not in this run.
            continue
        for exits, exits_taken in coverage.branch_stats(file).values():
            branches[package_of(file)] += exits
            taken[package_of(file)] += exits_taken
    shares = {package: taken[package] / count for package, count in sorted(branches.items())}
    for package, share in shares.items():
        print(f"{package!s:32} {share:6.1%} of {branches[package]:5,} branches")
    low = [str(package) for package, share in shares.items() if share < FLOORS.get(package.name, 0)]
    if low:
        sys.exit(f"Too few branches are tested in {', '.join(low)}.")
    if gone := FLOORS.keys() - {package.name for package in shares}:
        sys.exit(f"There is a floor for {', '.join(gone)}, but no such package.")


if __name__ == "__main__":
    main()
