"""The pack as a player reads it: the die, and what each special space does."""

from meadhall.games.valhalla.model.constants import RUNES, SHIPS
from meadhall.games.valhalla.model.track import GATE
from meadhall.games.valhalla.pack.load import Pack
from meadhall.games.valhalla.views import types

# For each kind of space: its section of the rules, a caption, and a full description.
_SPACES = {
    "shipyard": (
        "§6.2",
        "A damaged ship waits here for Gebo (4).",
        "A ship from the shoal lies here, damaged, until you throw Gebo (4) and move it on. Any"
        " other ship leaves as usual. One fleet's ships may stack here.",
    ),
    "shoal": (
        "§6.2",
        "Land here and go back to {shipyard}, damaged.",
        "A ship that lands here is damaged, and goes to the shipyard on {shipyard}. If the enemy is"
        " there, it goes all the way back to the first empty space.",
    ),
    "harbour": (
        "§6.1",
        "Safe from swaps. Ships may stack.",
        "No enemy can land on a ship here, and any number of one fleet's ships may share it.",
    ),
    "gate": (
        "§5.4",
        "Bring all six ships through to win.",
        "A ship that gets this far is in Valhalla, and another takes what is left of the throw."
        " The gate opens to a fleet once all of it has left the first row.",
    ),
}


def build_reference(pack: Pack) -> types.Reference:
    spaces = pack.spaces
    return {
        "name": pack.heading.name,
        "stand_in": pack.die.stand_in or spaces.stand_in,
        "ships": SHIPS,
        "runes": list(RUNES),
        "die": {"faces": list(pack.die.faces), "stand_in": pack.die.stand_in},
        "spaces_stand_in": spaces.stand_in,
        "spaces": [
            _space(spaces.shipyard, "shipyard", spaces.shipyard),
            _space(spaces.shoal, "shoal", spaces.shipyard),
            *(_space(space, "harbour", spaces.shipyard) for space in spaces.harbours),
            _space(GATE, "gate", spaces.shipyard),
        ],
    }


def _space(space: int, kind: str, shipyard: int) -> types.SpecialSpace:
    rule, brief, text = (words.format(shipyard=shipyard) for words in _SPACES[kind])
    return {"space": space, "kind": kind, "rule": rule, "brief": brief, "text": text}
