"""The position: the powers, who holds and stands where, their agreements, and any battle."""

from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Rules
from meadhall.games.helheim.model.constants import NEUTRAL, NONE, Goods
from meadhall.games.helheim.model.keys import Keys
from meadhall.games.helheim.model.pieces import Agreement, Army, Offer, Ship
from meadhall.games.helheim.model.powers import Dealings, Power
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

if TYPE_CHECKING:
    from meadhall.games.helheim.game import Helheim
    from meadhall.games.helheim.rules.orders.verbs import Reading


@final
class Battle:
    """Side 0 checks its stance first. Each side is a set of seats, led by its largest member."""

    def __init__(self, place: int, is_landing: bool, sides: list[int], leaders: list[int]) -> None:
        self.place: Final = place
        self.is_landing: Final = is_landing
        self.sides: Final = sides
        self.leaders: Final = leaders
        # A bit for each side that attacks. At sea that may be both, or neither.
        self.attackers = 1
        self.volleys = 0
        # How many dice each side has in this volley, and all those rolled so far.
        self.dice: tuple[int, ...] = (0, 0)
        self.rolls: tuple[int, ...] = ()
        # At sea, for each side: the ships that it has lost, and the best one in the last volley.
        self.sunk: tuple[int, ...] = (0, 0)
        self.wrecks: tuple[int, ...] = (NONE, NONE)

    def copy(self) -> "Battle":
        twin = Battle(self.place, self.is_landing, self.sides, self.leaders)
        twin.attackers = self.attackers
        twin.volleys = self.volleys
        twin.dice = self.dice
        twin.rolls = self.rolls
        twin.sunk = self.sunk
        twin.wrecks = self.wrecks
        return twin


@final
class World:
    """The map's pieces. Each list is by place, and the units in a place are in order of rank."""

    def __init__(
        self,
        control: list[int],
        walls: list[int],
        armies: list[tuple[Army, ...]],
        ships: list[tuple[Ship, ...]],
        blockaders: list[int],
    ) -> None:
        # A territory's controller, or a zone's holder.
        self.control: Final = control
        self.walls: Final = walls
        self.armies: Final = armies
        self.ships: Final = ships
        self.blockaders: Final = blockaders
        # Sets of territories: those with a Port, and those captured this round.
        self.ports = 0
        self.captured = 0

    def copy(self) -> "World":
        lists = self.control.copy(), self.walls.copy(), self.armies.copy(), self.ships.copy()
        twin = World(lists[0], lists[1], lists[2], lists[3], self.blockaders.copy())
        twin.ports, twin.captured = self.ports, self.captured
        return twin

    def set_armies(self, land: int, armies: list[Army]) -> None:
        """The order is fixed so that it can tell nothing of who came first."""
        order = sorted([army.rank() * 4096 + index for index, army in enumerate(armies)])
        self.armies[land] = tuple([armies[entry % 4096] for entry in order])

    def add_armies(self, land: int, armies: list[Army]) -> None:
        self.set_armies(land, list(self.armies[land]) + armies)

    def set_ships(self, berth: int, ships: list[Ship]) -> None:
        order = sorted([ship.rank() * 4096 + index for index, ship in enumerate(ships)])
        self.ships[berth] = tuple([ships[entry % 4096] for entry in order])

    def add_ships(self, berth: int, ships: list[Ship]) -> None:
        self.set_ships(berth, list(self.ships[berth]) + ships)

    def garrison(self, land: int, seat: int) -> int:
        count = 0
        for army in self.armies[land]:
            count += int(army.seat == seat)
        return count

    def fleet(self, berth: int, seat: int) -> list[Ship]:
        return [ship for ship in self.ships[berth] if ship.seat == seat]

    def afloat(self, berth: int) -> int:
        """The set of seats that have ships here."""
        seats = 0
        for ship in self.ships[berth]:
            seats |= 1 << ship.seat
        return seats

    def present(self, land: int) -> int:
        """The set of seats that have armies here."""
        seats = 0
        for army in self.armies[land]:
            seats |= 1 << army.seat
        return seats


