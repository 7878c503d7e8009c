"""Every option of the game, and its stable key."""

from typing import Final

from meadhall.games.nordic_glory.rules.cards import Card
from meadhall.games.nordic_glory.rules.spots import SLOT_KEYS, SLOTS, seat_of, slot_of, spot_at
from meadhall.games.nordic_glory.rules.words import ELEMENTS, NONE
from meadhall.kernel.duel import opponent
from meadhall.kernel.keys import Family, Vocabulary

_WORDS: Final = Vocabulary()
_PAIRS: Final = [f"{one}-{other}" for one in SLOT_KEYS for other in SLOT_KEYS]
_COLUMNS: Final = ["c1", "c2", "c3"]
_EITHER_SIDE: Final = [f"{side}-{slot}" for side in ("own", "enemy") for slot in SLOT_KEYS]

DONE: Final = _WORDS.word("done")
DRAW_FROM: Final = _WORDS.family("draw", ["shield", "ritual"])
SWAP: Final = _WORDS.family("swap", _PAIRS)
FLY: Final = _WORDS.family("raven", _PAIRS)
GRANTED: Final = _WORDS.family("granted", _PAIRS)
FILL: Final = _WORDS.family("fill", ["left", "right"])
USE_RUNE: Final = _WORDS.family("rune", SLOT_KEYS)
AIM_RUNE: Final = _WORDS.family("rune", _PAIRS)
REROLL_BATTLE: Final = _WORDS.word("reroll:battle")
REROLL: Final = _WORDS.family("reroll", [str(face) for face in range(1, 7)])
TARGET: Final = _WORDS.family("target", SLOT_KEYS)
PROTECT: Final = _WORDS.family("protect", SLOT_KEYS)
UPKEEP: Final = _WORDS.family("upkeep", SLOT_KEYS)
PICK: Final = _WORDS.family("pick", _EITHER_SIDE)
COLUMN: Final = _WORDS.family("column", _COLUMNS)
PREDICT: Final = _WORDS.family("predict", ["higher", "lower"])
BURN: Final = _WORDS.family("burn", list(ELEMENTS))
WAY: Final = _WORDS.family("way", ["1", "2", "3", "4"])

# Options that name a card come last, five to a card, because packs differ in size.
_FIRST_CARD: Final = len(_WORDS.keys)
_USES: Final = 5
PLAY: Final = 0
TAKE: Final = 1
PLACE: Final = 2  # Plus the column.


def all_keys(cards: list[Card]) -> list[str]:
    keys = list(_WORDS.keys)
    for card in cards:
        keys += [f"play:{card.id}", f"card:{card.id}"]
        keys += [f"place:{card.id}:{column}" for column in _COLUMNS]
    return keys


def card_option(card: int, use: int) -> int:
    return _FIRST_CARD + card * _USES + use


def card_in(option: int) -> int:
    return (option - _FIRST_CARD) // _USES


def use_in(option: int) -> int:
    """PLAY, TAKE or PLACE plus a column; NONE for an option that names no card."""
    return NONE if option < _FIRST_CARD else (option - _FIRST_CARD) % _USES


def pair_option(family: Family, one: int, other: int) -> int:
    return family.at(slot_of(one) * SLOTS + slot_of(other))


def pair_in(family: Family, option: int, seat: int) -> tuple[int, int]:
    index = family.index(option)
    return spot_at(seat, index // SLOTS), spot_at(seat, index % SLOTS)


def pick_option(spot: int, seat: int) -> int:
    return PICK.at(slot_of(spot) + (0 if seat_of(spot) == seat else SLOTS))


def pick_in(option: int, seat: int) -> int:
    index = PICK.index(option)
    return spot_at(seat, index) if index < SLOTS else spot_at(opponent(seat), index - SLOTS)


def pick_name(spot: int, seat: int) -> str:
    return _EITHER_SIDE[PICK.index(pick_option(spot, seat))]
