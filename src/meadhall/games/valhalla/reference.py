"""The pack as a player reads it: the die, and what each special space does."""

from typing import Any

from meadhall.games.valhalla.pack import Pack
from meadhall.games.valhalla.rules.track import GATE, ROW
from meadhall.games.valhalla.rules.words import GEBO, RUNES, SHIPS

Json = dict[str, Any]


def reference(pack: Pack) -> Json:
    spaces = pack.spaces
    shipyard = f"A damaged ship waits here for Gebo ({GEBO}). Any other sails on as usual."
    shoal = (
        f"A ship that lands here is damaged, and goes to the shipyard on {spaces.shipyard}."
        " If the enemy is there, it goes back to the start."
    )
    harbour = "No enemy can land on ships here, and any number of one fleet may share it."
    gate = "A ship that gets here is in Valhalla. The fleet must have left the first row."
    return {
        "name": pack.heading.name,
        "stand_in": pack.die.stand_in or spaces.stand_in,
        "ships": SHIPS,
        "row": ROW,
        "runes": list(RUNES),
        "die": pack.die.model_dump(),
        "spaces_stand_in": spaces.stand_in,
        "spaces": [
            _space(spaces.shipyard, "shipyard", "§6.2", shipyard),
            _space(spaces.shoal, "shoal", "§6.2", shoal),
            *(_space(space, "harbour", "§6.1", harbour) for space in spaces.harbours),
            _space(GATE, "gate", "§5.4", gate),
        ],
    }


def _space(space: int, kind: str, rule: str, text: str) -> Json:
    return {"space": space, "kind": kind, "rule": rule, "text": text}
