"""The action space: every option's number and stable key, and conversions to and from spots."""

from typing import Final

from meadhall.games.nordic_glory.model.config import Card, Glossary
from meadhall.games.nordic_glory.model.constants import ELEMENTS, MOST_ADDED, NONE, RUNES
from meadhall.games.nordic_glory.model.spots import SLOT_KEYS, SLOTS, seat_of, slot_of, spot_at
from meadhall.kernel.actions import ActionRange, ActionSpace
from meadhall.kernel.duel import opponent

_FIXED: Final = ActionSpace()
_COLUMNS: Final = ["c1", "c2", "c3"]


def _add_slots(verb: str) -> ActionRange:
    return _FIXED.add_all(verb, {"slot": SLOT_KEYS})


def _add_pairs(verb: str) -> ActionRange:
    return _FIXED.add_all(verb, {"from": SLOT_KEYS, "to": SLOT_KEYS}, "-")


DONE: Final = _FIXED.add("done")
DRAW_FROM: Final = _FIXED.add_all("draw", {"deck": ["shield", "ritual"]})
SWAP: Final = _add_pairs("swap")
RAVEN_MOVE: Final = _add_pairs("raven")
GRANTED: Final = _add_pairs("granted")
FILL: Final = _FIXED.add_all("fill", {"side": ["left", "right"]})
USE_RUNE: Final = _add_slots("rune")
AIM_RUNE: Final = _add_pairs("rune")
REROLL_BATTLE: Final = _FIXED.add("reroll-battle", key="reroll:battle")
REROLL: Final = _FIXED.add_all("reroll", {"face": range(1, 7)})
TARGET: Final = _add_slots("target")
PROTECT: Final = _add_slots("protect")
UPKEEP: Final = _add_slots("upkeep")
PICK: Final = _FIXED.add_all("pick", {"side": ["own", "enemy"], "slot": SLOT_KEYS}, "-")
COLUMN: Final = _FIXED.add_all("column", {"column": _COLUMNS})
PREDICT: Final = _FIXED.add_all("predict", {"guess": ["higher", "lower"]})
BURN: Final = _FIXED.add_all("burn", {"element": ELEMENTS})
WAY: Final = _FIXED.add_all("way", {"number": range(1, 5)})
ACCEPT: Final = _FIXED.add("accept")
DIE: Final = _FIXED.add_all("die", {"face": range(1, 7)})
ABILITY: Final = _FIXED.add_all("ability", {"number": range(1, 31)})

# These have room for the names that a pack may add, and their keys depend on it.
BURN_ADDED: Final = ActionRange(len(_FIXED.keys), MOST_ADDED)
NAME_ELEMENT: Final = ActionRange(BURN_ADDED.at(MOST_ADDED), len(ELEMENTS) + MOST_ADDED)
NAME_RUNE: Final = ActionRange(NAME_ELEMENT.at(NAME_ELEMENT.size), len(RUNES) + MOST_ADDED)

# Options that name a card come last, five to a card, because packs differ in size.
_FIRST_CARD: Final = NAME_RUNE.at(NAME_RUNE.size)
_USES: Final = 5
PLAY: Final = 0
TAKE: Final = 1
PLACE: Final = 2  # Plus the column.


def action_space(cards: list[Card], glossary: Glossary) -> ActionSpace:
    """The fixed options, followed by those of each card."""
    space = _FIXED.copy()
    elements = _padded(glossary.elements, NAME_ELEMENT)
    space.add_all("burn", {"element": elements[len(ELEMENTS) :]})
    space.add_all("name-element", {"element": elements})
    space.add_all("name-rune", {"rune": _padded(glossary.runes, NAME_RUNE)})
    for card in cards:
        space.add("play", {"card": card.id})
        space.add("card", {"card": card.id})
        for column in _COLUMNS:
            space.add("place", {"card": card.id, "column": column})
    return space


def _padded(names: list[str], options: ActionRange) -> list[str]:
    """The names, and then a number for each option that this pack does not use."""
    return names + [str(number + 1) for number in range(len(names), options.size)]


def burn_option(element: int) -> int:
    return BURN.at(element) if element < BURN.size else BURN_ADDED.at(element - BURN.size)


def burned_element(option: int) -> int:
    """The element that an option burns, or NONE."""
    if BURN_ADDED.has(option):
        return BURN.size + BURN_ADDED.index(option)
    return BURN.index(option) if BURN.has(option) else NONE


def card_option(card: int, use: int) -> int:
    """The option that uses a card in one way: PLAY, TAKE, or PLACE plus a column."""
    return _FIRST_CARD + card * _USES + use


def card_in(option: int) -> int:
    """The card that an option names."""
    return (option - _FIRST_CARD) // _USES


def use_in(option: int) -> int:
    """How an option uses its card: PLAY, TAKE or PLACE plus a column. NONE if it names none."""
    return NONE if option < _FIRST_CARD else (option - _FIRST_CARD) % _USES


def pair_option(pairs: ActionRange, one: int, other: int) -> int:
    """The option of a range that names these two spots."""
    return pairs.at(slot_of(one) * SLOTS + slot_of(other))


def pair_in(pairs: ActionRange, option: int, seat: int) -> tuple[int, int]:
    """The two spots, on the seat's side, that an option names."""
    index = pairs.index(option)
    return spot_at(seat, index // SLOTS), spot_at(seat, index % SLOTS)


def pick_option(spot: int, seat: int) -> int:
    """The option with which a seat picks a spot on either side."""
    return PICK.at(slot_of(spot) + (0 if seat_of(spot) == seat else SLOTS))


def pick_in(option: int, seat: int) -> int:
    """The spot that a seat picks with an option."""
    index = PICK.index(option)
    return spot_at(seat, index) if index < SLOTS else spot_at(opponent(seat), index - SLOTS)


def pick_name(spot: int, seat: int) -> str:
    """A spot's name from one seat's point of view, such as `enemy-r1c2`."""
    side = "own" if seat_of(spot) == seat else "enemy"
    return f"{side}-{SLOT_KEYS[slot_of(spot)]}"
