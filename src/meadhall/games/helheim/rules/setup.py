"""Setting up (§3): the nations, their forces, and Ĉiaro's secrets."""

from typing import Any, ClassVar, Final, final

from meadhall.games.helheim.model import constants, keys
from meadhall.games.helheim.model.config import Config, StartingForces
from meadhall.games.helheim.model.constants import NEUTRAL, NONE, PLOT
from meadhall.games.helheim.model.pieces import Army, Ship
from meadhall.games.helheim.model.powers import Power, RoundRecord
from meadhall.games.helheim.model.state import HelheimState, Resampler, World
from meadhall.games.helheim.rules.placement import Placement
from meadhall.games.helheim.rules.rounds import DrawCards, DrawInitiative, NextRound
from meadhall.games.helheim.rules.territory import update_holders
from meadhall.games.helheim.text import log, refusals
from meadhall.kernel.chance import Chance
from meadhall.kernel.game import Game
from meadhall.kernel.steps import Choice, Fate, Reason, Rule, Step

_NUMBER_KEYS: Final = tuple([f"is:{number}" for number in range(keys.MOST_NUMBER + 1)])


def new_state(
    game: Game[HelheimState], resample: Resampler, config: Config, option_keys: keys.Keys
) -> HelheimState:
    """Start a game. It waits for the first pick or draw of its setup."""
    state = _empty_state(game, resample, config, option_keys)
    _begin_setup(state)
    state.advance()
    return state


def _empty_state(
    game: Game[HelheimState], resample: Resampler, config: Config, option_keys: keys.Keys
) -> HelheimState:
    """Create the state before setup, with an empty map and no steps."""
    game_map = config.map
    powers = [Power([0] * constants.ALL_GOODS, RoundRecord()) for _ in range(config.seats)]
    armies: list[tuple[Army, ...]] = [()] * game_map.size
    ships: list[tuple[Ship, ...]] = [()] * game_map.places
    world = World(
        [NONE] * game_map.first_port, [0] * game_map.size, armies, ships, [0] * game_map.first_port
    )
    return HelheimState(game, resample, [], config, option_keys, powers, world)


def _begin_setup(state: HelheimState) -> None:
    """Schedule the steps of setup, and then the first round."""
    config = state.config
    state.initiative = tuple(range(config.seats))
    state.powers[config.gm].nation = config.ciaro.nation
    steps: list[Step[Any]] = []
    if config.quick_start:
        for seat in range(config.gm):
            state.powers[seat].nation = config.quick_nations[seat]
    else:
        steps.extend([DrawInitiative(0), NextPick()])
    if config.shuffle_yields:
        steps.append(DealYields())
    else:
        state.sources = tuple(range(len(state.map.nations)))
    steps.extend(
        [PlaceStartingForces(), RollPlot(), Placement((config.gm,)), DrawCards(), NextRound()]
    )
    state.schedule(steps)


@final
class NextPick(Rule[HelheimState]):
    """Asks each seat without a nation to pick one, in order of initiative."""

    NAME: ClassVar[str] = "next-pick"

    def run(self, state: HelheimState) -> None:
        seats = [seat for seat in state.initiative if state.powers[seat].nation == NONE]
        state.schedule([PickNation(seat) for seat in seats])


@final
class PickNation(Choice[HelheimState]):
    """Asks a seat for the nation that it will govern."""

    NAME: ClassVar[str] = "nation"

    def candidates(self, state: HelheimState) -> list[int]:
        return state.keys.domains[keys.NATION].every()

    def refusal(self, state: HelheimState, option: int) -> Reason | None:
        if not state.keys.domains[keys.NATION].has(option):
            return refusals.NOT_NOW
        nation = state.keys.value(option)
        is_free = nation != state.keys.nobody and state.party(nation) >= NEUTRAL
        return None if is_free else refusals.NATION_TAKEN

    def answer(self, state: HelheimState, option: int) -> None:
        state.powers[self.seat].nation = state.keys.value(option)
        state.count_reveal()
        if state.journal is not None:
            seat_name = state.game.seat_names[self.seat]
            log.announce(state, "nation", self.seat, seat_name + " governs {who}.")

    def question(self, state: HelheimState) -> str:
        return "Pick your nation. It is best if the players are spread over the map."

    def label(self, state: HelheimState, option: int) -> str:
        return state.map.nations[state.keys.value(option)].name


@final
class DealYields(Fate[HelheimState]):
    """Draws, for each nation in turn, whose printed yields it gets. Ĉiaro keeps its own."""

    NAME: ClassVar[str] = "deal-yields"

    def request(self, state: HelheimState) -> Chance | None:
        ciaro, count = state.config.ciaro.nation, len(state.map.nations)
        left = [
            nation for nation in range(count) if nation != ciaro and nation not in state.sources
        ]
        faces = [ciaro] if len(state.sources) == ciaro else left
        return Chance("yields", None, tuple(faces), _NUMBER_KEYS)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        state.sources += (outcome,)
        state.count_reveal()
        if len(state.sources) < len(state.map.nations):
            state.push(self)


@final
class PlaceStartingForces(Rule[HelheimState]):
    """Places each power's starting stock, units and buildings."""

    NAME: ClassVar[str] = "settle"

    def run(self, state: HelheimState) -> None:
        config, game_map, world = state.config, state.map, state.world
        for nation in game_map.nations:
            world.ports |= int(game_map.coast[nation.home] != NONE) << nation.home
        for seat in range(config.seats):
            _place_power(
                state, seat, config.ciaro.start_forces if seat == config.gm else config.start_forces
            )
        threatened = game_map.around(state.powers[config.gm].lands)
        for power in state.powers:
            power.surveyed |= state.powers[config.gm].lands
            if power.lands & threatened:
                world.walls[game_map.nations[power.nation].home] = constants.FORT
        world.walls[config.capital] = constants.CITADEL
        update_holders(state)


def _place_power(state: HelheimState, seat: int, start_forces: StartingForces) -> None:
    power = state.powers[seat]
    lands = state.map.nations[power.nation].lands
    power.stock[:] = list(start_forces.goods)
    power.stability = state.config.numbers.stability
    for index, land in enumerate(lands):
        state.set_control(land, seat)
        state.world.set_armies(land, [Army(seat, kind) for kind in start_forces.armies[index]])
    if start_forces.ships:
        state.world.set_ships(
            state.map.coast[lands[0]], [Ship(seat, k) for k in start_forces.ships]
        )


@final
class RollPlot(Fate[HelheimState]):
    """Rolls Ĉiaro's agenda and the numbers of its clock, one at a time."""

    NAME: ClassVar[str] = "roll-plot"

    def request(self, state: HelheimState) -> Chance | None:
        faces = state.config.ciaro.plots[len(state.plot)]
        return Chance(PLOT[len(state.plot)].replace("_", " "), state.config.gm, faces, _NUMBER_KEYS)

    def resolve(self, state: HelheimState, outcome: int) -> None:
        state.plot += (outcome,)
        state.count_reveal()
        if len(state.plot) < len(PLOT):
            state.push(self)
