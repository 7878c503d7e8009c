"""The game's enumerations and fixed numbers.

Each list holds the names, in keys, packs and views, of the integer constants below it.
"""

from typing import Final

NONE: Final = -1

SEAT_NAMES: Final = ("Wolf", "Bear", "Raven", "Boar")

# What a player holds. Warriors come first, and with Food they are the cargo that a crew is made of.
GOODS: Final = ("sword", "spear", "axe", "food", "wood", "coin", "favor", "glory", "blame")
SWORD: Final = 0
SPEAR: Final = 1
AXE: Final = 2
FOOD: Final = 3
WOOD: Final = 4
COIN: Final = 5
FAVOR: Final = 6
GLORY: Final = 7
BLAME: Final = 8
WARRIORS: Final = 3
CARGO: Final = 4
ALL_GOODS: Final = 9

# An amount of each good, or of each kind of cargo.
Goods = tuple[int, ...]
NOTHING: Final[Goods] = (0,) * ALL_GOODS
NO_CREW: Final[Goods] = (0, 0, 0, 0)

# Sets of cargo, with a bit for each kind.
ANY_WARRIOR: Final = 0b0111
ONLY_FOOD: Final = 0b1000
ANY_CARGO: Final = 0b1111

# A post is a place where an enemy stands and a crew is sent.
POSTS: Final = ("troll", "draugr-left", "draugr-right", "shore-1", "shore-2", "shore-3", "shore-4")
TROLL_POST: Final = 0
FIRST_SHORE: Final = 3
SHORES: Final = 4
ALL_POSTS: Final = 7

# An enemy's kind is also its deck, but for a Kraken, which is a Journey.
DECKS: Final = ("troll", "draugr", "monster", "journey", "rune", "destiny", "merchant")
TROLLS: Final = 0
DRAUGR: Final = 1
MONSTERS: Final = 2
JOURNEYS: Final = 3
RUNES: Final = 4
DESTINIES: Final = 5
MERCHANTS: Final = 6

COLOURS: Final = ("red", "yellow", "blue")

# What a Destiny asks for the most of: three colours, three kinds of enemy, and then holdings.
MEASURES: Final = (
    *COLOURS,
    *("trolls", "draugr", "monsters"),
    *("warriors", "food", "wood", "coins", "favor", "runes"),
)
MOST_TROLLS: Final = 3
MOST_WARRIORS: Final = 6
MOST_FOOD: Final = 7
MOST_RUNES: Final = 11

PHASES: Final = ("setup", "preparation", "placement", "assignment", "resolution", "clean-up", "end")
SETUP: Final = 0
PREPARATION: Final = 1
PLACEMENT: Final = 2
ASSIGNMENT: Final = 3
RESOLUTION: Final = 4
CLEAN_UP: Final = 5
END: Final = 6

POWERS: Final = ("pious", "destined", "seaworthy", "swordmaiden", "berserker")
PIOUS: Final = 0
DESTINED: Final = 1
SEAWORTHY: Final = 2
SWORDMAIDEN: Final = 3
BERSERKER: Final = 4

EFFECTS: Final = (
    *("gifts", "wealth", "knowledge", "success"),
    *("true vision", "journey", "potential", "reaction", "healing", "glory"),
)
GIFTS: Final = 0
WEALTH: Final = 1
KNOWLEDGE: Final = 2
SUCCESS: Final = 3
TRUE_VISION: Final = 4
NEW_JOURNEY: Final = 5
POTENTIAL: Final = 6
REACTION: Final = 7
HEALING: Final = 8
MORE_GLORY: Final = 9

# When a Rune can be played.
FREE: Final = 0
AT_THE_SAGE: Final = 1
ON_A_JOURNEY: Final = 2
WHILE_REROLLING: Final = 3
AFTER_REROLLS: Final = 4
ON_A_WIN: Final = 5
MOMENTS: Final = (
    *(FREE, FREE, FREE, FREE),
    *(AT_THE_SAGE, ON_A_JOURNEY, WHILE_REROLLING, AFTER_REROLLS, AFTER_REROLLS, ON_A_WIN),
)

# What a location does. All that share a kind differ only in their data.
LOCATION_KINDS: Final = (
    *("crafter", "longhouse", "runesmith", "trader", "sage", "market", "merchant", "huts"),
    *("shipwright", "public ship", "own ship", "fight", "hunt", "begging"),
)
CRAFTER: Final = 0
LONGHOUSE: Final = 1
RUNESMITH: Final = 2
TRADER: Final = 3
SAGE: Final = 4
MARKET: Final = 5
MERCHANT: Final = 6
HUTS: Final = 7
SHIPWRIGHT: Final = 8
PUBLIC_SHIP: Final = 9
OWN_SHIP: Final = 10
FIGHT: Final = 11
HUNT: Final = 12
BEGGING: Final = 13


def warriors_in(goods: Goods) -> int:
    return goods[SWORD] + goods[SPEAR] + goods[AXE]


def only(good: int, amount: int) -> Goods:
    """Return goods that hold `amount` of one good and none of the others."""
    return tuple([amount if each == good else 0 for each in range(ALL_GOODS)])


def changed(amounts: Goods, index: int, by: int) -> Goods:
    """Return the amounts with `by` added at one index."""
    return amounts[:index] + (amounts[index] + by,) + amounts[index + 1 :]
