"""The configuration: everything that a pack and the options fix for a whole game."""

from collections.abc import Mapping
from typing import Final, final

from meadhall.games.helheim.model.constants import Goods
from meadhall.games.helheim.model.map import GameMap


@final
class Numbers:
    """The pack's tunable numbers, which cards.md explains."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self.stability: Final = values["stability"]
        self.intel_cards: Final = values["intel_cards"]
        self.merchant_luxury: Final = values["merchant_luxury"]
        self.building_stone: Final = values["building_stone"]
        self.repair_timber: Final = values["repair_timber"]
        self.action_points: Final = values["action_points"]
        self.large_realm: Final = values["large_realm"]
        self.unrest: Final = values["unrest"]
        self.turmoil: Final = values["turmoil"]
        self.after_revolt: Final = values["after_revolt"]
        self.actions: Final = values["actions"]
        self.proposals: Final = values["proposals"]
        self.trades: Final = values["trades"]
        self.alliances: Final = values["alliances"]
        self.bundle: Final = values["bundle"]
        self.neutral_bundle: Final = values["neutral_bundle"]
        self.tribute: Final = values["tribute"]
        self.land_route: Final = values["land_route"]
        self.territory_prestige: Final = values["territory_prestige"]
        self.home_prestige: Final = values["home_prestige"]
        self.capital_prestige: Final = values["capital_prestige"]
        self.gold_per_prestige: Final = values["gold_per_prestige"]
        self.most_gold_prestige: Final = values["most_gold_prestige"]
        self.victory_prestige: Final = values["victory_prestige"]
        self.most_victory_prestige: Final = values["most_victory_prestige"]


@final
class UnitKind:
    """The cost, dice and carrying capacity of one kind of army or ship."""

    def __init__(self, cost: Goods, dice: int, carries: int) -> None:
        self.cost: Final = cost
        self.dice: Final = dice
        self.carries: Final = carries


@final
class AgreementKind:
    """The allowed length of one kind of agreement, and the Stability that its breaker loses."""

    def __init__(self, shortest: int, longest: int, penalty: int) -> None:
        self.shortest: Final = shortest
        self.longest: Final = longest
        self.penalty: Final = penalty


@final
class Stage:
    """Ĉiaro's Action Points, extra income and most attacks a round, in one stage of its clock."""

    def __init__(self, action_points: int, income: Goods, targets: int) -> None:
        self.action_points: Final = action_points
        self.income: Final = income
        self.targets: Final = targets


@final
class StartingForces:
    """What a power starts with. `armies` has the kinds of unit in each of its lands, in order."""

    def __init__(self, goods: Goods, armies: list[list[int]], ships: list[int]) -> None:
        self.goods: Final = goods
        self.armies: Final = armies
        self.ships: Final = ships


@final
class CiaroConfig:
    """Ĉiaro's setup and the automatic Game Master's settings.

    `plots` lists the values that each of its secrets may have.
    """

    def __init__(
        self,
        nation: int,
        start_forces: StartingForces,
        plots: list[tuple[int, ...]],
        stages: list[Stage],
        values: Mapping[str, int],
    ) -> None:
        self.nation: Final = nation
        self.start_forces: Final = start_forces
        self.plots: Final = plots
        self.stages: Final = stages
        self.levy: Final = values["levy"]
        self.war_length: Final = values["war_length"]
        self.home_guard: Final = values["home_guard"]
        self.reserve: Final = values["reserve"]
        self.navy: Final = values["navy"]
        self.ultimatum_gold: Final = values["ultimatum_gold"]
        self.ultimatum_rounds: Final = values["ultimatum_rounds"]


@final
class Config:
    """The map, numbers and options of one game.

    `gm` is the Game Master's seat, and `intel` lists each kind of card as often as its weight.
    """

    def __init__(
        self,
        players: int,
        game_map: GameMap,
        numbers: Numbers,
        units: list[UnitKind],
        agreements: list[AgreementKind],
        intel: tuple[int, ...],
        start_forces: StartingForces,
        quick_nations: list[int],
        ciaro: CiaroConfig,
        switches: Mapping[str, bool],
    ) -> None:
        self.gm: Final = players
        self.seats: Final = players + 1
        self.map: Final = game_map
        self.numbers: Final = numbers
        self.units: Final = units
        self.agreements: Final = agreements
        self.intel: Final = intel
        self.start_forces: Final = start_forces
        self.quick_nations: Final = quick_nations
        self.ciaro: Final = ciaro
        self.capital: Final = game_map.nations[ciaro.nation].home
        self.quick_start: Final = switches["quick_start"]
        self.shuffle_yields: Final = switches["shuffle_yields"]
        self.landing_always_1ap: Final = switches["landing_always_1ap"]
        self.hunger_per_unit: Final = switches["hunger_per_unit"]
