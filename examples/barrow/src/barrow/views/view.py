"""What one viewer may know. The default board draws it."""

from typing import Literal, TypedDict

from barrow.model.state import Raid


class RaiderView(TypedDict):
    name: str
    # None until it is dreamt.
    omen: int | Literal["hidden"] | None
    inside: bool
    sack: int
    hoard: int


class View(TypedDict):
    status: str
    night: int
    noise: int
    last_omens: list[int]
    players: list[RaiderView]


def view(state: Raid, viewer: int | None) -> View:
    return {
        "status": f"Night {state.night} of {state.game.options['nights']}",
        "night": state.night,
        "noise": state.noise,
        "last_omens": list(state.last_omens),
        "players": [_raider(state, seat, viewer) for seat in range(state.game.seats)],
    }


def _raider(state: Raid, seat: int, viewer: int | None) -> RaiderView:
    raider, omens = state.raiders[seat], state.omens
    unseen: Literal["hidden"] | None = None if omens.is_vacant(seat) else "hidden"
    return {
        "name": state.game.seat_names[seat],
        "omen": omens.card(seat) if omens.is_known(seat, viewer) else unseen,
        "inside": raider.is_inside,
        "sack": raider.sack,
        "hoard": raider.hoard,
    }
