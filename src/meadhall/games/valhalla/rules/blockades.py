"""Which ships form a blockade (§6.3, R16)."""

from meadhall.games.valhalla.model.config import Config
from meadhall.games.valhalla.model.state import Fleet
from meadhall.games.valhalla.model.track import THIRD_ROW, first_run
from meadhall.kernel.bitsets import has, lowest


def blockades(config: Config, fleet: Fleet) -> int:
    """The spaces that the fleet's blockades cover."""
    row = fleet.held & THIRD_ROW
    neighbours = row & (row << 1 | row >> 1)
    if config.odd_runs_block:
        return neighbours
    covered = 0
    while neighbours != 0:
        run = first_run(neighbours)
        if _ships_in(fleet, run) % 2 == 0:
            covered |= run
        neighbours -= run
    return covered


def _ships_in(fleet: Fleet, run: int) -> int:
    ships = run.bit_length() - lowest(run)
    for space in fleet.stacked:
        if has(run, space):
            ships += 1
    return ships
