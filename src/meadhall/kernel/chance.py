"""Chance requests. A state asks for a random outcome, and never calls a generator itself."""

from random import Random
from typing import Final, final

from meadhall.kernel.errors import IllegalMove


@final
class Chance:
    """A request for one of `faces`, all equally likely. A face may be listed several times."""

    def __init__(
        self, purpose: str, seat: int | None, faces: tuple[int, ...], keys: tuple[str, ...]
    ) -> None:
        self.purpose: Final = purpose
        self.seat: Final = seat
        self.faces: Final = faces
        self.keys: Final = keys

    def outcomes(self) -> list[tuple[int, float]]:
        """Each possible outcome once, in rising order, with its probability."""
        faces = self.faces
        return [(face, faces.count(face) / len(faces)) for face in sorted(set(faces))]

    def sample(self, rng: Random) -> int:
        return self.faces[below(len(self.faces), rng)]

    def key(self, outcome: int) -> str:
        """The stable name of an outcome, such as `roll:4`."""
        self.check(outcome)
        return self.keys[outcome]

    def outcome(self, key: str) -> int:
        """The outcome that `key` names."""
        for face in self.faces:
            if self.keys[face] == key:
                return face
        raise self._impossible(key)

    def check(self, outcome: int) -> None:
        for face in self.faces:
            if face == outcome:
                return
        raise self._impossible(outcome)

    def _impossible(self, outcome: object) -> IllegalMove:
        return IllegalMove(f"{outcome} is not a possible outcome of the {self.purpose}.")


def below(limit: int, rng: Random) -> int:
    """Draw a whole number from 0 to `limit` - 1.

    It uses `random()`, the only method whose sequence is the same in every version of Python.
    """
    return int(rng.random() * limit)


def die(purpose: str, seat: int | None, sides: int) -> Chance:
    """The roll of a plain die. Its outcome is the number that it shows."""
    return marked_die(purpose, seat, list(range(1, sides + 1)))


def marked_die(purpose: str, seat: int | None, faces: list[int]) -> Chance:
    """The roll of a die with these numbers on its sides."""
    keys = tuple([f"roll:{face}" for face in range(max(faces) + 1)])
    return Chance(purpose, seat, tuple(faces), keys)
