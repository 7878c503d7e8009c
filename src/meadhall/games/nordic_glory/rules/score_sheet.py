"""One side's score sheet: the ten items, each with the lines that explain it."""

from typing import Final

from meadhall.games.nordic_glory.model import events
from meadhall.games.nordic_glory.model.spots import slot_key
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import scoring

# Each item's name, and the pack's numbers that it rests on.
ITEMS: Final[list[tuple[str, str]]] = [
    ("Base attack", ""),
    ("Enhancements", "enhancement_attack"),
    ("Attack gems", "attack_gem_"),
    ("Sub-elements", "sub_elements_"),
    ("Base elements", "base_element_"),
    ("Defense gems", "defense_gem_"),
    ("Jarl", ""),
    ("Rituals", ""),
    ("Courage", ""),
    ("Dice", ""),
]


def score_sheet(state: GloryState, seat: int) -> events.Sheet:
    trace: list[scoring.TraceLine] = []
    values = scoring.score(state, seat, trace)
    items: list[events.Item] = [
        {
            "number": item + 1,
            "name": name,
            "value": values[item],
            "compared": item != scoring.DEFENSE_GEMS,
            "stand_in": _is_stand_in(state, numbers),
            "lines": [_line(note) for note in trace if note.item == item],
        }
        for item, (name, numbers) in enumerate(ITEMS)
    ]
    return {"total": scoring.compared(values), "items": items}


def _is_stand_in(state: GloryState, prefix: str) -> bool:
    return prefix != "" and any(name.startswith(prefix) for name in state.config.numbers.stand_ins)


def _line(note: scoring.TraceLine) -> events.ItemLine:
    return {"text": note.text, "value": note.value, "slots": [slot_key(s) for s in note.spots]}
