"""Mobilization (§7): the orders of all the powers, carried out together."""

from random import Random
from typing import ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules import treaties
from meadhall.games.helheim.rules.combat.land import Landings
from meadhall.games.helheim.rules.drafting.parser import DraftParser
from meadhall.games.helheim.rules.drafting.phase import OrderPhase
from meadhall.games.helheim.rules.drafting.plans import Plan
from meadhall.games.helheim.rules.drafting.verbs import PlanVerb
from meadhall.games.helheim.rules.economy.market import BUY, CONVERT
from meadhall.games.helheim.rules.orders.build import (
    BUILD_PORT,
    BUILD_SHIP,
    DISBAND,
    FORTIFY,
    RECRUIT,
    REPAIR,
)
from meadhall.games.helheim.rules.orders.land import DECLARE_WAR, MARCH, STANCE, overstay_warning
from meadhall.games.helheim.rules.orders.movement import Movement
from meadhall.games.helheim.rules.orders.sea import (
    BLOCKADE,
    BLOCKADERS,
    DOCK,
    EMBARK,
    LAND,
    LIFT,
    PUT_OUT,
    SAIL,
)
from meadhall.games.helheim.rules.sight import places_in_sight
from meadhall.games.helheim.rules.territory import end_blockade, evict_ships
from meadhall.games.helheim.text import labels, log
from meadhall.kernel.bitsets import members
from meadhall.kernel.chance import below
from meadhall.kernel.draft import Draft
from meadhall.kernel.steps import Rule

_VERBS: Final[list[PlanVerb]] = [
    *(MARCH, RECRUIT, FORTIFY, BUILD_SHIP, BUILD_PORT, REPAIR, SAIL, DOCK, PUT_OUT, EMBARK, LAND),
    *(BLOCKADE, LIFT, STANCE, DECLARE_WAR, DISBAND, BUY, CONVERT),
]


def action_points(state: HelheimState, seat: int) -> int:
    """Return a power's Action Points for this round (§7, §9)."""
    if seat == state.config.gm:
        return state.config.ciaro.stages[state.stage()].action_points
    changes: int = sum([change for _, change in _point_changes(state, seat)])
    return max(0, state.config.numbers.action_points + changes)


def _point_changes(state: HelheimState, seat: int) -> list[tuple[str, int]]:
    """List each cause for a player to have other than the usual Action Points, with its effect."""
    power, numbers = state.powers[seat], state.config.numbers
    changes: list[tuple[str, int]] = []
    if power.lands.bit_count() >= numbers.large_realm:
        changes.append(("large realm", 1))
    penalty = int(power.stability <= numbers.unrest) + int(power.stability <= numbers.turmoil)
    if penalty:
        changes.append(("Turmoil" if power.stability <= numbers.turmoil else "Unrest", -penalty))
    return changes


def explain_points(state: HelheimState, seat: int) -> None:
    """Log why a seat has other than the usual Action Points."""
    if state.journal is None:
        return
    if seat == state.config.gm:
        log.points_granted(state, seat, f"{constants.STAGES[state.stage()].capitalize()} stage")
    elif _point_changes(state, seat):
        log.points_granted(state, seat, labels.changes(_point_changes(state, seat)))


@final
class _MobilizationParser(DraftParser):
    def warning(self, state: HelheimState, plan: Plan) -> str:
        return overstay_warning(state, plan)


_PARSER: Final = _MobilizationParser("Give your orders. Units that have none will hold.", _VERBS)


