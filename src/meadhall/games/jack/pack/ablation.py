"""Switches off each character, item and spell."""

from collections.abc import Mapping
from statistics import median_low, mode
from typing import Any

from meadhall.games.jack.pack.validate import SIDES
from meadhall.kernel.game import Game
from meadhall.packs.ablation import Part

_ATTACK = ("attack_direction", "attack_range", "attack_actions")
# A card must do something. No hand can pay this.
_UNUSABLE = {"haste_cost": 20}


def parts(game: Game[Any]) -> list[Part]:
    rows, faces = game.pack["cards"], game.reference()["cards"]
    characters = [row for row in rows.values() if row["kind"] == "character"]
    found = []
    for card, row in rows.items():
        blank = {name: row[name] for name in ("name", "kind", "rank", "side") if name in row}
        if is_character := row["kind"] == "character":
            blank |= _ordinary(characters)
            words = f"A character of rank {blank['rank']}, with the commonest attack and no more."
        else:
            blank |= _UNUSABLE
            words = "A card with no use."
        if any(blank.get(name) != row[name] for name in row.keys() - {"art", "stand_in", "note"}):
            part = Part(
                id=card,
                name=f"{row['name']} ({row['rank']})",
                kind=row["kind"],
                text=faces[card]["text"],
                blank=words,
                edits={("cards", card): blank},
                seat=SIDES.index(row["side"]) if is_character else None,
                keys=[f"draw:{card}"],
            )
            found.append(part)
    return found


def _ordinary(characters: list[Mapping[str, Any]]) -> dict[str, Any]:
    """The characters' median rank, and their commonest attack."""
    attack = {name: mode([row[name] for row in characters]) for name in _ATTACK}
    return attack | {"rank": median_low([row["rank"] for row in characters])}
