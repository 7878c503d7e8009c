"""The map (§2).

A place is a territory, a sea zone or a Port, numbered in that order. In names, a `land` is a
territory, and a `berth` is a place where ships can be: a zone or a Port.
"""

from typing import Final, final

from meadhall.games.helheim.model.constants import NONE, Goods
from meadhall.kernel.bitsets import members, set_of


@final
class Nation:
    """A nation and the territories that it starts with, its home first."""

    def __init__(self, nation_id: str, name: str, lands: list[int]) -> None:
        self.id: Final = nation_id
        self.name: Final = name
        self.lands: Final = lands
        self.home: Final = lands[0]


@final
class GameMap:
    """The places, their adjacency and the distances between them.

    `links` lists the territories and then the zones. `size` is the number of territories.
    """

    def __init__(
        self,
        ids: list[str],
        names: list[str],
        links: list[list[int]],
        coast: list[int],
        yields: list[Goods],
        nations: list[Nation],
    ) -> None:
        size = len(coast)
        self.size: Final = size
        self.first_port: Final = len(ids)
        self.places: Final = len(ids) + size
        self.zones: Final = list(range(size, len(ids)))
        self.ids: Final = ids + [f"port-{land}" for land in ids[:size]]
        self.names: Final = names + [f"the Port of {name}" for name in names[:size]]
        self.links: Final = links
        self.near: Final = [set_of(linked) for linked in links[:size]]
        # A territory's zone, or NONE; and by place, the territories that have a coast on it.
        self.coast: Final = coast
        self.shores: Final = [
            set_of([land for land in range(size) if coast[land] == place])
            for place in range(len(ids))
        ]
        self.yields: Final = yields
        self.nations: Final = nations
        self.nation_of: Final = [NONE] * size
        for number, nation in enumerate(nations):
            for land in nation.lands:
                self.nation_of[land] = number
        # In marches between territories, and in zones between zones.
        self.distance: Final = [distances(links, place) for place in range(len(ids))]

    def is_land(self, place: int) -> bool:
        return place < self.size

    def is_zone(self, place: int) -> bool:
        return self.size <= place < self.first_port

    def port(self, land: int) -> int:
        """Return the place that is this territory's Port."""
        return self.first_port + land

    def port_land(self, port: int) -> int:
        """Return the territory that a Port belongs to."""
        return port - self.first_port

    def zone_of(self, berth: int) -> int:
        """Return the zone itself, or the zone that a Port is on."""
        return berth if berth < self.first_port else self.coast[self.port_land(berth)]

    def around(self, lands: int) -> int:
        """Return the bitset of these territories and their neighbours."""
        spread = lands
        for land in members(lands):
            spread |= self.near[land]
        return spread

    def nearest(self, start: int, places: list[int]) -> int:
        """Return the closest of `places`. The lowest id breaks a tie."""
        return min([(self.distance[start][place], place) for place in places])[1]

    def toward(self, start: int, goal: int) -> int:
        """Return the next place on a shortest path."""
        return self.nearest(goal, self.links[start])

    def chain(self, start: int, goal: int) -> tuple[int, ...]:
        """Return a shortest path of zones, both ends included."""
        zones = [start]
        while zones[-1] != goal:
            zones.append(self.toward(zones[-1], goal))
        return tuple(zones)


def distances(links: list[list[int]], start: int) -> list[int]:
    """Return each place's distance from `start` by breadth-first search, or NONE if unreachable."""
    found, queue = [NONE] * len(links), [start]
    found[start] = 0
    while queue:
        place = queue.pop(0)
        for step in links[place]:
            if found[step] == NONE:
                found[step] = found[place] + 1
                queue.append(step)
    return found
