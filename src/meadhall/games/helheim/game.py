"""Shadow of Helheim's registration."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from meadhall.games.helheim.ai.heuristic import heuristic_action
from meadhall.games.helheim.ai.search_policy import HelheimGuide
from meadhall.games.helheim.model import snapshot
from meadhall.games.helheim.model.constants import LAST_ROUND
from meadhall.games.helheim.model.keys import MOST_NUMBER, Keys
from meadhall.games.helheim.model.powers import Power
from meadhall.games.helheim.model.state import HelheimState, World, blank
from meadhall.games.helheim.pack.build import unbox, zone_names
from meadhall.games.helheim.pack.load import Pack, load_pack
from meadhall.games.helheim.rules.hidden import resample
from meadhall.games.helheim.rules.setup import begin
from meadhall.games.helheim.views import types
from meadhall.games.helheim.views.reference import reference
from meadhall.games.helheim.views.text import picture
from meadhall.games.helheim.views.view import view
from meadhall.kernel.capabilities import Caretaking, GameMaster, Negotiation, Schedules
from meadhall.kernel.features import Features
from meadhall.kernel.game import Game
from meadhall.kernel.observer import Statistics
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.rule_options import OneOf, RuleOption, Switch
from meadhall.kernel.snapshot.classes import StateFields
from meadhall.kernel.steps import Step
from meadhall.packs.capabilities import Sheets

# A loose bound for adapters, which must declare one. Random play asks a seat about 70 a round.
_DECISIONS_A_ROUND = 4000

_OPTIONS: list[RuleOption] = [
    Switch(
        "quick_start",
        "Quick start",
        "Deal nations that are spread over the map. Otherwise the players pick them in turn.",
        True,
    ),
    OneOf(
        "sea_zones",
        "Sea zones",
        "The rulebook names eight waters in one place, and four in another.",
        8,
        {8: "Eight", 4: "Four"},
    ),
    Switch(
        "shuffle_yields",
        "Shuffle the yields",
        "Deal each nation another's yields, so that they must be learned in play.",
        False,
    ),
    Switch(
        "landing_always_1ap",
        "Every landing costs 1 AP",
        "Otherwise a landing on a friendly or neutral coast is free.",
        False,
    ),
    Switch(
        "hunger_per_unit",
        "Hunger counts by the unit",
        "Each unfed unit costs 1 Stability. Otherwise hunger costs 1 in all.",
        False,
    ),
]


class Helheim(Game[HelheimState]):
    id = "helheim"
    title = "Shadow of Helheim"
    summary = "Trade, treat and arm in a fog of war, while an empire grows toward a secret goal."
    player_counts = (7, 8, 9, 10)
    has_secrets = True
    rules_version = 2
    capabilities = {
        Sheets: "meadhall.games.helheim.pack.sheets",
        Statistics: "meadhall.games.helheim.ai.statistics",
        Features: "meadhall.games.helheim.views.features",
        Negotiation: "meadhall.games.helheim.rules.schedules",
        Schedules: "meadhall.games.helheim.rules.schedules",
        Caretaking: "meadhall.games.helheim.ai.heuristic",
        GameMaster: "meadhall.games.helheim.game_master",
    }
    step_types = snapshot.STEP_TYPES
    migrations = snapshot.MIGRATIONS
    guide = HelheimGuide()

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, _OPTIONS, options)
        self.rules = unbox(pack, self.players, self.options)
        self.seat_names = self._seat_names(self.players)
        self._keys = Keys(self.rules.atlas)
        self.action_space = self._keys.space
        self.keys = self.action_space.keys
        self.outcome_count = MOST_NUMBER + 1
        self.max_decisions = (
            max(self.rules.ciaro.plots[LAST_ROUND]) * self.seats * _DECISIONS_A_ROUND
        )
        self._pack = pack

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    def _seat_names(self, players: int) -> list[str]:
        nations = self.rules.atlas.nations
        dealt = [nations[nation].name for nation in self.rules.quick_nations[:players]]
        unnamed = [f"Player {seat + 1}" for seat in range(players)]
        return (dealt if self.rules.quick_start else unnamed) + ["Game Master"]

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"seat_names": self._seat_names(self.player_counts[-1])}

    def new(self) -> HelheimState:
        state = blank(self, self.rules, self._keys)
        begin(state)
        state.advance()
        return state

    def view(self, state: HelheimState, viewer: int | None) -> types.Position:
        return view(state, viewer)

    def picture(self, view: dict[str, Any]) -> str:
        return picture(cast(types.View, view), self._reference)

    def reference(self) -> types.Reference:
        merged = zone_names(self._pack.chart, self.options["sea_zones"])
        return reference(self._pack, self.rules, merged)

    @cached_property
    def _reference(self) -> types.Reference:
        return self.reference()

    def heuristic_action(self, guess: HelheimState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat)

    def seat_name(self, state: HelheimState, seat: int) -> str:
        return self.seat_names[seat] if seat == self.rules.gm else state.name(seat)

    def is_out(self, state: HelheimState, seat: int) -> bool:
        return state.powers[seat].is_out

    # The state hands this on, because it needs rules that themselves need the state.

    def redeal(self, state: HelheimState, viewer: int | None, rng: Random) -> None:
        resample.redeal(state, viewer, rng)

    def encode_position(self, state: HelheimState) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> HelheimState:
        return self._fields.read(data, steps)

    @cached_property
    def _fields(self) -> StateFields[HelheimState]:
        def new_state(steps: list[Step[Any]], powers: list[Power], world: World) -> HelheimState:
            return HelheimState(self, steps, self.rules, self._keys, powers, world)

        return snapshot.state_fields(self.rules, new_state)
