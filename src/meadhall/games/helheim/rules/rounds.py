"""A round from start to finish (§4)."""

from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.powers import RoundRecord
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.combat.convoys import Convoys
from meadhall.games.helheim.rules.combat.land import LandBattles
from meadhall.games.helheim.rules.combat.sea import SeaBattles
from meadhall.games.helheim.rules.diplomacy.phase import Diplomacy
from meadhall.games.helheim.rules.economy import trade_routes
from meadhall.games.helheim.rules.economy.resources import Deliver, Produce
from meadhall.games.helheim.rules.economy.supply import Supply
from meadhall.games.helheim.rules.intel import DrawCard
from meadhall.games.helheim.rules.orders.mobilization import (
    Mobilization,
    action_points,
    explain_points,
)
from meadhall.games.helheim.rules.stability import StabilityPhase
from meadhall.games.helheim.rules.territory import release_neutrals, update_holders
from meadhall.games.helheim.text import log
from meadhall.kernel.bitsets import members
from meadhall.kernel.chance import Chance
from meadhall.kernel.steps import Fate, Rule, Step

_SEAT_KEYS: Final = tuple([f"seat:{seat}" for seat in range(11)])


@final
class NextRound(Rule[HelheimState]):
    """Clears the last round's records, and schedules the phases of the next."""

    NAME: ClassVar[str] = "next-round"

    def run(self, state: HelheimState) -> None:
        state.round += 1
        state.phase, state.busy_neutrals, state.world.captured = constants.INTEL, 0, 0
        for power in state.powers:
            power.this_round = RoundRecord()
        _refresh_units(state)
        log.round_began(state)
        state.schedule(_ROUND)


@final
class DrawInitiative(Fate[HelheimState]):
    """Draws the power for one position in the initiative, from those not yet placed."""

    NAME: ClassVar[str] = "draw-initiative"

    def __init__(self, position: int) -> None:
        self.position: Final = position

    def fields(self) -> tuple[object, ...]:
        return (self.position,)

    def request(self, state: HelheimState) -> Chance | None:
        left = tuple(sorted(state.initiative[self.position :]))
        return Chance("initiative", None, left, _SEAT_KEYS)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        order = [seat for seat in state.initiative if seat != outcome]
        order.insert(self.position, outcome)
        state.initiative = tuple(order)
        state.count_reveal()
        if self.position + 2 < len(order):
            state.push(DrawInitiative(self.position + 1))
        else:
            log.initiative_drawn(state)


def mark_of(state: HelheimState, agenda: int) -> int:
    """Return the player whom this agenda picks (§11). Initiative breaks a tie."""
    game_map, gm = state.map, state.config.gm
    players = state.players()
    if agenda == constants.SEAS:
        players = [seat for seat in players if trade_routes.coasts(state, seat)] or players
    own, ranks = members(state.powers[gm].lands), []
    for seat in players:
        lands = members(state.powers[seat].lands)
        gaps = [game_map.distance[land][other] for land in lands for other in own]
        ranks.append(-len(lands) if agenda == constants.CROWNS else min(gaps + [game_map.size]))
    return players[ranks.index(min(ranks))]


@final
class DrawCards(Rule[HelheimState]):
    """Sets Ĉiaro's mark, and schedules each player's Intel Cards."""

    NAME: ClassVar[str] = "draw-cards"

    def run(self, state: HelheimState) -> None:
        state.mark = mark_of(state, state.plot[constants.AGENDA])
        count = 1 if state.round else state.config.numbers.intel_cards
        players = sorted(state.players())
        state.schedule([DrawCard(seat) for seat in players for _ in range(count)])


@final
class OpenPhase(Rule[HelheimState]):
    """Opens a phase in which the powers are asked."""

    NAME: ClassVar[str] = "convene"

    def __init__(self, phase: int) -> None:
        self.phase: Final = phase

    def fields(self) -> tuple[object, ...]:
        return (self.phase,)

    def run(self, state: HelheimState) -> None:
        state.phase = self.phase
        seats = tuple(sorted(state.alive()))
        attending = tuple([seat for seat in seats if not state.powers[seat].takes_defaults])
        if self.phase == constants.MOBILIZATION:
            for seat in seats:
                state.powers[seat].this_round.action_points = action_points(state, seat)
            state.push(Mobilization(seats))
        elif self.phase == constants.DIPLOMACY:
            state.push(Diplomacy(seats))
        else:
            state.push(Convoys(attending) if self.phase == constants.CONVOYS else Supply(attending))
        log.phase_began(state)
        for seat in seats if self.phase == constants.MOBILIZATION else ():
            explain_points(state, seat)


@final
class Combat(Rule[HelheimState]):
    """Schedules the battles, at sea and then on land."""

    NAME: ClassVar[str] = "combat"

    def run(self, state: HelheimState) -> None:
        state.phase = constants.COMBAT
        log.phase_began(state)
        state.schedule([SeaBattles(), LandBattles(), EndCombat()])


@final
class EndCombat(Rule[HelheimState]):
    """Frees neutral land that has no garrison, and updates who holds each zone."""

    NAME: ClassVar[str] = "aftermath"

    def run(self, state: HelheimState) -> None:
        release_neutrals(state)
        update_holders(state)


def _refresh_units(state: HelheimState) -> None:
    """Clear every unit's hunger and its record of the last round's moves."""
    world = state.world
    for land, armies in enumerate(world.armies):
        if armies:
            world.set_armies(land, [Army(army.seat, army.kind) for army in armies])
    for berth, ships in enumerate(world.ships):
        if ships:
            world.set_ships(berth, [_refreshed(ship) for ship in ships])


def _refreshed(ship: Ship) -> Ship:
    fresh = Ship(ship.seat, ship.kind)
    fresh.damaged = ship.damaged
    fresh.cargo = tuple([Army(army.seat, army.kind) for army in ship.cargo])
    return fresh


_ROUND: Final[list[Step[Any]]] = [
    DrawInitiative(0),
    DrawCards(),
    OpenPhase(constants.DIPLOMACY),
    Produce(),
    OpenPhase(constants.CONVOYS),
    Deliver(),
    OpenPhase(constants.SUPPLY),
    OpenPhase(constants.MOBILIZATION),
    Combat(),
    StabilityPhase(),
    NextRound(),
]
