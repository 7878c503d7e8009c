"""The labels of the values that answer an action's slots."""

from typing import Final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.text import labels
from meadhall.kernel.actions import Slot
from meadhall.kernel.phrases import capital

_TERMS_LABELS: Final = [
    *("A trade", "A non-aggression pact", "An alliance", "Passage through your land"),
    *("A tribute that you pay", "Passage through their land", "A tribute that they pay"),
]
_ROUTE_LABELS: Final = ["By land", "By sea", "By the Timber route"]
_STANCE_LABELS: Final = [
    "Hold: never retreat",
    "Cautious: retreat when outnumbered",
    "Probe: retreat after one volley",
]


def value_label(state: HelheimState, slot: Slot, value: int) -> str:
    """Return the label of a slot's value."""
    domain = slot.domain
    if domain == keys.PLACE:
        name = state.map.names[value]
        return capital(name)
    if domain == keys.NATION:
        return "Nobody" if value == state.keys.nobody else state.map.nations[value].name
    if domain == keys.UNIT:
        cost = labels.goods(state.config.units[value].cost)
        return f"{labels.UNIT_NAMES[value]} (worth {cost})"
    if domain == keys.GOOD:
        return "Nothing more" if value == keys.NO_MORE else constants.GOODS[value].capitalize()
    if domain == keys.STANCE:
        return _STANCE_LABELS[value % 3] + (
            "; no boarding" if value >= constants.NO_BOARDING else ""
        )
    if domain == keys.TERMS:
        return _TERMS_LABELS[value]
    if domain == keys.ROUTE:
        return _ROUTE_LABELS[value]
    if domain == keys.SECRET:
        return constants.PLOT[value].replace("_", " ").capitalize()
    return constants.AGENDAS[value].capitalize() if domain == keys.AGENDA else str(value)
