"""The game as the modules below `game.py` see it, so that they need not import that file."""

from pathlib import Path

from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.kernel.game import Game


class LoadedGame(Game[GloryState]):
    """The base class of `NordicGlory`: a game with its checked pack and its `Config`."""

    id = "nordic-glory"
    home = Path(__file__).parents[1]

    checked_pack: Pack
    config: Config
