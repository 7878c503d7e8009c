"""The registration, which the entry point names."""

import tomllib
from collections.abc import Mapping
from typing import Any, Self

from barrow.ai.heuristic import Caution
from barrow.model.config import Config
from barrow.model.snapshot import state_fields, upgrade_version_1
from barrow.model.state import Raid
from barrow.pack.validate import Pack, load_pack
from barrow.rules import night
from barrow.views.view import View, view
from meadhall.plugin import (
    CardFaces,
    Features,
    Game,
    OneOf,
    PackFiles,
    PrintedComponents,
    Sheets,
    Statistics,
    Step,
    Switch,
    step_types,
)


class Barrow(Game[Raid]):
    """Rob the barrow for a few nights. The richest hoard wins.

    Each night, every raider dreams a secret omen, drawn from their own set: 3, 6, 9 or 12. The
    dragon sleeps until the noise is more than all the omens together.

    On your turn, creep for 1, 1 or 2 gold, or dig for 1 to 6. It goes into your sack, and each
    coin makes 1 noise. Or flee, unless your sack is empty, and add the sack to your hoard.

    When the dragon wakes, whoever is still inside loses their sack. Watch the others: a raider
    who flees early may have dreamt a low omen.

    If spying is allowed, you may spend a turn and make 1 noise to see another raider's omen.
    The game is an invented example, and other cards may change all these numbers.
    """

    id = "barrow"
    title = "The Dragon's Barrow"
    summary = "Rob a sleeping dragon. Each raider knows only a part of how much noise it will bear."
    player_counts = (2, 3, 4)
    has_secrets = True
    capabilities = {
        Sheets: "barrow.pack.sheets",
        CardFaces: "barrow.pack.faces",
        PrintedComponents: "barrow.pack.box",
        Features: "barrow.views.features",
        Statistics: "barrow.ai.statistics",
    }
    offered = (
        OneOf("nights", "Nights", "How long the game is.", 4, {4: "Four", 8: "Eight"}),
        Switch("spying", "Spying", "A raider may spend a turn to see another's omen.", False),
    )
    step_types = step_types(night)
    migrations = (upgrade_version_1,)
    guide = Caution()

    def __init__(self, pack: Pack, players: int | None, options: Mapping[str, object]) -> None:
        super().__init__(pack.canonical(), players, self.offered, options)
        self.cards = pack
        self.config = config = Config(pack, self.seats, self.options["spying"])
        self.action_space = config.actions
        self.keys = config.actions.keys
        self.outcome_count = 1 + max(*config.omens, *(max(way.die) for way in config.ways))
        # In one night each take makes a noise, and each raider may spy on the others and flee.
        takes = self.seats * max(config.omens) + 1
        self.max_decisions = self.options["nights"] * (takes + self.seats**2)
        self._fields = state_fields(self, config)

    @classmethod
    def load(cls, pack: PackFiles, players: int | None, options: Mapping[str, object]) -> Self:
        """Check the pack. Version 0.1 had none, so its saved games get the default cards."""
        if not pack:
            files = (cls.home / "data").glob("*.toml")
            pack = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}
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
