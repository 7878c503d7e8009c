"""The declaration of The Game of Valhalla: its options, capabilities and parts."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from meadhall.games.valhalla.ai.heuristic import heuristic_action
from meadhall.games.valhalla.ai.search_policy import ValhallaSearchPolicy
from meadhall.games.valhalla.model import snapshot
from meadhall.games.valhalla.model.constants import RUNES, SEAT_NAMES
from meadhall.games.valhalla.model.keys import action_space
from meadhall.games.valhalla.model.state import ValhallaState
from meadhall.games.valhalla.pack.build import build_config
from meadhall.games.valhalla.pack.load import Pack, load_pack
from meadhall.games.valhalla.rules.setup import new_state
from meadhall.games.valhalla.rules.step_types import STEP_TYPES, check_steps
from meadhall.games.valhalla.text.invalid_keys import explain_invalid_key
from meadhall.games.valhalla.views import types
from meadhall.games.valhalla.views.reference import build_reference
from meadhall.games.valhalla.views.text import render_text
from meadhall.games.valhalla.views.view import build_view
from meadhall.kernel.capabilities import Positions, PositionWriter, TypedDice
from meadhall.kernel.features import Features
from meadhall.kernel.game import Game
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.rule_options import OneOf
from meadhall.kernel.snapshot.classes import StateFields
from meadhall.kernel.steps import Reason, Step
from meadhall.packs.capabilities import PrintedComponents, Sheets

_OPTIONS = [
    OneOf(
        "blockade",
        "Blockades",
        "How many ships, side by side in the third row, stop the enemy.",
        default="even",
        choices={"even": "An even number", "two_or_more": "Two or more"},
    ),
    OneOf(
        "waiting_ships",
        "Waiting ships",
        "Whether a ship that has yet to enter keeps the rest of its fleet from bearing off.",
        default="bar_exit",
        choices={"bar_exit": "Keep the gate shut", "ignored": "Do not count"},
    ),
    OneOf(
        "remainder",
        "What is left of a throw",
        "A ship that bears off may not need the whole throw. Another ship takes the rest.",
        default="compulsory",
        choices={"compulsory": "Must be played", "optional": "May be given up"},
    ),
]


class Valhalla(Game[ValhallaState]):
    """The Game of Valhalla, loaded with one pack and one set of options."""

    id = "valhalla"
    title = "The Game of Valhalla"
    summary = "A race with a rune die: bring six longships along the serpent, past the shoal."
    player_counts = (2,)
    has_secrets = False
    rules_version = 1
    capabilities = {
        Sheets: "meadhall.games.valhalla.pack.sheets",
        PrintedComponents: "meadhall.games.valhalla.box.components",
        Features: "meadhall.games.valhalla.views.features",
        Learning: "meadhall.games.valhalla.ai.learning",
        Positions: "meadhall.games.valhalla.tools.positions",
        PositionWriter: "meadhall.games.valhalla.tools.positions",
        TypedDice: "meadhall.games.valhalla.tools.typed_dice",
    }
    step_types = STEP_TYPES
    guide = ValhallaSearchPolicy()
    seat_names = SEAT_NAMES
    outcome_count = len(RUNES)
    # The rules set no limit (R18). This is a loose bound for adapters, which must declare one.
    max_decisions = 10_000

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, _OPTIONS, options)
        self.config = build_config(pack, self.options)
        self.action_space = action_space(self.config.repair)
        self.keys = self.action_space.keys
        self._pack = pack

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    def new(self) -> ValhallaState:
        return new_state(self, self.config)

    def why_unknown(self, key: object) -> Reason:
        return explain_invalid_key(str(key), self.config.shipyard) or super().why_unknown(key)

    def view(self, state: ValhallaState, viewer: int | None) -> types.Position:
        return build_view(state)

    def picture(self, view: dict[str, Any]) -> str:
        return render_text(cast(types.View, view), self.reference())

    def reference(self) -> types.Reference:
        return build_reference(self._pack)

    def heuristic_action(self, guess: ValhallaState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat)

    def encode_position(self, state: ValhallaState) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> ValhallaState:
        return check_steps(self._fields.read(data, steps))

    @cached_property
    def _fields(self) -> StateFields[ValhallaState]:
        return snapshot.state_fields(self, self.config)
