"""The registration, which the entry point names."""

from collections.abc import Mapping
from typing import Any, Self

from barrow.ai.heuristic import Greedy
from barrow.model.config import Config
from barrow.model.snapshot import state_fields
from barrow.model.state import Raid
from barrow.pack.validate import MOST_RAIDERS, Pack, load_pack
from barrow.rules import night, turn
from barrow.views.view import View, view
from meadhall.plugin import (
    CardFaces,
    Features,
    Game,
    OneOf,
    PackFiles,
    Sheets,
    Statistics,
    Step,
    step_types,
)


class Barrow(Game[Raid]):
    """Rob a dragon's barrow for a few nights. The richest hoard wins. This game is invented.

    Each night, every raider draws a secret omen, and a heap of treasures is turned face up.

    On your turn, take a treasure from the heap, or spy on another raider's omen. Both make
    noise. Or flee, and take no more turns tonight.

    When all have fled, the omens are shown. If the noise is more than all the omens together,
    the dragon wakes, and whoever made the most noise loses their sack. Every other sack goes
    into its raider's hoard.
    """

    id = "barrow"
    title = "The Dragon's Barrow"
    summary = "An invented example: rob a sleeping dragon, and guess how much noise it will bear."
    player_counts = range(2, MOST_RAIDERS + 1)
    has_secrets = True
    rules_version = 2
    capabilities = {
        Sheets: "barrow.pack.sheets",
        CardFaces: "barrow.pack.faces",
        Features: "barrow.views.features",
        Statistics: "barrow.ai.statistics",
    }
    offered = (OneOf("nights", "Nights", "How long the game is.", 4, {4: "Four", 8: "Eight"}),)
    step_types = step_types(night, turn)
    guide = Greedy()

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, self.offered, options)
        self.cards = pack
        self.config = Config(pack, self.seats)
        self.action_space = self.config.actions
        self.keys = self.action_space.keys
        self.outcome_count = max(len(pack.omens), len(pack.treasures))
        # In one night every treasure may be taken, and each raider may spy on the others and flee.
        self.max_decisions = self.options["nights"] * (self.config.heap_size + self.seats**2)
        self._fields = state_fields(self, self.config)

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        return cls(load_pack(pack), players, options)

    def new(self) -> Raid:
        state = Raid(self, [night.Dusk()], self.config)
        state.advance()
        return state

    def view(self, state: Raid, viewer: int | None) -> View:
        return view(state, viewer)

    def encode_position(self, state: Raid) -> dict[str, Any]:
        return self._fields.write(state)

    def decode_position(self, data: dict[str, Any], steps: list[Step[Any]]) -> Raid:
        return self._fields.read(data, steps)
