"""Tabletop games with every rule enforced. What is listed here is the library's public surface."""

from meadhall import _native

COMPILED = _native.choose_build()

from meadhall.bots import Bot, Sight, bot  # noqa: E402
from meadhall.games import load  # noqa: E402
from meadhall.kernel.errors import IllegalMove, InputError, PackError  # noqa: E402
from meadhall.kernel.game import Game  # noqa: E402
from meadhall.kernel.state import State  # noqa: E402
from meadhall.match.positions import position  # noqa: E402
from meadhall.packs.warnings import InputWarning  # noqa: E402

__all__ = [
    "COMPILED",
    "Bot",
    "Game",
    "IllegalMove",
    "InputError",
    "InputWarning",
    "PackError",
    "Sight",
    "State",
    "bot",
    "load",
    "position",
]
