"""Declares Champions of Midgard: its options, its capabilities and where each of its parts is."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from meadhall.games.midgard.ai.heuristic import heuristic_action
from meadhall.games.midgard.ai.search_policy import MidgardSearchPolicy
from meadhall.games.midgard.model import snapshot
from meadhall.games.midgard.model.constants import NONE, SEAT_NAMES
from meadhall.games.midgard.model.keys import Keys
from meadhall.games.midgard.model.state import MidgardState
from meadhall.games.midgard.pack.build import build_config, build_decks
from meadhall.games.midgard.pack.load import Pack, load_pack
from meadhall.games.midgard.rules.odds import Odds
from meadhall.games.midgard.rules.setup import new_state
from meadhall.games.midgard.rules.step_types import STEP_TYPES, step_fields
from meadhall.games.midgard.views import types
from meadhall.games.midgard.views.reference import build_reference
from meadhall.games.midgard.views.text import render_text
from meadhall.games.midgard.views.view import build_view
from meadhall.kernel.capabilities import Positions, PositionWriter, TypedDice
from meadhall.kernel.errors import InputError
from meadhall.kernel.features import Features
from meadhall.kernel.game import Game
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.observer import Statistics
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.rule_options import OneOf
from meadhall.kernel.snapshot.classes import StateFields
from meadhall.kernel.steps import Step
from meadhall.packs.ablation import Ablation
from meadhall.packs.capabilities import CardFaces, PrintedComponents, Sheets

# A loose bound for adapters, which must declare one. Random play asks a seat about 8 a round.
_DECISIONS_A_ROUND = 250

_SEATS = [name.lower() for name in SEAT_NAMES]
_MARKER = OneOf(
    "marker",
    "Starting Player",
    "Who has the marker in the first round. That seat picks a leader last.",
    "random",
    {"random": "Drawn at random"} | dict(zip(_SEATS, SEAT_NAMES, strict=True)),
)


class Midgard(Game[MidgardState]):
    """Champions of Midgard, loaded with one pack, player count and set of options."""

    id = "midgard"
    title = "Champions of Midgard"
    summary = "Place workers, gather warriors and sail against monsters, for eight rounds of Glory."
    player_counts = (2, 3, 4)
    has_secrets = True
    rules_version = 1
    capabilities = {
        Sheets: "meadhall.games.midgard.pack.sheets",
        PrintedComponents: "meadhall.games.midgard.box.components",
        CardFaces: "meadhall.games.midgard.pack.faces",
        Ablation: "meadhall.games.midgard.pack.ablation",
        Statistics: "meadhall.games.midgard.ai.statistics",
        Features: "meadhall.games.midgard.views.features",
        Learning: "meadhall.games.midgard.ai.learning",
        Positions: "meadhall.games.midgard.tools.positions",
        PositionWriter: "meadhall.games.midgard.tools.positions",
        TypedDice: "meadhall.games.midgard.tools.typed_dice",
    }
    step_types = STEP_TYPES
    migrations = snapshot.MIGRATIONS
    seat_names = SEAT_NAMES

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, [_MARKER], options)
        marker = self.options["marker"]
        self._marker = _SEATS.index(marker) if marker in _SEATS else NONE
        if self._marker >= self.seats:
            raise InputError(f'The option "marker" names {marker}, who sits only in a larger game.')
        self.config = build_config(pack, self.seats)
        self._keys = Keys(self.config.cards)
        self.action_space = self._keys.space
        self.keys = self.action_space.keys
        outcomes = [*self.config.draw_keys, self.config.stall_keys, self.config.cards.faces]
        self.outcome_count = max(map(len, outcomes))
        self.max_decisions = self.config.numbers.rounds * self.seats * _DECISIONS_A_ROUND
        self._pack = pack
        self._decks = build_decks(pack, self.config.cards)
        self.odds = Odds(self.config)
        self.guide = MidgardSearchPolicy(self.odds)

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    def new(self) -> MidgardState:
        return new_state(self, self.config, self._keys, self._decks, self._marker)

    def view(self, state: MidgardState, viewer: int | None) -> types.Position:
        return build_view(state, viewer, self.odds)

    def picture(self, view: dict[str, Any]) -> str:
        return render_text(cast(types.View, view), self._reference)

    def reference(self) -> types.Reference:
        return build_reference(self._pack, self.config)

    @cached_property
    def _reference(self) -> types.Reference:
        return self.reference()

    def heuristic_action(self, guess: MidgardState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat, self.odds, rng)

    def encode_position(self, state: MidgardState) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> MidgardState:
        return self._fields.read(data, steps)

    @cached_property
    def _fields(self) -> StateFields[MidgardState]:
        return snapshot.state_fields(self, self.config, self._keys, step_fields(self.config))
