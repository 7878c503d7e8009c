"""The blanks of each correction, for the Game Master's desk."""

from collections.abc import Iterable

from meadhall.games.helheim.corrections import MAX_STOCK, MAX_UNITS
from meadhall.games.helheim.rules import words
from meadhall.games.helheim.rules.state import HelheimState
from meadhall.kernel.bitsets import has
from meadhall.kernel.game import Blank, Correction
from meadhall.kernel.phrases import capital


def correction_forms(state: HelheimState) -> list[Correction]:
    atlas = state.atlas
    held = [state.nation(seat) for seat in sorted(state.alive())]
    powers = {atlas.nations[n].id: atlas.nations[n].name for n in held if n != words.NONE}
    places = [(key, capital(name)) for key, name in zip(atlas.ids, atlas.names, strict=True)]
    ports = [places[atlas.port(land)] for land in range(atlas.size) if has(state.world.ports, land)]
    power = Blank(label="Power", choices=powers)
    stock = [power, _one_of("Good", words.GOODS), Blank(label="New stock", most=MAX_STOCK)]
    units = [
        power,
        Blank(label="Place", choices=dict(places[: atlas.first_port] + ports)),
        _one_of("Unit", words.UNITS),
        Blank(label="New number", most=MAX_UNITS),
    ]
    control = [
        Blank(label="Territory", choices=dict(places[: atlas.size])),
        Blank(label="New controller", choices=powers | {"none": "Nobody"}),
    ]
    stability = [power, Blank(label="New Stability", most=words.MOST_STABILITY)]
    return [
        Correction(verb="stock", label="A stock", blanks=stock),
        Correction(verb="units", label="Units", blanks=units),
        Correction(verb="control", label="Control", blanks=control),
        Correction(verb="stability", label="Stability", blanks=stability),
    ]


def _one_of(label: str, keys: Iterable[str]) -> Blank:
    return Blank(label=label, choices={key: key.capitalize() for key in keys})