@final
class HelheimState(State):
    def __init__(
        self,
        game: "Helheim",
        steps: list[Step[Any]],
        rules: Rules,
        keys: Keys,
        powers: list[Power],
        world: World,
    ) -> None:
        super().__init__(game, steps)
        self.helheim: Final = game
        self.rules: Final = rules
        self.atlas: Final = rules.atlas
        self.keys: Final = keys
        self.powers: Final = powers
        self.world: Final = world
        self.round = 0
        self.phase = constants.SETUP
        self.initiative: tuple[int, ...] = ()
        # In the order of their signing.
        self.agreements: tuple[Agreement, ...] = ()
        self.offers: tuple[Offer, ...] = ()
        # Ĉiaro's secrets.
        self.plot: tuple[int, ...] = ()
        self.mark = NONE
        # For each nation, the one whose printed yields it has.
        self.sources: tuple[int, ...] = ()
        # The neutral nations that have traded this round, and whether the GM answers for them.
        self.busy_neutrals = 0
        self.gm_speaks = False
        # Interceptions still to be settled, as (seat, first party, second party, is escorted).
        self.attempts: tuple[tuple[int, int, int, bool], ...] = ()
        # The kind of Intel Card that is being drawn.
        self.drawing = NONE
        self.battle: Battle | None = None
        # The Game Master's, in full.
        self.corrections: tuple[str, ...] = ()
        # What each seat's draft was last found to mean. It only saves time.
        self.readings: list[Reading | None] = []

    def copy_position(self) -> "HelheimState":
        powers = [power.copy() for power in self.powers]
        steps, world = self.steps.copy(), self.world.copy()
        twin = HelheimState(self.helheim, steps, self.rules, self.keys, powers, world)
        twin.round = self.round
        twin.phase = self.phase
        twin.initiative = self.initiative
        twin.agreements = self.agreements
        twin.offers = self.offers
        twin.plot = self.plot
        twin.mark = self.mark
        twin.sources = self.sources
        twin.busy_neutrals = self.busy_neutrals
        twin.gm_speaks = self.gm_speaks
        twin.attempts = self.attempts
        twin.drawing = self.drawing
        twin.battle = None if self.battle is None else self.battle.copy()
        twin.corrections = self.corrections
        twin.readings = self.readings.copy()
        return twin

    def redeal(self, viewer: int | None, rng: Random) -> None:
        self.helheim.redeal(self, viewer, rng)

    # Who is who

    def alive(self) -> list[int]:
        """The powers that are still in the game, in order of initiative."""
        return [seat for seat in self.initiative if not self.powers[seat].is_out]

    def players(self) -> list[int]:
        """`alive`, without Ĉiaro."""
        return [seat for seat in self.alive() if seat != self.rules.gm]

    def party(self, nation: int) -> int:
        for seat, power in enumerate(self.powers):
            if power.nation == nation:
                return seat
        return NEUTRAL + nation

    def nation(self, party: int) -> int:
        return party - NEUTRAL if party >= NEUTRAL else self.powers[party].nation

    def name(self, party: int) -> str:
        nation = self.nation(party)
        return self.game.seat_names[party] if nation == NONE else self.atlas.nations[nation].name

    def stage(self) -> int:
        since = self.round - self.plot[constants.WAR_ROUND]
        if since < 0:
            return constants.COURTING
        return constants.WAR if since < self.rules.ciaro.war_length else constants.SURGE

    # Land

    def yield_of(self, land: int) -> Goods:
        nation = self.atlas.nation_of[land]
        rank = self.atlas.nations[nation].lands.index(land)
        return self.atlas.yields[self.atlas.nations[self.sources[nation]].lands[rank]]

    def income(self, seat: int, good: int) -> int:
        total = 0
        for land in members(self.powers[seat].lands):
            total += self.yield_of(land)[good]
        return total

    def set_control(self, land: int, seat: int) -> None:
        before, self.world.control[land] = self.world.control[land], seat
        if before != NONE:
            self.powers[before].lands ^= 1 << land
        if seat != NONE:
            self.powers[seat].lands |= 1 << land
            self.powers[seat].surveyed |= 1 << land
        for each in (before, seat):
            if each != NONE:
                luxury = self.income(each, constants.LUXURY)
                self.powers[each].is_merchant = luxury >= self.rules.numbers.merchant_luxury

    def is_welcome(self, seat: int, place: int) -> bool:
        """Whether this territory or zone is the seat's own, or that of one who lets it in."""
        host = self.world.control[place]
        return host == seat or (host != NONE and has(self.powers[seat].hosts, host))

    def is_shelter(self, seat: int, land: int) -> bool:
        """Whether this territory has a Port of the seat's own, or of an ally."""
        host = self.world.control[land]
        if host == NONE or not has(self.world.ports, land):
            return False
        return host == seat or has(self.powers[seat].allies, host)

    # Agreements

    def set_agreements(self, agreements: list[Agreement]) -> None:
        self.agreements = tuple(agreements)
        for power in self.powers:
            power.allies = power.pacts = power.hosts = 0
        for deal in agreements:
            if deal.kind == constants.PASSAGE:
                self.powers[deal.second].hosts |= 1 << deal.first
            elif deal.kind in (constants.NAP, constants.ALLIANCE):
                self._bind(deal.first, deal.second, deal.kind == constants.ALLIANCE)
                self._bind(deal.second, deal.first, deal.kind == constants.ALLIANCE)

    def _bind(self, seat: int, partner: int, is_alliance: bool) -> None:
        power = self.powers[seat]
        power.pacts |= 1 << partner
        if is_alliance:
            power.allies |= 1 << partner
            power.hosts |= 1 << partner

    def end_agreement(self, ended: Agreement) -> None:
        self.set_agreements([deal for deal in self.agreements if deal is not ended])

    def agreement(self, kind: int, one: int, other: int) -> Agreement | None:
        """A pair has at most one of a kind, but a passage each way: `one` is then its grantor."""
        for deal in self.agreements:
            is_theirs = deal.kind == kind and deal.joins(one, other)
            if is_theirs and (kind != constants.PASSAGE or deal.first == one):
                return deal
        return None

    def is_hostile(self, one: int, other: int) -> bool:
        return one < NEUTRAL and other < NEUTRAL and has(self.powers[one].hostile, other)

    def ongoing(self) -> Battle:
        """The battle that is known to be under way."""
        assert self.battle is not None
        return self.battle


def blank(game: "Helheim", rules: Rules, keys: Keys) -> HelheimState:
    """The map before setup, with no steps to come."""
    atlas = rules.atlas
    powers = [Power([0] * constants.ALL_GOODS, Dealings()) for _ in range(rules.seats)]
    armies: list[tuple[Army, ...]] = [()] * atlas.size
    ships: list[tuple[Ship, ...]] = [()] * atlas.places
    world = World(
        [NONE] * atlas.first_port, [0] * atlas.size, armies, ships, [0] * atlas.first_port
    )
    return HelheimState(game, [], rules, keys, powers, world)
