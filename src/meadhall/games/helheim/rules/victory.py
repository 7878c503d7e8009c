"""Prestige, the Champion and the end of the game (§14)."""

from meadhall.games.helheim.model import constants
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.text import labels
from meadhall.kernel.bitsets import has, set_of


def prestige_items(state: HelheimState, seat: int) -> list[tuple[str, int]]:
    """List a player's Prestige by its source (§14)."""
    power, numbers = state.powers[seat], state.config.numbers
    has_home = has(power.lands, state.map.nations[power.nation].home)
    wealth = power.stock[constants.GOLD] // numbers.gold_per_prestige
    return [
        ("territories", power.lands.bit_count() * numbers.territory_prestige),
        ("home", numbers.home_prestige * int(has_home)),
        ("capital", numbers.capital_prestige * int(has(power.lands, state.config.capital))),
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
    """List the survivors with the most Prestige, and then the most Stability."""
    survivors = sorted(state.players())
    ranks = [(prestige(state, seat), state.powers[seat].stability) for seat in survivors]
    return [seat for index, seat in enumerate(survivors) if ranks[index] == max(ranks)]


def check_victory(state: HelheimState) -> None:
    """End the game if Ĉiaro or the players have won (R43)."""
    gm, target = state.config.gm, state.plot[constants.TARGET]
    held = state.powers[gm].lands.bit_count()
    if state.world.control[state.config.capital] != gm:
        _players_win(state, "Ĉiaro has lost its home")
    elif held >= target or not state.players():
        result = tuple([float(seat == gm) for seat in range(state.config.seats)])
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
