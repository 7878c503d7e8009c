"""The game as the modules below `game.py` see it, so that they need not import that file."""

from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.games.nordic_glory.pack.shared_parts import SharedParts
from meadhall.kernel.game import Game


class LoadedGame(Game[GloryState]):
    """The base class of `NordicGlory`: a game with its checked pack and its `Config`."""

    id = "nordic-glory"
    home = Path(__file__).parents[1]

    checked_pack: Pack
    config: Config
    shared: SharedParts

    @abstractmethod
    def with_built_decks(self, decks: Mapping[str, Any], options: Mapping[str, object]) -> Self:
        """A game of this pack with these tables of decks added, and with these options."""
