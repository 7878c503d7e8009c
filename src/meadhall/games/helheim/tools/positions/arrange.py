"""Turns a new game into a position, and reports what the rules would not allow in it.

Whatever the position leaves out is as it would be after the setup (§3).
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import StartingForces
from meadhall.games.helheim.model.constants import ARMY_KINDS, GOODS, NEUTRAL, NONE, UNITS
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.powers import Power, RoundRecord
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.economy.resources import Produce
from meadhall.games.helheim.rules.rounds import NextRound, OpenPhase, mark_of
from meadhall.games.helheim.rules.territory import evict_ships, update_holders
from meadhall.games.helheim.tools.positions.agreements import read_agreement
from meadhall.games.helheim.tools.positions.fields import MOST_UNITS, fields
from meadhall.games.helheim.tools.positions.intel import read_card, seat_of
from meadhall.kernel.bitsets import has, set_of
from meadhall.kernel.errors import InputError
from meadhall.kernel.steps import Step
from meadhall.packs.positions.fields import Problems, Values


def sample(state: HelheimState) -> dict[str, Any]:
    """The start of a game between the quick start's nations."""
    nations = state.config.quick_nations[: state.config.gm]
    return {"powers": [{"nation": state.map.nations[nation].id} for nation in nations]}


def arrange(state: HelheimState, values: Values, problems: Problems) -> None:
    arranger = _Arranger(state, values, problems)
    # Each stage relies on those before it.
    for stage in (arranger.seat_powers, arranger.fill_map, arranger.add_relations, arranger.begin):
        if not problems:
            stage()


