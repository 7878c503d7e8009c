"""All that a package needs in order to add a game or a bot. These names keep working.

The names for a pack's schema, its sheets and a snapshot's fields need pydantic, which is slow to
import. They are imported at their first use, so that a bot's package does not wait for it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from meadhall.bots import Bot, Sight
from meadhall.kernel.actions import Action, ActionRange, ActionSpace, Slot, Verb
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.capabilities import (
    Calculator,
    Caretaking,
    DeckLists,
    GameMaster,
    Negotiation,
    Period,
    Positions,
    PositionWriter,
    Schedules,
    SecretDice,
    TypedDice,
)
from meadhall.kernel.chance import Chance, below, die, marked_die
from meadhall.kernel.draft import Draft
from meadhall.kernel.errors import IllegalMove, InputError, PackError
from meadhall.kernel.events import Event
from meadhall.kernel.features import BaseEncoder, Features, Names, Row
from meadhall.kernel.game import Game
from meadhall.kernel.guide import Guide
from meadhall.kernel.hidden.shared_deck import EMPTY_HAND, Hand, SharedDeck, redeal_hands
from meadhall.kernel.hidden.zones import (
    EMPTY_PILE,
    EVERYONE,
    NOBODY,
    VACANT,
    CardRow,
    Deck,
    Pile,
    Redeal,
    held_card,
    seen_by,
    shuffled,
    viewer_bit,
)
from meadhall.kernel.observer import Holding, Notes, Observer, Role, Statistics, Topic
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.rule_options import OneOf, PerSeat, Switch
from meadhall.kernel.simultaneous import Concurrent, Sealed
from meadhall.kernel.snapshot.checks import within
from meadhall.kernel.snapshot.migrations import Migration, drop_field, rename_step
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.state import State
from meadhall.kernel.steps import Choice, Fate, Reason, Rule, Step
from meadhall.kernel.view_types import Correction, FormField
from meadhall.packs.ablation import Ablation, Part
from meadhall.packs.capabilities import CardFaces, CellSuggestions, PrintedComponents, Sheets
from meadhall.packs.cards import card_rows
from meadhall.packs.faces import Back, CardSet, Face, Icon, Paragraph, Playmat, PlaymatSpace, Stat
from meadhall.packs.locations import PackLocation

if TYPE_CHECKING:
    from meadhall.kernel.snapshot import fields
    from meadhall.kernel.snapshot.classes import MappedField, StateFields, as_object, as_row
    from meadhall.packs import components
    from meadhall.packs.schema import (
        CardText,
        Name,
        Number,
        PackHeading,
        PackModel,
        Positive,
        Tunable,
        Tunables,
        Whole,
        Word,
    )
    from meadhall.packs.sheets.layout import ListSheet, SettingsSheet
    from meadhall.packs.validation import check_table
else:  # Hidden from type checkers, which would otherwise accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name == "fields":
            return import_module("meadhall.kernel.snapshot.fields")
        if name == "components":
            return import_module("meadhall.packs.components")
        for module, names in _LAZY_NAMES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


_LAZY_NAMES = {
    "meadhall.kernel.snapshot.classes": ["MappedField", "StateFields", "as_object", "as_row"],
    "meadhall.packs.schema": [
        *["CardText", "Name", "Number", "Positive", "Whole", "Word"],
        *["PackHeading", "PackModel", "Tunable", "Tunables"],
    ],
    "meadhall.packs.sheets.layout": ["ListSheet", "SettingsSheet"],
    "meadhall.packs.validation": ["check_table"],
}


__all__ = [
    "EMPTY_HAND",
    "EMPTY_PILE",
    "EVERYONE",
    "NOBODY",
    "VACANT",
    "Ablation",
    "Action",
    "ActionRange",
    "ActionSpace",
    "Back",
    "BaseEncoder",
    "Bot",
    "Calculator",
    "CardFaces",
    "CardRow",
    "CardSet",
    "CardText",
    "Caretaking",
    "CellSuggestions",
    "Chance",
    "Choice",
    "Concurrent",
    "Correction",
    "Deck",
    "DeckLists",
    "Draft",
    "Event",
    "Face",
    "Fate",
    "Features",
    "FormField",
    "Game",
    "GameMaster",
    "Guide",
    "Hand",
    "Holding",
    "Icon",
    "IllegalMove",
    "InputError",
    "ListSheet",
    "MappedField",
    "Migration",
    "Name",
    "Names",
    "Negotiation",
    "Notes",
    "Number",
    "Observer",
    "OneOf",
    "PackError",
    "PackFiles",
    "PackHeading",
    "PackLocation",
    "PackModel",
    "Paragraph",
    "Part",
    "PerSeat",
    "Period",
    "Pile",
    "Playmat",
    "PlaymatSpace",
    "PositionWriter",
    "Positions",
    "Positive",
    "PrintedComponents",
    "Reason",
    "Redeal",
    "Role",
    "Row",
    "Rule",
    "Schedules",
    "Sealed",
    "SecretDice",
    "SettingsSheet",
    "SharedDeck",
    "Sheets",
    "Sight",
    "Slot",
    "Stat",
    "State",
    "StateFields",
    "Statistics",
    "Step",
    "Switch",
    "Topic",
    "Tunable",
    "Tunables",
    "TypedDice",
    "Verb",
    "Whole",
    "Word",
    "as_object",
    "as_row",
    "below",
    "card_rows",
    "check_table",
    "components",
    "die",
    "drop_field",
    "fields",
    "held_card",
    "marked_die",
    "members",
    "redeal_hands",
    "rename_step",
    "seen_by",
    "set_of",
    "shuffled",
    "step_types",
    "viewer_bit",
    "within",
]
