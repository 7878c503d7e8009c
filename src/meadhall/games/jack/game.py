"""The declaration of Jack O' the Green: its options, capabilities and parts."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from meadhall.games.jack.ai.heuristic import heuristic_action
from meadhall.games.jack.ai.search_policy import JackSearchPolicy
from meadhall.games.jack.model import snapshot
from meadhall.games.jack.model.constants import SEAT_NAMES
from meadhall.games.jack.model.keys import Keys
from meadhall.games.jack.model.state import JackState
from meadhall.games.jack.pack.build import build_config
from meadhall.games.jack.pack.load import Pack, load_pack
from meadhall.games.jack.rules.setup import new_state
from meadhall.games.jack.rules.step_types import STEP_TYPES, step_fields
from meadhall.games.jack.views import types
from meadhall.games.jack.views.reference import build_reference
from meadhall.games.jack.views.text import render_text
from meadhall.games.jack.views.view import build_view
from meadhall.kernel.capabilities import Positions, PositionWriter, TypedDice
from meadhall.kernel.features import Features
from meadhall.kernel.game import Game
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.observer import Statistics
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.snapshot.classes import StateFields
from meadhall.kernel.steps import Step
from meadhall.packs.ablation import Ablation
from meadhall.packs.capabilities import CardFaces, PrintedComponents, Sheets

# A loose bound for adapters, which must declare one. Random play asks about 4 a turn.
_DECISIONS_A_TURN = 100


class Jack(Game[JackState]):
    """Jack O' the Green, loaded with one pack."""

    id = "jack"
    title = "Jack O' the Green"
    summary = "A card duel: two armies share one battle line, where reach counts as much as rank."
    player_counts = (2,)
    has_secrets = True
    rules_version = 2
    capabilities = {
        Sheets: "meadhall.games.jack.pack.sheets",
        PrintedComponents: "meadhall.games.jack.box.components",
        CardFaces: "meadhall.games.jack.pack.faces",
        Ablation: "meadhall.games.jack.pack.ablation",
        Statistics: "meadhall.games.jack.ai.statistics",
        Features: "meadhall.games.jack.views.features",
        Learning: "meadhall.games.jack.ai.learning",
        Positions: "meadhall.games.jack.tools.positions",
        PositionWriter: "meadhall.games.jack.tools.positions",
        TypedDice: "meadhall.games.jack.tools.typed_dice",
    }
    step_types = STEP_TYPES
    guide = JackSearchPolicy()
    seat_names = SEAT_NAMES

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, [], options)
        self.config = build_config(pack)
        cards, numbers = self.config.cards, self.config.numbers
        self._keys = Keys(cards)
        self.action_space = self._keys.space
        self.keys = self.action_space.keys
        self.outcome_count = len(cards)
        self.max_decisions = numbers.turn_limit * _DECISIONS_A_TURN
        self._pack = pack

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    def new(self) -> JackState:
        return new_state(self, self.config, self._keys)

    def view(self, state: JackState, viewer: int | None) -> types.Position:
        return build_view(state, viewer)

    def picture(self, view: dict[str, Any]) -> str:
        return render_text(cast(types.View, view), self._reference)

    def reference(self) -> types.Reference:
        return build_reference(self._pack, self.config)

    @cached_property
    def _reference(self) -> types.Reference:
        return self.reference()

    def heuristic_action(self, guess: JackState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat)

    def encode_position(self, state: JackState) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> JackState:
        return self._fields.read(data, steps)

    @cached_property
    def _fields(self) -> StateFields[JackState]:
        return snapshot.state_fields(self, self.config, self._keys, step_fields(self.config))
