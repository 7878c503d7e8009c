"""Common random numbers, so that several options are simulated with the same luck."""

from random import Random
from typing import Final, final

from meadhall.kernel.chance import Chance

# One stream for each clock, seat and purpose, so that an extra roll shifts no other outcome.
Stream = tuple[int, int, str]


@final
class CommonRandomNumbers:
    """Streams of random numbers that can be rewound and read again."""

    def __init__(self, rng: Random) -> None:
        self._rng: Final = rng
        self._streams: Final[dict[Stream, list[float]]] = {}
        self._used: Final[dict[Stream, int]] = {}

    def rewind(self) -> None:
        self._used.clear()

    def outcome(self, chance: Chance, clock: int) -> int:
        stream = (clock, -1 if chance.seat is None else chance.seat, chance.purpose)
        draws, used = self._streams.setdefault(stream, []), self._used.get(stream, 0)
        self._used[stream] = used + 1
        if used == len(draws):
            draws.append(self._rng.random())
        return chance.faces[int(draws[used] * len(chance.faces))]
