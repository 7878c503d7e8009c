"""The declaration of Nordic Glory: its options, its capabilities, and where each part is."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from pydantic_core import from_json, to_json

from meadhall.games.nordic_glory.ai.heuristic import heuristic_action
from meadhall.games.nordic_glory.ai.search_policy import GlorySearchPolicy
from meadhall.games.nordic_glory.cards.step_types import STEP_TYPES
from meadhall.games.nordic_glory.model import snapshot
from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.games.nordic_glory.model.side import Side
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack import built_decks
from meadhall.games.nordic_glory.pack.build import build_side
from meadhall.games.nordic_glory.pack.load import Pack, load_pack
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.shared_parts import SharedParts
from meadhall.games.nordic_glory.pack.table_only import left_out
from meadhall.games.nordic_glory.rules.setup import new_state
from meadhall.games.nordic_glory.rules.step_types import check_steps
from meadhall.games.nordic_glory.views import types
from meadhall.games.nordic_glory.views.reference import build_reference
from meadhall.games.nordic_glory.views.text import Faces, render_text
from meadhall.games.nordic_glory.views.view import build_views
from meadhall.kernel.capabilities import Calculator, DeckLists, Positions, PositionWriter, TypedDice
from meadhall.kernel.features import Features
from meadhall.kernel.game import GameLoader
from meadhall.kernel.learning_settings import Learning
from meadhall.kernel.observer import Statistics
from meadhall.kernel.pack import PackFiles, PackParts
from meadhall.kernel.rule_options import PerSeat, Switch
from meadhall.kernel.steps import Step
from meadhall.packs.ablation import Ablation
from meadhall.packs.capabilities import (
    CardFaces,
    CardLanguage,
    CellSuggestions,
    Checks,
    PrintedComponents,
    Sheets,
    TableOnly,
)
from meadhall.packs.deck_building import DeckBuilding

_SWITCHES = [
    Switch(
        "partial_effects",
        "Use part of an effect",
        "When a card has you pick shields or cards to move, heal, destroy, keep, return or"
        " discard, you may stop short of its number.",
        default=True,
    ),
    Switch(
        "back_row_dr",
        "Back rows resist card damage",
        "Resistance that a card gave a shield in Row 2 or 3 also counts against damage from cards.",
        default=True,
    ),
    Switch(
        "open_discards",
        "Open discards",
        "A card discarded from a hand or a deck lies face up. Otherwise only its owner sees it.",
        default=True,
    ),
    Switch(
        "lone_troll",
        "A lone troll loses",
        "A battlefield of trolls alone loses, even with shields still in hand or deck.",
        default=False,
    ),
    Switch(
        built_decks.OPEN_LISTS,
        "Open deck lists",
        "Everybody may read the list of a deck that a player built. Otherwise it is hidden until"
        " the game ends.",
        default=False,
    ),
]

# A loose bound for adapters, which must declare one. Random play asks about 15 a turn.
_DECISIONS_A_TURN = 200


class NordicGlory(LoadedGame):
    """Nordic Glory, loaded with one pack and one set of options."""

    title = "Nordic Glory"
    summary = "A trading card game: build a wall of shields, and break through to the enemy Jarl."
    player_counts = (2,)
    has_secrets = True
    shares_pack = True
    rules_version = 3
    capabilities = {
        Sheets: "meadhall.games.nordic_glory.pack.sheets",
        PrintedComponents: "meadhall.games.nordic_glory.box.components",
        CellSuggestions: "meadhall.games.nordic_glory.pack.sheets",
        CardLanguage: "meadhall.games.nordic_glory.pack.language",
        CardFaces: "meadhall.games.nordic_glory.pack.faces",
        Checks: "meadhall.games.nordic_glory.tools.checks.language",
        TableOnly: "meadhall.games.nordic_glory.pack.table_only",
        Ablation: "meadhall.games.nordic_glory.pack.ablation",
        DeckBuilding: "meadhall.games.nordic_glory.tools.decks.building",
        Statistics: "meadhall.games.nordic_glory.ai.statistics",
        Features: "meadhall.games.nordic_glory.views.features",
        Learning: "meadhall.games.nordic_glory.ai.learning",
        Calculator: "meadhall.games.nordic_glory.tools.calculator",
        DeckLists: "meadhall.games.nordic_glory.tools.decks.tool",
        Positions: "meadhall.games.nordic_glory.tools.positions.tool",
        PositionWriter: "meadhall.games.nordic_glory.tools.positions.tool",
        TypedDice: "meadhall.games.nordic_glory.tools.typed_dice",
    }
    step_types = STEP_TYPES
    migrations = snapshot.MIGRATIONS
    guide = GlorySearchPolicy()
    seat_names = SEAT_NAMES

    def __init__(
        self,
        pack: Pack,
        players: int | None,
        options: Mapping[str, object],
        shared: SharedParts | None = None,
    ) -> None:
        """`shared` comes from a pack that differs from this one only in its built decks."""
        self.checked_pack, self.shared = pack, shared or SharedParts(pack)
        self._built_decks = pack.built_decks()
        heading, names = pack.heading, {name: deck.name for name, deck in pack.decks.items()}
        decks = PerSeat("decks", "Decks", "What each side brings.", heading.default_decks, names)
        files = self.shared.files_with(self._built_decks)
        super().__init__(files, players, [decks, *_SWITCHES], options)
        chosen = [pack.decks[name] for name in self.options["decks"]]
        is_open = self.options[built_decks.OPEN_LISTS]
        self._hides_lists = not is_open and bool(self._built_decks)
        self._switches = {switch.name: self.options[switch.name] for switch in _SWITCHES}
        self.config = self.shared.config(
            self._switches,
            [deck.built and not is_open for deck in chosen],
            [
                (left_out(pack, deck), left_out(pack, deck, is_named=is_open or not deck.built))
                for deck in chosen
            ],
        )
        self.action_space = self.shared.action_space
        self.keys = self.action_space.keys
        self.outcome_count = max(len(pack.cards), SPOTS)
        self.max_decisions = self.config.numbers.turn_limit * _DECISIONS_A_TURN
        self._known: dict[int | None, Self] = {}

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    @classmethod
    def load_stored(cls, pack: PackFiles, players: int, options: Mapping[str, object]) -> Self:
        return cls.load(pack, players, options)._upgraded(options)

    def pack_parts(self) -> PackParts:
        additions = {"decks": self._built_decks} if self._built_decks else {}
        return PackParts(self.shared.fingerprint, self.shared.files, additions)

    @classmethod
    def loader(cls, base: PackFiles) -> GameLoader:
        first = cls.load(base, None, {})

        def load(additions: PackFiles, players: int, options: Mapping[str, object]) -> LoadedGame:
            pack = first.checked_pack.with_decks(additions.get("decks", {}))
            return cls(pack, players, options, first.shared)._upgraded(options)

        return load

    def _upgraded(self, stored_options: Mapping[str, object]) -> Self:
        """This game, with its built decks marked if it was stored before lists were hidden."""
        if built_decks.OPEN_LISTS in stored_options:
            return self
        marked = built_decks.with_built_decks_marked(self.checked_pack, self.options["decks"])
        is_same = marked.decks == self.checked_pack.decks
        return self if is_same else type(self)(marked, self.players, self.options)

    def with_built_decks(self, decks: Mapping[str, Any], options: Mapping[str, object]) -> Self:
        return type(self)(self.checked_pack.with_decks(decks), self.players, options, self.shared)

    def known_to(self, viewer: int | None) -> Self:
        if not self._hides_lists:
            return self
        if viewer not in self._known:
            chosen = self.options["decks"]
            pack, decks = built_decks.without_hidden_lists(self.checked_pack, chosen, viewer)
            known = type(self)(pack, self.players, self.options | {"decks": decks}, self.shared)
            known._known[viewer] = self._known[viewer] = known
        return self._known[viewer]

    def new(self) -> GloryState:
        return new_state(self, self.config, [side.copy() for side in self._sides])

    @cached_property
    def _sides(self) -> list[Side]:
        pack = self.checked_pack
        sides = [build_side(pack, pack.decks[name]) for name in self.options["decks"]]
        for side, priors in zip(sides, self.config.priors, strict=True):
            if priors:  # A hidden list may hold any of the pack's answers (R56).
                side.answers = self.config.answers
        return sides

    @cached_property
    def _option_of(self) -> dict[str, int]:
        return self.shared.option_of

    def view(self, state: GloryState, viewer: int | None) -> types.Position:
        return self.views(state, [viewer])[0]

    def views(self, state: GloryState, viewers: Sequence[int | None]) -> list[types.Position]:
        return build_views(state, viewers, (lambda _: self) if state.over else self.known_to)

    def picture(self, view: dict[str, Any]) -> str:
        reference = self._reference
        faces: Faces = {**reference["cards"], **reference.get("tokens", {})}
        return render_text(cast(types.View, view), faces, reference.get("keywords", []))

    def reference(self) -> types.Reference:
        # A copy, since callers add to it. Going through JSON is far faster than `deepcopy`.
        return cast(types.Reference, from_json(to_json(self._reference)))

    @property
    def _reference(self) -> types.Reference:
        references, key = self.shared.references, tuple(self._switches.values())
        if key not in references:
            references[key] = build_reference(self.shared.pack, self.config)
        return cast(types.Reference, references[key])

    def heuristic_action(self, guess: GloryState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat, rng)

    def encode_position(self, state: GloryState) -> dict[str, Any]:
        return self.shared.fields(self.config).write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> GloryState:
        return check_steps(self.shared.fields(self.config).read(data, steps, self, self.config))
