"""The position: the powers, who holds and stands where, their agreements, and any battle."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.config import Config
from meadhall.games.helheim.model.constants import NEUTRAL, NONE, Goods
from meadhall.games.helheim.model.keys import Keys
from meadhall.games.helheim.model.pieces import Agreement, Army, Offer, Ship
from meadhall.games.helheim.model.powers import Power
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.state import State
from meadhall.kernel.steps import Step

if TYPE_CHECKING:
    from meadhall.kernel.game import Game

# Determinizes a state for a viewer. The game supplies it, because it needs the rules.
Resampler = Callable[["HelheimState", int | None, Random], None]


@final
class Battle:
    """A battle that is under way.

    Side 0 checks its stance first. Each side is a set of seats, led by its largest member.
    """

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
        clone = Battle(self.place, self.is_landing, self.sides, self.leaders)
        clone.attackers = self.attackers
        clone.volleys = self.volleys
        clone.dice = self.dice
        clone.rolls = self.rolls
        clone.sunk = self.sunk
        clone.wrecks = self.wrecks
        return clone


@final
class World:
    """The pieces on the map. Each list is by place, and its units are sorted by rank."""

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
        clone = World(lists[0], lists[1], lists[2], lists[3], self.blockaders.copy())
        clone.ports, clone.captured = self.ports, self.captured
        return clone

    def set_armies(self, land: int, armies: list[Army]) -> None:
        """Replace a territory's armies, sorted so as not to reveal who came first."""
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
        """Count the seat's armies in a territory."""
        count = 0
        for army in self.armies[land]:
            count += int(army.seat == seat)
        return count

    def fleet(self, berth: int, seat: int) -> list[Ship]:
        return [ship for ship in self.ships[berth] if ship.seat == seat]

    def afloat(self, berth: int) -> int:
        """Return the set of seats that have ships here."""
        seats = 0
        for ship in self.ships[berth]:
            seats |= 1 << ship.seat
        return seats

    def present(self, land: int) -> int:
        """Return the set of seats that have armies here."""
        seats = 0
        for army in self.armies[land]:
            seats |= 1 << army.seat
        return seats