@final
class Mobilization(OrderPhase):
    """The secret phase in which orders are given. `settle` follows the steps of R29."""

    NAME: ClassVar[str] = "mobilization"

    def parser(self) -> DraftParser:
        return _PARSER

    def guess(self, state: HelheimState, seat: int, rng: Random) -> Draft:
        """Sample a few marches as a rival's orders.

        The picks are built directly, because bots resample too often to test each for legality.
        """
        picks: list[int] = []
        points = state.powers[seat].this_round.action_points
        for land in members(state.powers[seat].lands):
            kinds = [army.kind for army in state.world.armies[land] if army.seat == seat]
            if len(kinds) > 1 and points and below(2, rng):
                goals, points = state.map.links[land], points - 1
                group = kinds[: 1 + below(min(len(kinds), keys.MOST_CHOICES) - 1, rng)]
                picks.extend([MARCH.option, state.keys.of(keys.PLACE, land)])
                picks.append(state.keys.of(keys.PLACE, goals[below(len(goals), rng)]))
                picks.extend([state.keys.of(keys.COUNT, group.count(kind)) for kind in range(3)])
        return Draft(tuple(picks), True)

    def settle(self, state: HelheimState, plans: list[Plan]) -> None:
        hosts = [power.hosts for power in state.powers]
        _declare_wars(state, plans)
        stocks = [tuple(power.stock) for power in state.powers]
        for plan in plans:
            _build(state, plan)
        movement = Movement(state, plans, hosts)
        movement.apply()
        evict_ships(state)
        _log_outcome(state, plans)
        for plan in plans:
            self._report(state, plan)
            log.stock_changed(state, plan.seat, stocks[plan.seat], "order", "With its orders")
            for zone in movement.withdrawals(plan) + [args[0] for args in plan.given(LIFT.option)]:
                end_blockade(state, zone, plan.seat)
        _charge_acts_of_war(state, movement.victims)
        state.schedule([Landings(), BeginBlockades()])

    def _report(self, state: HelheimState, plan: Plan) -> None:
        for order in plan.orders if state.journal is not None else []:
            verb = _PARSER.verb(order.verb)
            assert verb is not None
            log.note(state, "order", plan.seat, f"{verb.describe(state, plan, order.args)}.")


def _log_outcome(state: HelheimState, plans: list[Plan]) -> None:
    """Log what was built, and to each seat where the units in its sight now stand."""
    if state.journal is None:
        return
    buildings = [plan.given(FORTIFY.option) + plan.given(BUILD_PORT.option) for plan in plans]
    log.orders_carried_out(state, [args[0] for orders in buildings for args in orders])
    for seat in sorted(state.alive()):
        log.forces_sighted(state, seat, places_in_sight(state, seat))


def _declare_wars(state: HelheimState, plans: list[Plan]) -> None:
    """Apply the declarations of war, which is step 1."""
    victims = [0] * len(plans)
    for plan in plans:
        for args in plan.given(DECLARE_WAR.option):
            victims[plan.seat] |= 1 << state.party(args[0])
        for victim in members(victims[plan.seat]):
            log.declared(state, plan.seat, victim)
    treaties.open_hostilities(state, victims)


def _build(state: HelheimState, plan: Plan) -> None:
    """Apply the spending, buildings and stances, which is step 2.

    Units that were recruited, repaired or disbanded are in the plan already.
    """
    power = state.powers[plan.seat]
    power.stock[:] = plan.stock
    power.this_round.action_points = plan.points
    power.this_round.stances = tuple([(args[0], args[1]) for args in plan.given(STANCE.option)])
    power.this_round.blockading = tuple([args[0] for args in plan.given(BLOCKADE.option)])
    for args in plan.given(FORTIFY.option):
        state.world.walls[args[0]] += 1
    for args in plan.given(BUILD_PORT.option):
        state.world.ports |= 1 << args[0]


def _charge_acts_of_war(state: HelheimState, victims: list[int]) -> None:
    """Charge each aggressor at once, and once for each victim, which is step 6."""
    for seat in state.alive():
        power = state.powers[seat]
        for victim in members(victims[seat]):
            before = power.stability
            power.stability = max(0, before - constants.ACT_OF_WAR_LOSS)
            log.act_of_war(state, seat, victim, before)
    treaties.open_hostilities(state, victims)
    evict_ships(state)


@final
class BeginBlockades(Rule[HelheimState]):
    """Starts the blockades that were ordered and still have the ships, which is step 8."""

    NAME: ClassVar[str] = "begin-blockades"

    def run(self, state: HelheimState) -> None:
        for seat in state.alive():
            for zone in state.powers[seat].this_round.blockading:
                if len([s for s in state.world.fleet(zone, seat) if not s.fresh]) >= BLOCKADERS:
                    state.world.blockaders[zone] |= 1 << seat
                    log.announce(state, "blockade", seat, "{who} blockades {where}.", zone)
