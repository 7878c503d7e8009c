"""The game's fixed names, and the numbers that stand for them."""

from typing import Final

SEAT_NAMES: Final = ("Red", "Blue")
NONE: Final = -1

ELEMENTS: Final[tuple[str, ...]] = (
    *("blood", "death", "earth", "flame", "heart", "leaf", "moss", "night"),
    *("sand", "sea", "sky", "snow", "spirit", "stone", "wheat", "wood"),
)

# The first eight are in the order of the rune die's faces.
RUNES: Final[tuple[str, ...]] = (
    *("courage", "energy", "grace", "healing", "love"),
    *("peace", "protection", "strength", "luck"),
)
COURAGE: Final = 0
ENERGY: Final = 1
GRACE: Final = 2
HEALING: Final = 3
LOVE: Final = 4
PEACE: Final = 5
PROTECTION: Final = 6
STRENGTH: Final = 7
LUCK: Final = 8

# The first three are in the order of the rows in which they work.
ENHANCEMENTS: Final[tuple[str, ...]] = ("daggers", "sword", "arrows", "raven", "ice")
RAVEN: Final = 3
ICE: Final = 4

PHASES: Final[tuple[str, ...]] = ("draw", "movement", "rituals", "runes", "battle", "resolution")
DRAW: Final = 0
MOVEMENT: Final = 1
RITUALS: Final = 2
RUNE_PHASE: Final = 3
BATTLE: Final = 4
RESOLUTION: Final = 5
# Moments at which a card can act, besides the opening of a phase.
FIRST_ROLL: Final = 6
END_OF_TURN: Final = 7
LAST_ROLL: Final = 8

KINDS: Final[tuple[str, ...]] = ("shield", "ritual", "troll", "element", "jarl", "token")
SHIELD: Final = 0
RITUAL: Final = 1
TROLL: Final = 2
ELEMENT: Final = 3
JARL: Final = 4
TOKEN: Final = 5

# A card's back shows which deck it belongs to (R49).
SHIELD_DECK: Final = 0
RITUAL_DECK: Final = 1
DECK_NAMES: Final[tuple[str, ...]] = ("Shield Deck", "Ritual Deck")

# Places that a card can come from or go to. DISCARD is Valhalla for a shield.
HAND: Final = 0
LOOKING: Final = 1
DISCARD: Final = 2
TOP: Final = 3
BOTTOM: Final = 4
BATTLEFIELD: Final = 5
IN_DECK: Final = 6
ON_JARL: Final = 7
FACE_DOWN: Final = 8

# How far a move reaches.
SWAP_ADJACENT: Final = 0
ONE_STEP: Final = 1
ANYWHERE: Final = 2


# How many elements, and how many runes, a pack may add to the rulebook's.
MOST_ADDED: Final = 8
