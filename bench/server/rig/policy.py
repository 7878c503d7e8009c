"""How the load generator's people choose. It imports no Meadhall, so either build can run it."""

from collections.abc import Sequence
from random import Random


def choose(keys: Sequence[str], rng: Random) -> str:
    """Choose a key at random. A Helheim order is ended one time in three, or few would end."""
    return "ready" if "ready" in keys and rng.random() < 1 / 3 else rng.choice(keys)
