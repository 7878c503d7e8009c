"""The game's fixed terms. Each is a small integer: its place in the list of names."""

from typing import Final

NONE: Final = -1

ACTIONS_PER_DRAW: Final = 1

SEAT_NAMES: Final = ("Jack", "Graidon")
JACK: Final = 0
GRAIDON: Final = 1

KINDS: Final = ("character", "item", "spell")
CHARACTER: Final = 0
SPELL: Final = 2

WAYS: Final = ("left", "right")
LEFT: Final = 0
RIGHT: Final = 1

# What an item or spell does in an attack, and in defence.
ATTACK_ROLES: Final = ("weapon", "boost")
WEAPON: Final = 0
BOOST: Final = 1
DEFENCE_ROLES: Final = ("guard", "armour")
GUARD: Final = 0
ARMOUR: Final = 1

POWERS: Final = (
    *("archer", "middle", "double", "rout"),
    *("shield", "move", "resurrect", "merge", "return"),
    *("curse", "banish", "petrify", "transform", "raise"),
)
ARCHER: Final = 0
MIDDLE: Final = 1
DOUBLE: Final = 2
ROUT: Final = 3
SHIELD: Final = 4
MOVE: Final = 5
RESURRECT: Final = 6
MERGE: Final = 7
RETURN: Final = 8
# A card with one of the powers from here on takes effect as it is played, and equips nobody.
CURSE: Final = 9
BANISH: Final = 10
PETRIFY: Final = 11
TRANSFORM: Final = 12
RAISE: Final = 13

FARTHEST: Final = 3
RANGES: Final = {"short": (1,), "medium": (1, 2), "long": (2, 3), "any": (1, 2, 3)}


def toward(offset: int) -> int:
    """An offset's bit in a reach, which is a set of offsets along the line. Left is negative."""
    return 1 << (offset + FARTHEST) if -FARTHEST <= offset <= FARTHEST else 0


def offsets(reach: int) -> list[int]:
    """The offsets in a reach, from left to right."""
    return [offset for offset in range(-FARTHEST, FARTHEST + 1) if reach & toward(offset)]


ALL_LEFT: Final = toward(-1) | toward(-2) | toward(-3)
ALL_RIGHT: Final = toward(1) | toward(2) | toward(3)
