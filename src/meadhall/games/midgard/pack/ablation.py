"""Switches off each card that a player can hold: leaders, runes, destinies and private longships.

Enemies, journeys, merchant ships and stalls belong to nobody, so no score would show their worth.
"""

from typing import Any

from meadhall.games.midgard.rules.draws import DrawDestiny
from meadhall.kernel.game import Game
from meadhall.kernel.state import State
from meadhall.packs.ablation import Part


class _Destiny(Part):
    """A destiny is drawn by chance that has no seat, since all draw from one deck."""

    def taker(self, state: State) -> int:
        step = state.steps[-1]
        assert isinstance(step, DrawDestiny)
        return step.target


# For each kind of card: the verb by which a player takes it, and its blank in values and words.
_BLANKS: dict[str, tuple[str, dict[str, Any], str]] = {
    "leader": ("leader", {"amount": 0}, "A leader with no power."),
    "rune": ("buy", {"glory": 0, "effect": "gifts", "amount": 0}, "A rune with no use or Glory."),
    "destiny": ("draw", {"sole": 0, "shared": 0}, "A destiny that is worth no Glory."),
    "private longship": (
        "build",
        {"glory": 0, "capacity": 1},
        "A ship for one, with no Glory.",
    ),
}


def parts(game: Game[Any]) -> list[Part]:
    found, faces = [], game.reference()["cards"]
    for card, row in game.pack["cards"].items():
        if row["kind"] not in _BLANKS or row.get("players", 0) > game.players:
            continue
        verb, values, words = _BLANKS[row["kind"]]
        part = (_Destiny if row["kind"] == "destiny" else Part)(
            id=card,
            name=row["name"],
            kind=row["kind"],
            text=faces[card].get("text", ""),
            blank=words,
            edits={("cards", card): row | values},
            keys=[f"{verb}:{card}"],
        )
        found.append(part)
    return found
