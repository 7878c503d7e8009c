"""The game's enumerations and fixed numbers.

Each list holds the names, in keys, packs and views, of the integer constants below it.
"""

from typing import Final

NONE: Final = -1

GOODS: Final = ["food", "iron", "stone", "timber", "luxury", "gold"]
FOOD: Final = 0
IRON: Final = 1
STONE: Final = 2
TIMBER: Final = 3
LUXURY: Final = 4
GOLD: Final = 5
ALL_GOODS: Final = 6

# An amount of each good.
Goods = tuple[int, ...]
NOTHING: Final[Goods] = (0, 0, 0, 0, 0, 0)

UNITS: Final = ["infantry", "cavalry", "siege", "galley", "carrack", "warship"]
INFANTRY: Final = 0
CAVALRY: Final = 1
SIEGE: Final = 2
GALLEY: Final = 3
CARRACK: Final = 4
WARSHIP: Final = 5
ARMY_KINDS: Final = 3
ALL_UNITS: Final = 6

WALLS: Final = ["open", "fort", "citadel"]
FORT: Final = 1
CITADEL: Final = 2

AGREEMENTS: Final = ["trade", "nap", "alliance", "passage", "tribute"]
TRADE: Final = 0
NAP: Final = 1
ALLIANCE: Final = 2
PASSAGE: Final = 3
TRIBUTE: Final = 4

# An agreement as one of its parties names it. In the first five, that party is the giver.
TERMS: Final = [
    *("trade", "nap", "alliance", "grant-passage", "pay-tribute"),
    *("ask-passage", "demand-tribute"),
]
ASK_PASSAGE: Final = 5
DEMAND_TRIBUTE: Final = 6

ROUTES: Final = ["land", "sea", "timber"]
BY_LAND: Final = 0
BY_SEA: Final = 1
BY_TIMBER: Final = 2

STANCES: Final = ["hold", "cautious", "probe"]
HOLD: Final = 0
CAUTIOUS: Final = 1
PROBE: Final = 2
# Added to a stance at sea.
NO_BOARDING: Final = 3

CARDS: Final = ["muster", "ledger", "survey", "host", "court", "sails", "design", "omen"]
MUSTER: Final = 0
LEDGER: Final = 1
SURVEY: Final = 2
HOST: Final = 3
COURT: Final = 4
SAILS: Final = 5
DESIGN: Final = 6
OMEN: Final = 7

AGENDAS: Final = ["continent", "seas", "crowns"]
CONTINENT: Final = 0
SEAS: Final = 1
CROWNS: Final = 2

# The plot is Ĉiaro's secrets: its agenda, and the three numbers of its clock.
PLOT: Final = ["agenda", "war_round", "last_round", "target"]
AGENDA: Final = 0
WAR_ROUND: Final = 1
LAST_ROUND: Final = 2
TARGET: Final = 3

STAGES: Final = ["courting", "war", "surge"]
COURTING: Final = 0
WAR: Final = 1
SURGE: Final = 2

PHASES: Final = [
    *("setup", "intel", "diplomacy", "convoys", "supply"),
    *("mobilization", "combat", "stability"),
]
SETUP: Final = 0
INTEL: Final = 1
DIPLOMACY: Final = 2
CONVOYS: Final = 3
SUPPLY: Final = 4
MOBILIZATION: Final = 5
COMBAT: Final = 6
STABILITY: Final = 7

# Why a line is in a power's ledger.
CAUSES: Final = [
    *("trade", "defence", "sinking", "brokered"),
    *("defeat", "hunger", "broken brokerage", "breach"),
]
TRADED: Final = 0
DEFENDED: Final = 1
SANK: Final = 2
BROKERED: Final = 3
DEFEATED: Final = 4
HUNGERED: Final = 5
LIABLE: Final = 6
BREACHED: Final = 7

MOST_STABILITY: Final = 10
LUXURY_PER_GOLD: Final = 2
GOLD_PER_RESOURCE: Final = 1
POINTS_PER_UNIT: Final = 1

# In Stability.
ACT_OF_WAR_LOSS: Final = 1
HUNGER_LOSS: Final = 1
BROKER_LOSS: Final = 1
BROKERED_GAIN: Final = 1
DELIVERY_GAIN: Final = 1

# A party to an agreement is a seat, or this plus the number of a neutral nation.
NEUTRAL: Final = 16


def only(good: int, amount: int) -> Goods:
    """Return goods that hold `amount` of one good and none of the others."""
    return tuple([amount if each == good else 0 for each in range(ALL_GOODS)])
