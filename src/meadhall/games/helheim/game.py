"""Declares Shadow of Helheim: its options, its capabilities and where each of its parts is."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from meadhall.games.helheim.ai.heuristic import heuristic_action
from meadhall.games.helheim.ai.search_policy import HelheimSearchPolicy
from meadhall.games.helheim.model import snapshot
from meadhall.games.helheim.model.constants import LAST_ROUND
from meadhall.games.helheim.model.keys import MOST_NUMBER, Keys
from meadhall.games.helheim.model.state import HelheimState
from meadhall.games.helheim.pack.build import build_config, zone_names
from meadhall.games.helheim.pack.load import Pack, load_pack
from meadhall.games.helheim.rules.hidden import resample
from meadhall.games.helheim.rules.setup import new_state
from meadhall.games.helheim.rules.step_types import STEP_TYPES, step_fields
from meadhall.games.helheim.views import types
from meadhall.games.helheim.views.reference import build_reference
from meadhall.games.helheim.views.text import render_text
from meadhall.games.helheim.views.view import build_view
from meadhall.kernel.capabilities import (
    Caretaking,
    GameMaster,
    Negotiation,
    Positions,
    PositionWriter,
    Schedules,
    SecretDice,
    TypedDice,
)
from meadhall.kernel.features import Features
from meadhall.kernel.game import Game
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.observer import Statistics
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.rule_options import OneOf, RuleOption, Switch
from meadhall.kernel.snapshot.classes import StateFields
from meadhall.kernel.steps import Step
from meadhall.packs.ablation import Ablation
from meadhall.packs.capabilities import CardFaces, PrintedComponents, Sheets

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
    """Shadow of Helheim, loaded with one pack, player count and set of options."""

    id = "helheim"
    title = "Shadow of Helheim"
    summary = "Trade, treat and arm in a fog of war, while an empire grows toward a secret goal."
    player_counts = (7, 8, 9, 10)
    has_secrets = True
    rules_version = 2
    capabilities = {
        Sheets: "meadhall.games.helheim.pack.sheets",
        PrintedComponents: "meadhall.games.helheim.box.components",
        CardFaces: "meadhall.games.helheim.pack.faces",
        Ablation: "meadhall.games.helheim.pack.ablation",
        Statistics: "meadhall.games.helheim.ai.statistics",
        Features: "meadhall.games.helheim.views.features",
        Learning: "meadhall.games.helheim.ai.learning",
        Negotiation: "meadhall.games.helheim.game_master.messages",
        Schedules: "meadhall.games.helheim.rules.schedules",
        Caretaking: "meadhall.games.helheim.ai.heuristic",
        GameMaster: "meadhall.games.helheim.game_master",
        Positions: "meadhall.games.helheim.tools.positions",
        PositionWriter: "meadhall.games.helheim.tools.positions",
        TypedDice: "meadhall.games.helheim.tools.typed_dice",
        SecretDice: "meadhall.games.helheim.tools.typed_dice",
    }
    step_types = STEP_TYPES
    migrations = snapshot.MIGRATIONS
    wording = ("corrections",)
    guide = HelheimSearchPolicy()

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, _OPTIONS, options)
        self.config = build_config(pack, self.players, self.options)
        self.seat_names = self._seat_names(self.players)
        self._keys = Keys(self.config.map)
        self.action_space = self._keys.space
        self.keys = self.action_space.keys
        self.outcome_count = MOST_NUMBER + 1
        self.max_decisions = (
            max(self.config.ciaro.plots[LAST_ROUND]) * self.seats * _DECISIONS_A_ROUND
        )
        self._pack = pack

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    def _seat_names(self, players: int) -> list[str]:
        nations = self.config.map.nations
        dealt = [nations[nation].name for nation in self.config.quick_nations[:players]]
        unnamed = [f"Player {seat + 1}" for seat in range(players)]
        return (dealt if self.config.quick_start else unnamed) + ["Game Master"]

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"seat_names": self._seat_names(self.player_counts[-1])}

    def new(self) -> HelheimState:
        return new_state(self, resample.redeal, self.config, self._keys)

    def view(self, state: HelheimState, viewer: int | None) -> types.Position:
        return build_view(state, viewer)

    def picture(self, view: dict[str, Any]) -> str:
        return render_text(cast(types.View, view), self._reference)

    def reference(self) -> types.Reference:
        merged = zone_names(self._pack.map_table, self.options["sea_zones"])
        return build_reference(self._pack, self.config, merged)

    @cached_property
    def _reference(self) -> types.Reference:
        return self.reference()

    def heuristic_action(self, guess: HelheimState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat)

    def seat_name(self, state: HelheimState, seat: int) -> str:
        return self.seat_names[seat] if seat == self.config.gm else state.name(seat)

    def is_out(self, state: HelheimState, seat: int) -> bool:
        return state.powers[seat].is_out

    def encode_position(self, state: HelheimState) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> HelheimState:
        return self._fields.read(data, steps)

    @cached_property
    def _fields(self) -> StateFields[HelheimState]:
        steps = step_fields(self.config)
        return snapshot.state_fields(self, resample.redeal, self.config, self._keys, steps)
