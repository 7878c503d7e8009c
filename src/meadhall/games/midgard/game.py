"""Champions of Midgard's registration."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from meadhall.games.midgard.ai.heuristic import heuristic_action
from meadhall.games.midgard.ai.odds import Odds
from meadhall.games.midgard.ai.search_policy import MidgardGuide
from meadhall.games.midgard.model import snapshot
from meadhall.games.midgard.model.constants import NONE, SEAT_NAMES
from meadhall.games.midgard.model.keys import Keys
from meadhall.games.midgard.model.state import MidgardState, blank
from meadhall.games.midgard.pack.build import decks, unbox
from meadhall.games.midgard.pack.load import Pack, load_pack
from meadhall.games.midgard.rules.setup import setup
from meadhall.games.midgard.views import types
from meadhall.games.midgard.views.reference import reference
from meadhall.games.midgard.views.text import picture
from meadhall.games.midgard.views.view import view
from meadhall.kernel.errors import InputError
from meadhall.kernel.features import Features
from meadhall.kernel.game import Game
from meadhall.kernel.observer import Statistics
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.rule_options import OneOf
from meadhall.kernel.snapshot.classes import StateFields
from meadhall.kernel.steps import Step
from meadhall.packs.capabilities import CardFaces, Sheets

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
    id = "midgard"
    title = "Champions of Midgard"
    summary = "Place workers, gather warriors and sail against monsters, for eight rounds of Glory."
    player_counts = (2, 3, 4)
    has_secrets = True
    rules_version = 1
    capabilities = {
        Sheets: "meadhall.games.midgard.pack.sheets",
        CardFaces: "meadhall.games.midgard.pack.faces",
        Statistics: "meadhall.games.midgard.ai.statistics",
        Features: "meadhall.games.midgard.views.features",
    }
    step_types = snapshot.STEP_TYPES
    migrations = snapshot.MIGRATIONS
    seat_names = SEAT_NAMES

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, [_MARKER], options)
        marker = self.options["marker"]
        self._marker = _SEATS.index(marker) if marker in _SEATS else NONE
        if self._marker >= self.seats:
            raise InputError(f'The option "marker" names {marker}, who sits only in a larger game.')
        self.board = unbox(pack, self.seats)
        self._keys = Keys(self.board.cards)
        self.action_space = self._keys.space
        self.keys = self.action_space.keys
        outcomes = [*self.board.draw_keys, self.board.stall_keys, self.board.cards.faces]
        self.outcome_count = max(map(len, outcomes))
        self.max_decisions = self.board.numbers.rounds * self.seats * _DECISIONS_A_ROUND
        self._pack = pack
        self._decks = decks(pack, self.board.cards)
        self._setup = setup(self.board)
        self._odds = Odds(self.board)
        self.guide = MidgardGuide(self._odds)

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    def _blank(self) -> MidgardState:
        return blank(self, self.board, self._keys, self._decks)

    def new(self) -> MidgardState:
        state = self._blank()
        state.marker = self._marker
        state.schedule(self._setup)
        state.advance()
        return state

    def view(self, state: MidgardState, viewer: int | None) -> types.Position:
        return view(state, viewer, self._odds)

    def picture(self, view: dict[str, Any]) -> str:
        return picture(cast(types.View, view), self._reference)

    def reference(self) -> types.Reference:
        return reference(self._pack, self.board)

    @cached_property
    def _reference(self) -> types.Reference:
        return self.reference()

    def heuristic_action(self, guess: MidgardState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat, self._odds, rng)

    def encode_position(self, state: MidgardState) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> MidgardState:
        return self._fields.read(data, steps)

    @cached_property
    def _fields(self) -> StateFields[MidgardState]:
        return snapshot.state_fields(self, self.board, self._keys)
