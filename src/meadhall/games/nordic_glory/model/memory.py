"""What cards remember: counters, marks, and the last known values of pieces that have left."""

from typing import Final, final

# The names of the rules' own counters. A pack's names count up from 0.
IS_TOKEN: Final = -1  # A piece, or a copied ritual, that no real card stands behind.
PRINTED_CARD: Final = -2  # One more than the number of the card that has become a copy.
MARKED: Final = -3  # A row for each serial that the entity has marked.
RITUALS_PLAYED: Final = -4
TURN_RITUALS: Final = -5
TURN_ELEMENTS: Final = -6
_FIRST_USE: Final = -10
_ROUTINES: Final = 10_000


def uses_of(script: int, routine: int) -> int:
    """The name of the counter that tracks the uses of one ability."""
    return _FIRST_USE - script * _ROUTINES - routine


@final
class Counters:
    """An immutable map from an entity and a name to a number, as sorted rows of those three.

    An entity is a piece's serial, the source of a ritual, or a `jarl_entity`.
    """

    def __init__(self, rows: tuple[tuple[int, int, int], ...]) -> None:
        self.rows: Final = rows

    def get(self, entity: int, name: int) -> int:
        for row in self.rows:
            if row[0] == entity and row[1] == name:
                return row[2]
        return 0

    def values(self, entity: int, name: int) -> list[int]:
        return [row[2] for row in self.rows if row[0] == entity and row[1] == name]

    def with_value(self, entity: int, name: int, value: int) -> "Counters":
        return self.with_values(entity, name, [value] if value else [])

    def with_values(self, entity: int, name: int, values: list[int]) -> "Counters":
        rows = [row for row in self.rows if row[0] != entity or row[1] != name]
        return Counters(tuple(sorted(rows + [(entity, name, value) for value in values])))

    def plus_one(self, entity: int, name: int) -> "Counters":
        return self.with_value(entity, name, self.get(entity, name) + 1)

    def for_next_turn(self, entities: list[int]) -> "Counters":
        """The counters of the Jarls and of these entities, without the counts of a turn's plays."""
        rows = [row for row in self.rows if row[1] not in (TURN_RITUALS, TURN_ELEMENTS)]
        return Counters(tuple([row for row in rows if row[0] < 0 or row[0] in entities]))


NO_COUNTERS: Final = Counters(())


@final
class Departed:
    """A piece as it was when it left the battlefield this turn (R58)."""

    def __init__(
        self,
        serial: int,
        card: int,
        owner: int,
        spot: int,
        is_destroyed: bool,
        numbers: tuple[int, ...],
    ) -> None:
        """`numbers` are its attack, base attack, Defense left and damage."""
        self.serial: Final = serial
        self.card: Final = card
        self.owner: Final = owner
        self.spot: Final = spot
        self.is_destroyed: Final = is_destroyed
        self.numbers: Final = numbers

    def defense_left(self) -> int:
        return self.numbers[2]
