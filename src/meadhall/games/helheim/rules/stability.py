"""The last phase of a round (§9), and the end of the game (§14)."""

from typing import ClassVar, final

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.constants import NONE
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.rules.territory import change_hands, end_lost_blockades, evict_ships
from meadhall.games.helheim.text import labels, log
from meadhall.kernel.bitsets import has, members, set_of
from meadhall.kernel.steps import Rule


@final
class Reckoning(Rule[HelheimState]):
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
        for deal in state.agreements:
            if deal.last_round <= state.round:
                state.end_agreement(deal)
                log.ended(state, deal, "runs out")
        evict_ships(state)
        _judge(state)


def _apply_ledger(state: HelheimState, seat: int) -> None:
    power = state.powers[seat]
    before = power.stability
    total: int = sum([change for _, change in power.dealings.ledger])
    power.stability = min(constants.MOST_STABILITY, max(0, before + total))
    log.ledger_summed(state, seat, before)


def _revolt(state: HelheimState, seat: int) -> None:
    power, world = state.powers[seat], state.world
    power.stability = state.rules.numbers.after_revolt
    if power.lands.bit_count() == 1:
        lost = tuple([amount - amount // 2 for amount in power.stock])
        power.stock[:] = [amount // 2 for amount in power.stock]
        log.stocks_halved(state, seat, lost)
        return
    restless = members(power.lands & ~(1 << state.atlas.nations[power.nation].home))
    land = min([(world.garrison(land, seat), land) for land in restless])[1]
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
    for zone in state.atlas.zones:
        end_lost_blockades(state, zone)
        if world.control[zone] == seat:
            world.control[zone] = NONE
    state.set_agreements([deal for deal in state.agreements if not deal.binds(seat)])
    for power in state.powers:
        power.hostile &= ~(1 << seat)
    state.powers[seat].hostile = 0
    text = "{who} has no land left, and is out of the game. Its units and agreements go with it."
    log.announce(state, "eliminate", seat, text)


def prestige_items(state: HelheimState, seat: int) -> list[tuple[str, int]]:
    power, numbers = state.powers[seat], state.rules.numbers
    has_home = has(power.lands, state.atlas.nations[power.nation].home)
    wealth = power.stock[constants.GOLD] // numbers.gold_per_prestige
    return [
        ("territories", power.lands.bit_count() * numbers.territory_prestige),
        ("home", numbers.home_prestige * int(has_home)),
        ("capital", numbers.capital_prestige * int(has(power.lands, state.rules.capital))),
        ("stability", power.stability // 2),
        ("gold", min(wealth, numbers.most_gold_prestige)),
        (
            "victories",
            min(power.victories * numbers.victory_prestige, numbers.most_victory_prestige),
        ),
    ]


def prestige(state: HelheimState, seat: int) -> int:
    return sum([points for _, points in prestige_items(state, seat)])


def champions(state: HelheimState) -> list[int]:
    """The survivors with the most Prestige, and then the most Stability."""
    survivors = sorted(state.players())
    marks = [(prestige(state, seat), state.powers[seat].stability) for seat in survivors]
    return [seat for index, seat in enumerate(survivors) if marks[index] == max(marks)]


def _judge(state: HelheimState) -> None:
    gm, target = state.rules.gm, state.plot[constants.TARGET]
    held = state.powers[gm].lands.bit_count()
    if state.world.control[state.rules.capital] != gm:
        _players_win(state, "Ĉiaro has lost its home")
    elif held >= target or not state.players():
        result = tuple([float(seat == gm) for seat in range(state.rules.seats)])
        state.finish(result, f"Ĉiaro wins, with {held} territories. It needed {target}.")
    elif state.round >= state.plot[constants.LAST_ROUND]:
        _players_win(
            state, f"Ĉiaro's hour has passed, with {held} of the {target} territories it needed"
        )


def _players_win(state: HelheimState, how: str) -> None:
    best = champions(state)
    result = [float(not power.is_out) for power in state.powers[:-1]] + [0.0]
    title = "is Champion" if len(best) == 1 else "are Champions"
    honour = (
        f"{labels.powers(state, set_of(best))} {title}, with {prestige(state, best[0])} Prestige"
    )
    state.finish(tuple(result), f"{how}. The nations win, and {honour}.")