class _Arranger:
    """Sets out a position, one stage at a time."""

    def __init__(self, state: HelheimState, values: Values, problems: Problems) -> None:
        self._state, self._values, self._problems = state, values, problems
        self._config, self._map, self._world = state.config, state.map, state.world

    def _powers(self) -> Iterator[tuple[int, str, Values]]:
        """Each power's seat, its name for a problem, and its table."""
        for seat, given in enumerate([*self._values["powers"], self._values["ciaro"]]):
            yield seat, self._state.name(seat), given

    @contextmanager
    def _checking(self, where: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._problems.add(where, str(error))

    def _start_forces(self, seat: int) -> StartingForces:
        config = self._config
        return config.ciaro.start_forces if seat == config.gm else config.start_forces

    def seat_powers(self) -> None:
        """Empty the map, open the round, and give each seat its nation."""
        state, config, players = self._state, self._config, self._values["powers"]
        self._clear()
        taken = [given["nation"] for given in players]
        free = [self._map.nations[n].id for n in config.quick_nations if n not in taken]
        players += fields(state)["powers"].read(free[: config.gm - len(taken)], "", self._problems)
        nations = [given["nation"] for given in players]
        for nation, count in Counter(nations).items():
            if count > 1:
                self._problems.add("powers", f"{self._map.nations[nation].name} has {count} seats.")
        for power, nation in zip(state.powers, [*nations, config.ciaro.nation], strict=True):
            power.nation = nation
        for seat, _, given in self._powers():
            state.powers[seat].is_out = given.get("out", False)
        if all(given["out"] for given in players):
            self._problems.add("powers", "Every player is out, so the game is over already.")
        self._deal_yields()

    def _clear(self) -> None:
        state, world = self._state, self._world
        state.powers[:] = [Power([0] * len(GOODS), RoundRecord()) for _ in state.powers]
        world.control[:], world.walls[:] = [NONE] * len(world.control), [0] * len(world.walls)
        world.armies[:], world.ships[:] = [()] * len(world.armies), [()] * len(world.ships)
        state.round = self._values["round"] - 1
        NextRound().run(state)

    def _deal_yields(self) -> None:
        sources, dealt = list(range(len(self._map.nations))), self._values["board"]["yields"]
        for each in dealt:
            sources[each["nation"]] = each["source"]
        if dealt and not self._config.shuffle_yields:
            self._problems.add("board, yields", 'They need the option "shuffle_yields".')
        for source, count in Counter(sources).items():
            if count > 1:
                name = self._map.nations[source].name
                self._problems.add("board, yields", f"{count} nations have those of {name}.")
        self._state.sources = tuple(sources)

    def fill_map(self) -> None:
        """Place the territories' controllers, the buildings and the units."""
        claimed = {land for *_, given in self._powers() for land in given["territories"] or []}
        for seat, name, given in self._powers():
            self._fill_in(seat, given, claimed)
            for land in given["territories"]:
                if self._world.control[land] not in (NONE, seat):
                    rival = self._state.name(self._world.control[land])
                    taken = f"{rival} controls {self._map.names[land]} too."
                    self._problems.add(f"{name}, territories", taken)
                self._state.set_control(land, seat)
        self._build()
        for seat, name, given in self._powers():
            with self._checking(name):
                self._equip(seat, given)
        update_holders(self._state)
        self._hold_zones()

    def _fill_in(self, seat: int, given: Values, claimed: set[int]) -> None:
        power, start = self._state.powers[seat], self._start_forces(seat)
        own = [] if power.is_out else self._map.nations[power.nation].lands
        if given["territories"] is None:
            given["territories"] = [land for land in own if land not in claimed]
        given["stock"] = given["stock"] or dict(zip(GOODS, start.goods, strict=True))
        if given["armies"] is None:
            given["armies"] = [
                {"at": land, **Counter(UNITS[kind] for kind in kinds)}
                for land, kinds in zip(own, start.armies, strict=False)
                if land in given["territories"]
            ]
        if given["ships"] is None:
            fleet = Counter(start.ships if own else []).items()
            given["ships"] = [
                {"at": self._map.coast[own[0]], "kind": kind, "count": count}
                for kind, count in fleet
            ]

    def _build(self) -> None:
        state, board, game_map = self._state, self._values["board"], self._map
        if board["citadels"] is None:
            board["citadels"] = list({self._config.capital} - {*(board["forts"] or [])})
        if board["forts"] is None:
            threatened = game_map.around(state.powers[self._config.gm].lands)
            exposed = [power for power in state.powers if power.lands & threatened]
            homes = [game_map.nations[power.nation].home for power in exposed]
            board["forts"] = [home for home in homes if home not in board["citadels"]]
        if board["ports"] is None:
            homes = [nation.home for nation in game_map.nations]
            board["ports"] = [home for home in homes if game_map.coast[home] != NONE]
        for walls, name in [(constants.FORT, "forts"), (constants.CITADEL, "citadels")]:
            for land in board[name]:
                self._world.walls[land] = walls
        self._world.ports = set_of(board["ports"])
        for land in board["ports"]:
            if game_map.coast[land] == NONE:
                self._problems.add("board, ports", f"{game_map.names[land]} has no coast.")

    def _equip(self, seat: int, given: Values) -> None:
        power, armies, ships = self._state.powers[seat], given["armies"], given["ships"]
        power.stock[:] = given["stock"].values()
        power.stability, power.victories = given["stability"], given["victories"]
        power.takes_defaults = given["takes_defaults"]
        ciaro = self._map.nations[self._config.ciaro.nation]
        power.surveyed |= set_of(given["surveyed"] + ciaro.lands)
        count = sum(group.get(unit, 0) for group in armies for unit in UNITS[:ARMY_KINDS])
        count += sum(group["count"] * (1 + len(_cargo(seat, group))) for group in ships)
        if count > MOST_UNITS:
            raise InputError(f"It has {count:,} units. The most allowed is {MOST_UNITS}.")
        if power.is_out and (count or power.lands):
            raise InputError("It is out of the game, so it has no territories and no units.")
        for group in armies:
            kinds = [k for k in range(ARMY_KINDS) for _ in range(group.get(UNITS[k], 0))]
            unfed = group.get("unfed", False)
            self._world.add_armies(group["at"], [_army(seat, kind, unfed) for kind in kinds])
        for group in ships:
            self._check_ships(group)
            self._world.add_ships(group["at"], [_ship(seat, group) for _ in range(group["count"])])
        for zone in given["blockades"]:
            if not has(self._world.afloat(zone), seat):
                raise InputError(f"It has no ship in {self._map.names[zone]}, to blockade it.")
            self._world.blockaders[zone] |= 1 << seat

    def _check_ships(self, group: Values) -> None:
        berth, kind = group["at"], group["kind"]
        # A captured Galley holds its prize crew (R33).
        room = max(1, self._config.units[kind].carries)
        if len(_cargo(NONE, group)) > room:
            raise InputError(f"The cargo of a {UNITS[kind].title()} is at most {room}.")
        land = self._map.port_land(berth)
        if land >= 0 and not has(self._world.ports, land):
            raise InputError(f"Its ships lie at {self._map.names[land]}, which has no Port.")

    def _hold_zones(self) -> None:
        control, zones = self._world.control, self._map.zones
        claimed = [zone for *_, given in self._powers() for zone in {*(given["zones"] or [])}]
        for seat, _, given in self._powers():
            if given["zones"] is None:
                given["zones"] = [z for z in zones if control[z] == seat and z not in claimed]
        for zone in zones:
            holders = [seat for seat, _, given in self._powers() if zone in given["zones"]]
            control[zone] = holders[0] if holders else NONE
            if len(holders) > 1 or (holders and self._state.powers[holders[0]].is_out):
                held = f"Only one power, which is in the game, can hold {self._map.names[zone]}."
                self._problems.add(f"{self._state.name(holders[-1])}, zones", held)

    def add_relations(self) -> None:
        """Set the initiative, hostilities, agreements and this round's records."""
        state, board = self._state, self._values["board"]
        state.gm_speaks = board["gm_speaks"]
        with self._checking("board, initiative"):
            first = [seat_of(state, nation) for nation in board["initiative"] or []]
            state.initiative = tuple(dict.fromkeys([*first, *range(self._config.seats)]))
        for seat, name, given in self._powers():
            with self._checking(f"{name}, enemies"):
                for nation in given["enemies"]:
                    self._make_hostile(seat, seat_of(state, nation))
            record = state.powers[seat].this_round
            record.ledger = tuple((line["cause"], line["change"]) for line in given["ledger"])
            record.was_brokered = any(cause == constants.BROKERED for cause, _ in record.ledger)
            record.penalties = tuple(
                (state.party(paid["nation"]), paid["penalty"]) for paid in given["penalties"]
            )
        for number, given in enumerate(self._values["agreements"], 1):
            with self._checking(f"agreements {number}"):
                state.set_agreements([*state.agreements, read_agreement(state, given)])
        for agreement in state.agreements:
            if agreement.second >= NEUTRAL:
                state.busy_neutrals |= 1 << agreement.second - NEUTRAL
                state.powers[agreement.first].this_round.has_traded_with_neutral = True

    def _make_hostile(self, seat: int, other: int) -> None:
        powers = self._state.powers
        if seat == other or powers[seat].is_out or powers[other].is_out:
            raise InputError("Enemies are two different powers that are both in the game.")
        powers[seat].hostile |= 1 << other
        powers[other].hostile |= 1 << seat

    def begin(self) -> None:
        """Set Ĉiaro's secrets and the Intel Cards, and skip the round's earlier phases."""
        state, phase = self._state, self._values["phase"]
        with self._checking("plot"):
            self._set_plot(self._values["plot"])
        for seat, name, given in self._powers() if not self._problems else ():
            for number, card in enumerate(given["intel"], 1):
                with self._checking(f"{name}, intel {number}"):
                    self._give_card(state.powers[seat], card)
        while phase != constants.INTEL and not _opens(state.steps[-1], phase):
            state.steps.pop()
        state.phase = min(phase, constants.DIPLOMACY)
        if phase > constants.DIPLOMACY:
            evict_ships(state)

    def _set_plot(self, plot: Values) -> None:
        state = self._state
        for name, possible in zip(constants.PLOT, self._config.ciaro.plots, strict=True):
            if plot[name] is None:
                plot[name] = max(possible) if name == "last_round" else min(possible)
        if plot["last_round"] < state.round:
            raise InputError(f"Round {state.round} is after its last round, so the game is over.")
        state.plot = tuple(plot[name] for name in constants.PLOT)
        if plot["mark"] is None:
            plot["mark"] = state.nation(mark_of(state, plot["agenda"]))
        state.mark = state.party(plot["mark"])
        if state.mark not in state.players():
            raise InputError("The mark is one of the players who are in the game.")

    def _give_card(self, power: Power, given: Values) -> None:
        card = read_card(self._state, given)
        power.cards += (card,)
        if card.kind == constants.SURVEY:
            power.surveyed |= set_of(self._map.nations[card.subject].lands)


def _opens(step: Step[Any], phase: int) -> bool:
    if phase == constants.CONVOYS:
        return isinstance(step, Produce)
    return isinstance(step, OpenPhase) and step.phase == phase


def _army(seat: int, kind: int, unfed: bool) -> Army:
    army = Army(seat, kind)
    army.unfed = unfed
    return army


def _cargo(seat: int, group: Values) -> list[Army]:
    fed = [_army(seat, kind, False) for kind in group.get("cargo", [])]
    return fed + [_army(seat, kind, True) for kind in group.get("unfed_cargo", [])]


def _ship(seat: int, group: Values) -> Ship:
    ship = Ship(seat, group["kind"]).carrying(_cargo(seat, group))
    ship.damaged, ship.unfed = group.get("damaged", False), group.get("unfed", False)
    ship.resting = group.get("resting", False)
    return ship
