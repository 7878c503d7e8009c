"""The Stability phase, which ends a round (§9)."""

from typing import ClassVar, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.territory import change_hands, end_lost_blockades, evict_ships
from meadhall.games.helheim.rules.victory import (
    check_victory,
)
from meadhall.games.helheim.text import log
from meadhall.kernel.bitsets import members
from meadhall.kernel.steps import Rule


@final
class StabilityPhase(Rule[HelheimState]):
    """Applies the ledgers, revolts, eliminations and expiries, and checks for a winner."""

    NAME: ClassVar[str] = "reckoning"

    def run(self, state: HelheimState) -> None:
        state.phase = constants.STABILITY
        log.phase_began(state)
        for seat in state.alive():
            _apply_ledger(state, seat)
        players = state.players()
        for seat in players:
            if not state.powers[seat].stability and state.powers[seat].lands:
                _revolt(state, seat)
        for seat in players:
            if not state.powers[seat].lands:
                _eliminate(state, seat)
        for agreement in state.agreements:
            if agreement.last_round <= state.round:
                state.end_agreement(agreement)
                log.ended(state, agreement, "runs out")
        evict_ships(state)
        check_victory(state)


def _apply_ledger(state: HelheimState, seat: int) -> None:
    power = state.powers[seat]
    before = power.stability
    total: int = sum([change for _, change in power.this_round.ledger])
    power.stability = min(constants.MOST_STABILITY, max(0, before + total))
    log.ledger_summed(state, seat, before)


def _revolt(state: HelheimState, seat: int) -> None:
    power, world = state.powers[seat], state.world
    power.stability = state.config.numbers.after_revolt
    if power.lands.bit_count() == 1:
        lost = tuple([amount - amount // 2 for amount in power.stock])
        power.stock[:] = [amount // 2 for amount in power.stock]
        log.stocks_halved(state, seat, lost)
        return
    candidates = members(power.lands & ~(1 << state.map.nations[power.nation].home))
    land = min([(world.garrison(land, seat), land) for land in candidates])[1]
    fallen = [army.kind for army in world.armies[land] if army.seat == seat]
    world.set_armies(land, [army for army in world.armies[land] if army.seat != seat])
    reset = f"whose Stability is reset to {power.stability}"
    change_hands(state, land, NONE, "revolt", seat, "{where} revolts against {who}, " + reset)
    log.units_lost(state, seat, fallen, "in the revolt")


def _eliminate(state: HelheimState, seat: int) -> None:
    world = state.world
    state.powers[seat].is_out = True
    for land, armies in enumerate(world.armies):
        world.set_armies(land, [army for army in armies if army.seat != seat])
    for berth, ships in enumerate(world.ships):
        world.set_ships(berth, [ship for ship in ships if ship.seat != seat])
    for zone in state.map.zones:
        end_lost_blockades(state, zone)
        if world.control[zone] == seat:
            world.control[zone] = NONE
    state.set_agreements([agreement for agreement in state.agreements if not agreement.binds(seat)])
    for power in state.powers:
        power.hostile &= ~(1 << seat)
    state.powers[seat].hostile = 0
    text = "{who} has no land left, and is out of the game. Its units and agreements go with it."
    log.announce(state, "eliminate", seat, text)
