"""The form of each correction, as the Game Master's panel shows it."""

from collections.abc import Iterable

from meadhall.games.helheim.game_master.corrections import MAX_STOCK, MAX_UNITS
from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.kernel.bitsets import has
from meadhall.kernel.phrases import capital
from meadhall.kernel.view_types import Correction, FormField


def correction_forms(state: HelheimState) -> list[Correction]:
    """List each kind of correction with its fields and their choices."""
    game_map = state.map
    held = [state.nation(seat) for seat in sorted(state.alive())]
    powers = {game_map.nations[n].id: game_map.nations[n].name for n in held if n != constants.NONE}
    places = [(key, capital(name)) for key, name in zip(game_map.ids, game_map.names, strict=True)]
    ports = [
        places[game_map.port(land)] for land in range(game_map.size) if has(state.world.ports, land)
    ]
    power = FormField(label="Power", choices=powers)
    stock = [power, _one_of("Good", constants.GOODS), FormField(label="New stock", most=MAX_STOCK)]
    units = [
        power,
        FormField(label="Place", choices=dict(places[: game_map.first_port] + ports)),
        _one_of("Unit", constants.UNITS),
        FormField(label="New number", most=MAX_UNITS),
    ]
    control = [
        FormField(label="Territory", choices=dict(places[: game_map.size])),
        FormField(label="New controller", choices=powers | {"none": "Nobody"}),
    ]
    stability = [power, FormField(label="New Stability", most=constants.MOST_STABILITY)]
    return [
        Correction(verb="stock", label="A stock", blanks=stock),
        Correction(verb="units", label="Units", blanks=units),
        Correction(verb="control", label="Control", blanks=control),
        Correction(verb="stability", label="Stability", blanks=stability),
    ]


def _one_of(label: str, keys: Iterable[str]) -> FormField:
    return FormField(label=label, choices={key: key.capitalize() for key in keys})
