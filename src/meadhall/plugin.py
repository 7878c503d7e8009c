"""All that a package needs in order to add a game or a bot. These names keep working."""

from meadhall.bots import Bot, Sight
from meadhall.kernel.chance import Chance, below, die, marked_die
from meadhall.kernel.errors import InputError, PackError
from meadhall.kernel.features import BaseEncoder, Features, Names, Row
from meadhall.kernel.game import Game
from meadhall.kernel.guide import Guide
from meadhall.kernel.observer import Holding, Notes, Observer, Role, Statistics, Topic
from meadhall.kernel.options import OneOf, PerSeat, Switch
from meadhall.kernel.simultaneous import Concurrent, Draft, Sealed
from meadhall.kernel.snapshot.checks import within
from meadhall.kernel.snapshot.migrations import rename_step
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.state import State
from meadhall.kernel.steps import Choice, Fate, Reason, Rule, Step

__all__ = [
    "BaseEncoder",
    "Bot",
    "Chance",
    "Choice",
    "Concurrent",
    "Draft",
    "Fate",
    "Features",
    "Game",
    "Guide",
    "Holding",
    "InputError",
    "Names",
    "Notes",
    "Observer",
    "OneOf",
    "PackError",
    "PerSeat",
    "Reason",
    "Role",
    "Row",
    "Rule",
    "Sealed",
    "Sight",
    "State",
    "Statistics",
    "Step",
    "Switch",
    "Topic",
    "below",
    "die",
    "marked_die",
    "rename_step",
    "step_types",
    "within",
]
