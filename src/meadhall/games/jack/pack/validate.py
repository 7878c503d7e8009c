"""The checks across a pack's values: within each card, and of the pack's size."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from meadhall.games.jack.model.constants import (
    ATTACK_ROLES,
    CURSE,
    DEFENCE_ROLES,
    KINDS,
    POWERS,
    RANGES,
    SEAT_NAMES,
    WAYS,
)
from meadhall.games.jack.pack.schema import CardTable, Heading
from meadhall.kernel.errors import unknown

# The options grow as the square of the cards. The search for a legal attack doubles with each
# weapon, and the search for a saving set with each guard.
MAX_CARDS = 120
MAX_ARMS = 20
MAX_GUARDS = 16

SIDES = [name.lower() for name in SEAT_NAMES]
_DIRECTIONS = [*WAYS, "either"]
CHOICES: dict[str, Collection[str]] = {
    "kind": KINDS,
    "side": SIDES,
    "attack": ATTACK_ROLES,
    "attack_direction": _DIRECTIONS,
    "attack_range": RANGES,
    "defence": DEFENCE_ROLES,
    "defence_direction": _DIRECTIONS,
    "defence_range": RANGES,
    "power": POWERS,
}


@dataclass(frozen=True)
class Part:
    """The fields that one part of a card must have, and those that it may have."""

    needs: str = ""
    allows: str = ""


_ANY_CARD = Part(allows="name kind rank art power stand_in note")
_CHARACTER = Part("side attack_direction attack_range attack_actions", "attack_bonus defence_bonus")
_EQUIPMENT = Part(allows="attack defence haste_cost")
_ROLES = {
    "weapon": Part("attack_direction attack_range", "attack_actions attack_cost"),
    "boost": Part(allows="attack_cost"),
    "guard": Part("defence_direction", "defence_range defence_cost"),
}
# What moves a character must cost an action, or a turn might never end.
POWERS_OF = {
    "character": {
        "archer": Part(),
        "middle": Part(),
        "double": Part("power_actions"),
        "rout": Part("power_rank"),
    },
    "item": {
        "shield": Part("power_actions", "power_cost"),
        "move": Part("power_actions", "power_cost"),
        "resurrect": Part("power_turns", "power_actions power_cost"),
        "curse": Part(allows="power_actions power_cost power_gain"),
    },
    "spell": {
        "merge": Part(allows="power_cost"),
        "return": Part(),
        "banish": Part("power_rank"),
        "petrify": Part("power_rank power_actions", "power_cost"),
        "transform": Part("power_rank power_turns"),
        "raise": Part("power_rank power_cost", "power_gain"),
    },
}


def card_faults(card: CardTable) -> list[tuple[str, str]]:
    """List what is wrong with a card, each as a field's name and a message."""
    given = card.model_dump(exclude_defaults=True)
    faults = [
        (field, unknown(field.replace("_", " "), given[field], choices))
        for field, choices in CHOICES.items()
        if field in given and given[field] not in choices
    ]
    if not faults and card.power and card.power not in POWERS_OF[card.kind]:
        faults.append(("power", unknown(f"{card.kind} power", card.power, POWERS_OF[card.kind])))
    if faults:
        return faults
    parts = list(_parts(card))
    needed = [field for part in parts for field in part.needs.split()]
    known = needed + [field for part in parts for field in part.allows.split()]
    faults += [(field, "This card needs a value for it.") for field in needed if field not in given]
    faults += [(field, "Nothing on this card uses it.") for field in given if field not in known]
    if card.defence == "armour" and card.kind == "spell":
        faults.append(("defence", "Armour is never spent, so only an item can be armour."))
    is_used = bool(card.attack or card.defence)
    if card.power in ("merge", "return") and not (is_used or card.power_cost):
        faults.append(("power", "It acts as a card attacks or guards. This one does neither."))
    if _EQUIPMENT in parts and not (is_used or card.haste_cost or card.power):
        faults.append(("power", "This card does nothing. Give it an attack, a defence or a power."))
    return faults


def _parts(card: CardTable) -> Iterator[Part]:
    yield _ANY_CARD
    if card.power:
        yield POWERS_OF[card.kind][card.power]
    if card.kind == "character":
        yield _CHARACTER
    elif card.power not in POWERS[CURSE:]:
        yield _EQUIPMENT
        yield from (_ROLES[role] for role in (card.attack, card.defence) if role in _ROLES)


def validate(count: int, tables: dict[str, CardTable], heading: Heading) -> list[str]:
    """List the limits that the pack as a whole breaks. `count` includes its faulty cards."""
    problems, dealt = [], 2 * heading.numbers.hand.value
    if not dealt <= count <= MAX_CARDS:
        problems.append(f"The pack has {count} cards. It needs from {dealt} to {MAX_CARDS}.")
    if (arms := sum(bool(table.attack) for table in tables.values())) > MAX_ARMS:
        problems.append(f"The pack has {arms} weapons and boosts. The most is {MAX_ARMS}.")
    if (guards := sum(table.defence == "guard" for table in tables.values())) > MAX_GUARDS:
        problems.append(f"The pack has {guards} guards. The most is {MAX_GUARDS}.")
    return problems
