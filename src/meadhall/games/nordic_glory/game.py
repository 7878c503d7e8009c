"""The declaration of Nordic Glory: its options, its capabilities, and where each part is."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self, cast

from meadhall.games.nordic_glory.ai.heuristic import heuristic_action
from meadhall.games.nordic_glory.ai.search_policy import GlorySearchPolicy
from meadhall.games.nordic_glory.cards.step_types import STEP_TYPES, step_fields
from meadhall.games.nordic_glory.model import snapshot
from meadhall.games.nordic_glory.model.constants import SEAT_NAMES
from meadhall.games.nordic_glory.model.keys import action_space
from meadhall.games.nordic_glory.model.spots import SPOTS
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack import built_decks
from meadhall.games.nordic_glory.pack.build import build_config, build_side
from meadhall.games.nordic_glory.pack.load import Pack, load_pack
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.table_only import left_out
from meadhall.games.nordic_glory.rules.setup import new_state
from meadhall.games.nordic_glory.rules.step_types import check_steps
from meadhall.games.nordic_glory.views import types
from meadhall.games.nordic_glory.views.reference import build_reference
from meadhall.games.nordic_glory.views.text import Faces, render_text
from meadhall.games.nordic_glory.views.view import build_view
from meadhall.kernel.capabilities import Calculator, DeckLists, Positions, TypedDice
from meadhall.kernel.features import Features
from meadhall.kernel.observer import Statistics
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.rule_options import PerSeat, Switch
from meadhall.kernel.snapshot.classes import StateFields
from meadhall.kernel.steps import Step
from meadhall.packs.capabilities import (
    CardFaces,
    CardLanguage,
    CellSuggestions,
    Checks,
    Sheets,
    TableOnly,
)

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
    rules_version = 3
    capabilities = {
        Sheets: "meadhall.games.nordic_glory.pack.sheets",
        CellSuggestions: "meadhall.games.nordic_glory.pack.sheets",
        CardLanguage: "meadhall.games.nordic_glory.pack.language",
        CardFaces: "meadhall.games.nordic_glory.pack.faces",
        Checks: "meadhall.games.nordic_glory.tools.checks.language",
        TableOnly: "meadhall.games.nordic_glory.pack.table_only",
        Statistics: "meadhall.games.nordic_glory.ai.statistics",
        Features: "meadhall.games.nordic_glory.views.features",
        Calculator: "meadhall.games.nordic_glory.tools.calculator",
        DeckLists: "meadhall.games.nordic_glory.tools.decks.tool",
        Positions: "meadhall.games.nordic_glory.tools.positions.tool",
        TypedDice: "meadhall.games.nordic_glory.tools.typed_dice",
    }
    step_types = STEP_TYPES
    migrations = snapshot.MIGRATIONS
    guide = GlorySearchPolicy()
    seat_names = SEAT_NAMES

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        heading, names = pack.heading, {name: deck.name for name, deck in pack.decks.items()}
        decks = PerSeat("decks", "Decks", "What each side brings.", heading.default_decks, names)
        super().__init__(pack.canonical(), players, [decks, *_SWITCHES], options)
        switches = {switch.name: self.options[switch.name] for switch in _SWITCHES}
        self.config = build_config(pack, switches)
        self.action_space = action_space(pack.cards, pack.glossary)
        self.keys = self.action_space.keys
        self.outcome_count = max(len(pack.cards), SPOTS)
        self.max_decisions = self.config.numbers.turn_limit * _DECISIONS_A_TURN
        self.checked_pack = pack
        chosen = [pack.decks[name] for name in self.options["decks"]]
        self._sides = [build_side(pack, deck) for deck in chosen]
        is_open = self.options[built_decks.OPEN_LISTS]
        self._hides_lists = not is_open and any(deck.built for deck in pack.decks.values())
        self.config.left_out = [
            (left_out(pack, deck), left_out(pack, deck, is_named=is_open or not deck.built))
            for deck in chosen
        ]
        self._known: dict[int | None, Self] = {}
        if self._hides_lists:
            priors = built_decks.list_priors(pack)
            self.config.priors = [priors if deck.built else () for deck in chosen]
            for deck, side in zip(chosen, self._sides, strict=True):
                side.answers = self.config.answers if deck.built else side.answers  # R56

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    @classmethod
    def load_stored(cls, pack: PackFiles, players: int, options: Mapping[str, object]) -> Self:
        game = cls.load(pack, players, options)
        if built_decks.OPEN_LISTS in options:
            return game
        marked = built_decks.with_built_decks_marked(game.checked_pack, game.options["decks"])
        return cls(marked, players, options)

    def known_to(self, viewer: int | None) -> Self:
        if not self._hides_lists:
            return self
        if viewer not in self._known:
            chosen = self.options["decks"]
            pack, decks = built_decks.without_hidden_lists(self.checked_pack, chosen, viewer)
            known = type(self)(pack, self.players, self.options | {"decks": decks})
            known._known[viewer] = self._known[viewer] = known
        return self._known[viewer]

    def new(self) -> GloryState:
        return new_state(self, self.config, [side.copy() for side in self._sides])

    def view(self, state: GloryState, viewer: int | None) -> types.Position:
        return build_view(state, viewer, self if state.over else self.known_to(viewer))

    def picture(self, view: dict[str, Any]) -> str:
        return render_text(cast(types.View, view), self._faces, self._reference.get("keywords", []))

    def reference(self) -> types.Reference:
        return build_reference(self.checked_pack, self.config)

    @cached_property
    def _reference(self) -> types.Reference:
        return self.reference()

    @cached_property
    def _faces(self) -> Faces:
        return {**self._reference["cards"], **self._reference.get("tokens", {})}

    def heuristic_action(self, guess: GloryState, seat: int, rng: Random) -> int:
        return heuristic_action(guess, seat, rng)

    def encode_position(self, state: GloryState) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> GloryState:
        return check_steps(self._fields.read(data, steps))

    @cached_property
    def _fields(self) -> StateFields[GloryState]:
        return snapshot.state_fields(self, self.config, step_fields(self.config))
