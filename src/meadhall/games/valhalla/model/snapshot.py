"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from typing import Any

from meadhall.games.valhalla.model.config import Config
from meadhall.games.valhalla.model.constants import GEBO, NONE, SHIPS
from meadhall.games.valhalla.model.state import Fleet, ValhallaState
from meadhall.games.valhalla.model.track import GATE
from meadhall.kernel.bitsets import has
from meadhall.kernel.game import Game
from meadhall.kernel.snapshot.checks import within
from meadhall.kernel.snapshot.classes import MappedField, StateFields, as_object
from meadhall.kernel.snapshot.fields import (
    Field,
    list_of,
    tuple_of,
    whole,
)
from meadhall.kernel.steps import Step


def state_fields(game: Game[ValhallaState], config: Config) -> StateFields[ValhallaState]:
    def build(steps: list[Step[Any]], fleets: list[Fleet]) -> ValhallaState:
        return ValhallaState(game, steps, config, fleets)

    face = whole(NONE, GEBO)
    return StateFields(
        build,
        arguments={"fleets": list_of(_fleet(config), 2)},
        attributes={"turn": whole(0, 10**9), "face": face, "lost": face},
        steps={},
    )


def _fleet(config: Config) -> Field:
    def build(waiting: int, ships: tuple[int, ...], damaged: int) -> Fleet:
        fleet = Fleet(waiting, 0, (), damaged, within(SHIPS - len(ships) - waiting, 0, SHIPS))
        for space in ships:
            fleet.add(space)
        within(damaged, 0, fleet.count(config.shipyard))
        if has(fleet.held, config.shoal) or not all(
            has(config.stackable, s) for s in fleet.stacked
        ):
            raise ValueError("a ship lies where it cannot")
        return fleet

    count, ships = whole(0, SHIPS), MappedField(Fleet.ships, tuple_of(whole(1, GATE - 1)))
    return as_object(build, arguments={"waiting": count, "ships": ships, "damaged": count})
