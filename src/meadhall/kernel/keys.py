"""Options are small integers inside the engine and stable text keys outside it."""

from typing import Final, final


@final
class Family:
    """A run of options that share a verb, such as the nine `target:` options."""

    def __init__(self, first: int, size: int) -> None:
        self.first: Final = first
        self.size: Final = size

    def has(self, option: int) -> bool:
        return self.first <= option < self.first + self.size

    def at(self, index: int) -> int:
        return self.first + index

    def index(self, option: int) -> int:
        return option - self.first

    def every(self) -> list[int]:
        return list(range(self.first, self.first + self.size))


@final
class Vocabulary:
    """Numbers a game's keys in the order that they are declared."""

    def __init__(self) -> None:
        self.keys: Final[list[str]] = []

    def word(self, key: str) -> int:
        self.keys.append(key)
        return len(self.keys) - 1

    def family(self, verb: str, names: list[str]) -> Family:
        family = Family(len(self.keys), len(names))
        self.keys.extend([f"{verb}:{name}" for name in names])
        return family
