"""The schema of a Nordic Glory pack's tables."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from meadhall.games.nordic_glory.model.constants import MOST_ADDED
from meadhall.packs.schema import (
    CardText,
    Name,
    Number,
    PackHeading,
    PackModel,
    Positive,
    Prose,
    Tunable,
    Tunables,
    Whole,
    Word,
)

Section = Annotated[str, Field(max_length=4000)]


class CardTable(PackModel):
    name: Name
    stand_in: bool = False
    note: Prose = ""


class DeckCardTable(CardTable):
    """A card that a deck may hold. One that is table only is printed, and left out of play."""

    table_only: bool = False


class Abilities(PackModel):
    """The text and lines that any card may have, though most need none.

    An empty text is made from the lines.
    """

    text: CardText = ""
    numbers: dict[Word, Number] = {}
    standing: Section = ""
    trigger: Section = ""


class PieceTable(CardTable, Abilities):
    """What shields, tokens and trolls share. A keyword is written as in "regenerate 2"."""

    keywords: Annotated[list[Word], Field(max_length=8)] = []


Tags = Annotated[list[Word], Field(max_length=8), AfterValidator(sorted)]


class ShieldTable(DeckCardTable, PieceTable):
    kind: Literal["shield"]
    attack: Number
    defense: Positive
    element: Word
    sub_elements: Annotated[list[Word], Field(max_length=5), AfterValidator(sorted)] = []
    attack_gem: Word
    defense_gem: Word
    rune: Word
    enhancement: Word = ""
    symbol: Word
    tags: Tags = []


class TokenTable(PieceTable):
    """A shield that only cards create. It has no gems, icons or symbol."""

    kind: Literal["token"]
    attack: Number
    defense: Positive
    element: Word = ""
    rune: Word = ""
    enhancement: Word = ""
    tags: Tags = []


class RitualTable(DeckCardTable, Abilities):
    kind: Literal["ritual"]
    symbol: Word = ""
    play: Section = ""
    lasts: Section = ""
    full_effect: bool = False
    tags: Tags = []


class TrollTable(DeckCardTable, PieceTable):
    kind: Literal["troll"]
    attack: Number
    element: Word
    upkeep: Section = ""


class ElementTable(DeckCardTable, Abilities):
    kind: Literal["element"]
    element: Word
    play: Section = ""


class JarlTable(DeckCardTable):
    kind: Literal["jarl"]
    defense: Positive
    abilities: Annotated[list[Abilities], Field(min_length=3, max_length=3)]


class KeywordTable(CardTable, Abilities):
    kind: Literal["keyword"]


class EnhancementTable(CardTable, Abilities):
    kind: Literal["enhancement"]


class RuneTable(CardTable):
    """A rune of the pack's own, which takes one face of the rune die from the rulebook's."""

    kind: Literal["rune"]
    text: CardText = ""
    numbers: dict[Word, Number] = {}
    play: Section
    face: Annotated[Whole, Field(ge=1, le=8)]


AnyCard = ShieldTable | RitualTable | TrollTable | ElementTable | JarlTable | TokenTable
AnyDefinition = KeywordTable | EnhancementTable | RuneTable
DEFINITION_TABLES: dict[str, type[AnyDefinition]] = {
    "keyword": KeywordTable,
    "enhancement": EnhancementTable,
    "rune": RuneTable,
}
CARD_TABLES: dict[str, type[AnyCard]] = {
    "shield": ShieldTable,
    "ritual": RitualTable,
    "troll": TrollTable,
    "element": ElementTable,
    "jarl": JarlTable,
    "token": TokenTable,
}


class DeckTable(PackModel):
    name: Name
    stand_in: bool = False
    # Whether a player brought it to this game. With no cards, it stands for a hidden list (R49).
    built: bool = False
    jarl: Word
    shields: dict[Word, Positive]
    rituals: dict[Word, Positive]

    def copies(self) -> dict[str, int]:
        """How many it has of each card, the Jarl included."""
        return {self.jarl: 1} | self.shields | self.rituals

    def is_blank(self) -> bool:
        return self.built and not self.shields and not self.rituals


class OpeningShields(Tunable):
    value: Annotated[int, Field(ge=1, le=9)]


class NumbersTable(Tunables):
    shield_deck: Tunable
    ritual_deck: Tunable
    most_per_element: Tunable
    most_per_enhancement: Tunable
    ritual_copies: Tunable
    symbol_ritual_copies: Tunable
    opening_shields: OpeningShields
    hand_shields: Tunable
    hand_rituals: Tunable
    ritual_plays: Tunable
    element_plays: Tunable
    turn_limit: Tunable
    slider: Tunable
    enhancement_attack: Tunable
    healing_rune: Tunable
    love_rune: Tunable
    strength_rune: Tunable
    attack_gem_pair: Tunable
    attack_gem_three: Tunable
    defense_gem_pair: Tunable
    defense_gem_three: Tunable
    base_element_pair: Tunable
    base_element_three: Tunable
    sub_elements_2: Tunable
    sub_elements_3: Tunable
    sub_elements_4: Tunable
    sub_elements_5: Tunable


class NamesTable(PackModel):
    gems: Annotated[list[Word], Field(min_length=9, max_length=9)]
    symbols: Annotated[list[Word], Field(min_length=3, max_length=3)]
    elements: Annotated[list[Word], Field(max_length=MOST_ADDED)] = []
    tags: Annotated[list[Word], Field(max_length=60)] = []
    stand_in: bool = False


class Heading(PackHeading):
    """The contents of `pack.toml`."""

    default_decks: Annotated[list[Word], Field(min_length=2, max_length=2)]
    names: NamesTable
    numbers: NumbersTable
