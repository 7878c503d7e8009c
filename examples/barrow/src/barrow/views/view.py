"""What one viewer may know. The default board draws it."""

from typing import TypedDict

from barrow.model.state import Raid


class RaiderView(TypedDict):
    name: str
    # The omen's sleep, or "hidden". It is None until it is drawn.
    omen: int | str | None
    inside: bool
    sack: int
    noise: int
    hoard: int


class View(TypedDict):
    status: str
    night: int
    noise: int
    heap: list[str]
    players: list[RaiderView]


def view(state: Raid, viewer: int | None) -> View:
    return {
        "status": f"Night {state.night} of {state.game.options['nights']}",
        "night": state.night,
        "noise": state.noise(),
        "heap": [state.config.treasures[card].name for card in state.heap.cards()],
        "players": [_raider(state, seat, viewer) for seat in range(state.game.seats)],
    }


def _raider(state: Raid, seat: int, viewer: int | None) -> RaiderView:
    raider = state.raiders[seat]
    omen: int | str | None = "hidden" if raider.omen.count() else None
    if known := raider.omen.known(viewer):
        omen = state.config.omens[known[0]].sleep
    return {
        "name": state.game.seat_names[seat],
        "omen": omen,
        "inside": raider.is_inside,
        "sack": raider.sack,
        "noise": raider.noise,
        "hoard": raider.hoard,
    }
