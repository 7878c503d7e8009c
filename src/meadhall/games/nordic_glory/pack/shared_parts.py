"""What depends on a pack's cards alone, and so is shared by its games, whatever their decks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from meadhall.games.nordic_glory.cards.step_types import step_fields
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.keys import action_space
from meadhall.games.nordic_glory.model.snapshot import state_fields
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.build import build_config
from meadhall.games.nordic_glory.pack.built_decks import list_priors
from meadhall.games.nordic_glory.pack.card_names import CardNames
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.kernel.hidden.prior import Prior
from meadhall.kernel.pack import PackFiles, digest
from meadhall.kernel.snapshot.classes import StateFields

_CONFIGS_KEPT = 64


class SharedParts:
    """A pack without its built decks, and what is made from it. Nothing here may be changed."""

    def __init__(self, pack: Pack) -> None:
        decks = {name: deck for name, deck in pack.decks.items() if not deck.built}
        self.pack = replace(pack, decks=decks)
        self.files = self.pack.canonical()
        self.action_space = action_space(pack.cards, pack.glossary)
        # The reference, for each setting of the switches that has been asked for.
        self.references: dict[tuple[bool, ...], object] = {}
        self._configs = lru_cache(_CONFIGS_KEPT)(self._build_config)
        self._fields: StateFields[GloryState] | None = None

    def files_with(self, decks: Mapping[str, Any]) -> PackFiles:
        """The canonical pack with these built decks. It shares all the rest."""
        return self.files | {"decks": dict(sorted({**self.files["decks"], **decks}.items()))}

    def config(
        self,
        switches: Mapping[str, bool],
        is_hidden: Sequence[bool],
        left_out: Sequence[tuple[str, str]],
    ) -> Config:
        """The `Config` for these switches. The other two arguments have an entry for each seat."""
        return self._configs(tuple(switches.items()), tuple(is_hidden), tuple(left_out))

    def _build_config(
        self,
        switches: tuple[tuple[str, bool], ...],
        is_hidden: tuple[bool, ...],
        left_out: tuple[tuple[str, str], ...],
    ) -> Config:
        config = build_config(self.pack, dict(switches))
        config.priors = [self._priors if hidden else () for hidden in is_hidden]
        config.left_out = list(left_out)
        return config

    @cached_property
    def _priors(self) -> tuple[Prior, Prior]:
        return list_priors(self.pack)

    @cached_property
    def fingerprint(self) -> str:
        return digest(self.files)

    @cached_property
    def option_of(self) -> dict[str, int]:
        return {key: option for option, key in enumerate(self.action_space.keys)}

    @cached_property
    def card_names(self) -> CardNames:
        return CardNames(self.pack.cards)

    def fields(self, config: Config) -> StateFields[GloryState]:
        """The table of a snapshot's fields, which is the same for each of the pack's configs."""
        if self._fields is None:
            self._fields = state_fields(config, step_fields(config))
        return self._fields