@final
class HelheimState(State):
    """The whole position of a game of Shadow of Helheim."""

    def __init__(
        self,
        game: "Game[Any]",
        resample: Resampler,
        steps: list[Step[Any]],
        config: Config,
        keys: Keys,
        powers: list[Power],
        world: World,
    ) -> None:
        super().__init__(game, steps)
        self._resample: Final = resample
        self.config: Final = config
        self.map: Final = config.map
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
        # The full text of each correction that the Game Master has made.
        self.corrections: tuple[str, ...] = ()
        # A cache that `config.drafting.parser` owns: each seat's draft as last parsed, or None.
        self.parsed_drafts: list[object] = []

    def copy_position(self) -> "HelheimState":
        powers = [power.copy() for power in self.powers]
        steps, world = self.steps.copy(), self.world.copy()
        clone = HelheimState(
            self.game, self._resample, steps, self.config, self.keys, powers, world
        )
        clone.round = self.round
        clone.phase = self.phase
        clone.initiative = self.initiative
        clone.agreements = self.agreements
        clone.offers = self.offers
        clone.plot = self.plot
        clone.mark = self.mark
        clone.sources = self.sources
        clone.busy_neutrals = self.busy_neutrals
        clone.gm_speaks = self.gm_speaks
        clone.attempts = self.attempts
        clone.drawing = self.drawing
        clone.battle = None if self.battle is None else self.battle.copy()
        clone.corrections = self.corrections
        clone.parsed_drafts = self.parsed_drafts.copy()
        return clone

    def redeal(self, viewer: int | None, rng: Random) -> None:
        self._resample(self, viewer, rng)

    # Powers and parties

    def alive(self) -> list[int]:
        """List the powers that are still in the game, in order of initiative."""
        return [seat for seat in self.initiative if not self.powers[seat].is_out]

    def players(self) -> list[int]:
        """List the same powers as `alive`, without Ĉiaro."""
        return [seat for seat in self.alive() if seat != self.config.gm]

    def party(self, nation: int) -> int:
        """Return the seat that governs a nation, or the nation's number as a neutral party."""
        for seat, power in enumerate(self.powers):
            if power.nation == nation:
                return seat
        return NEUTRAL + nation

    def nation(self, party: int) -> int:
        """Return the nation of a seat or of a neutral party."""
        return party - NEUTRAL if party >= NEUTRAL else self.powers[party].nation

    def name(self, party: int) -> str:
        nation = self.nation(party)
        return self.game.seat_names[party] if nation == NONE else self.map.nations[nation].name

    def stage(self) -> int:
        """Return the stage of Ĉiaro's clock in this round (R38)."""
        since = self.round - self.plot[constants.WAR_ROUND]
        if since < 0:
            return constants.COURTING
        return constants.WAR if since < self.config.ciaro.war_length else constants.SURGE

    # Land

    def yield_of(self, land: int) -> Goods:
        """Return what a territory yields each round, after any shuffle of the yields."""
        nation = self.map.nation_of[land]
        rank = self.map.nations[nation].lands.index(land)
        return self.map.yields[self.map.nations[self.sources[nation]].lands[rank]]

    def income(self, seat: int, good: int) -> int:
        total = 0
        for land in members(self.powers[seat].lands):
            total += self.yield_of(land)[good]
        return total

    def set_control(self, land: int, seat: int) -> None:
        """Give a territory to a seat, or to NONE, and update who is a Merchant Power."""
        before, self.world.control[land] = self.world.control[land], seat
        if before != NONE:
            self.powers[before].lands ^= 1 << land
        if seat != NONE:
            self.powers[seat].lands |= 1 << land
            self.powers[seat].surveyed |= 1 << land
        for each in (before, seat):
            if each != NONE:
                luxury = self.income(each, constants.LUXURY)
                self.powers[each].is_merchant = luxury >= self.config.numbers.merchant_luxury

    def is_welcome(self, seat: int, place: int) -> bool:
        """Whether the seat controls this territory or zone, or has permission to enter it."""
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
        """Replace the agreements, and recompute each power's allies, pacts and hosts."""
        self.agreements = tuple(agreements)
        for power in self.powers:
            power.allies = power.pacts = power.hosts = 0
        for agreement in agreements:
            if agreement.kind == constants.PASSAGE:
                self.powers[agreement.second].hosts |= 1 << agreement.first
            elif agreement.kind in (constants.NAP, constants.ALLIANCE):
                self._bind(agreement.first, agreement.second, agreement.kind == constants.ALLIANCE)
                self._bind(agreement.second, agreement.first, agreement.kind == constants.ALLIANCE)

    def _bind(self, seat: int, partner: int, is_alliance: bool) -> None:
        power = self.powers[seat]
        power.pacts |= 1 << partner
        if is_alliance:
            power.allies |= 1 << partner
            power.hosts |= 1 << partner

    def end_agreement(self, ended: Agreement) -> None:
        self.set_agreements([agreement for agreement in self.agreements if agreement is not ended])

    def agreement(self, kind: int, one: int, other: int) -> Agreement | None:
        """Find the agreement of this kind between two parties.

        A pair has at most one of a kind, but a passage each way: `one` is then its grantor.
        """
        for agreement in self.agreements:
            is_theirs = agreement.kind == kind and agreement.joins(one, other)
            if is_theirs and (kind != constants.PASSAGE or agreement.first == one):
                return agreement
        return None

    def insiders(self, agreement: Agreement) -> int:
        """Return the set of seats that know an agreement's terms: its parties, broker and GM."""
        seats = 1 << self.config.gm
        for party in (agreement.first, agreement.second, agreement.broker):
            if 0 <= party < NEUTRAL:
                seats |= 1 << party
        return seats

    def is_hostile(self, one: int, other: int) -> bool:
        return one < NEUTRAL and other < NEUTRAL and has(self.powers[one].hostile, other)

    def current_battle(self) -> Battle:
        """Return the battle under way, which must exist."""
        assert self.battle is not None
        return self.battle
