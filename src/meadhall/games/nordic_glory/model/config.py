"""What stays the same for a whole game: the pack's cards and numbers, and the rule options."""

from typing import Final, final

from meadhall.games.nordic_glory.model.constants import (
    ELEMENT,
    ELEMENTS,
    ENHANCEMENTS,
    LUCK,
    NONE,
    RITUAL_DECK,
    RUNES,
    SHIELD,
    SHIELD_DECK,
    TOKEN,
    TROLL,
)
from meadhall.games.nordic_glory.model.effects import ADD_DEFENSE, keyword_in
from meadhall.kernel.bitsets import has, set_of
from meadhall.kernel.hidden.prior import Prior


class ScriptSummary:
    """What the model knows of a card's script. The rules' `Script` adds the lines that run."""

    def __init__(self) -> None:
        self.attaches = False
        self.is_laid_face_down = False
        self.works_from_valhalla = False
        self.reads_losses = False
        self.reads_plays = False
        # A bitset of the kinds of effect that its standing lines have.
        self.standing_kinds = 0
        # The listener masks of the card while it is in force, and of its answers.
        self.heard = 0
        self.answered = 0

    def trigger_count(self) -> int:
        raise NotImplementedError


@final
class Card:
    """One printed card. What its kind does not have is NONE, zero or empty."""

    def __init__(
        self, number: int, card_id: str, name: str, kind: int, script: ScriptSummary
    ) -> None:
        self.number: Final = number
        self.id: Final = card_id
        self.name: Final = name
        self.kind: Final = kind
        self.script: Final = script
        self.is_troll: Final = kind == TROLL
        self.back: Final = SHIELD_DECK if kind in (SHIELD, TOKEN) else RITUAL_DECK
        self.attack = 0
        self.defense = 0
        self.element = NONE
        self.sub_elements: tuple[int, ...] = ()
        self.attack_gem = NONE
        self.defense_gem = NONE
        self.rune = NONE
        self.enhancement = NONE
        self.symbol = NONE
        # The first card of the pack that has the same name.
        self.namesake = number
        self.tags = 0
        # Each is a `keyword_value`.
        self.keywords: tuple[int, ...] = ()
        # Such a card has an empty script, and only a Jarl ever comes into play.
        self.is_table_only = False


@final
class Definition:
    """A keyword, enhancement or rune that a pack defines. `script` indexes `Config.scripts`."""

    def __init__(self, name: str, text: str, script: int) -> None:
        self.name: Final = name
        self.text = text
        self.script: Final = script


@final
class Glossary:
    """The rulebook's names followed by the pack's own, and what the pack's own do."""

    def __init__(self) -> None:
        self.elements = list(ELEMENTS)
        self.enhancements = list(ENHANCEMENTS)
        self.runes = list(RUNES)
        self.tags: list[str] = []
        self.counters: list[str] = []
        self.keywords: list[Definition] = []
        self.added_enhancements: dict[int, Definition] = {}
        self.added_runes: dict[int, Definition] = {}
        # The rune on each face of the rune die, from face 1.
        self.rune_faces = list(range(LUCK))
        # The scripts of the definitions, which are numbered on from those of the cards.
        self.scripts: list[ScriptSummary] = []

    def face_of(self, rune: int) -> int:
        """The face of the rune die that shows a rune, or 0 if none does."""
        return self.rune_faces.index(rune) + 1 if rune in self.rune_faces else 0


@final
class Numbers:
    """The pack's tunable numbers. Alignment tables are indexed by the size of the group."""

    def __init__(self, n: dict[str, int], stand_ins: list[str]) -> None:
        self.stand_ins: Final = stand_ins
        self.opening_shields: Final = n["opening_shields"]
        self.hand_shields: Final = n["hand_shields"]
        self.hand_rituals: Final = n["hand_rituals"]
        self.ritual_plays: Final = n["ritual_plays"]
        self.element_plays: Final = n["element_plays"]
        self.turn_limit: Final = n["turn_limit"]
        self.enhancement_attack: Final = n["enhancement_attack"]
        self.healing_rune: Final = n["healing_rune"]
        self.love_rune: Final = n["love_rune"]
        self.strength_rune: Final = n["strength_rune"]
        self.attack_gems: Final = [0, 0, n["attack_gem_pair"], n["attack_gem_three"]]
        self.defense_gems: Final = [0, 0, n["defense_gem_pair"], n["defense_gem_three"]]
        self.base_elements: Final = [0, 0, n["base_element_pair"], n["base_element_three"]]
        self.sub_elements: Final = [0, 0] + [n[f"sub_elements_{size}"] for size in (2, 3, 4, 5)]


@final
class Config:
    """The cards, numbers and options that play reads, with look-up tables made from them."""

    def __init__(
        self, cards: list[Card], glossary: Glossary, numbers: Numbers, switches: dict[str, bool]
    ) -> None:
        self.cards: Final = cards
        self.glossary: Final = glossary
        self.numbers: Final = numbers
        self.partial_effects: Final = switches["partial_effects"]
        self.back_row_dr: Final = switches["back_row_dr"]
        self.open_discards: Final = switches["open_discards"]
        self.lone_troll: Final = switches["lone_troll"]
        # For each seat whose deck list is hidden, a prior for each back. Otherwise none (R49).
        self.priors: list[tuple[Prior, ...]] = [(), ()]
        # For each seat, a phrase for its table-only cards: as it knows them, and as others do.
        self.left_out: list[tuple[str, str]] = [("", ""), ("", "")]
        self.backs: Final = tuple([card.back for card in cards])
        self.draw_keys: Final = tuple([f"draw:{card.id}" for card in cards])
        self.element_cards: Final = {c.element: c.number for c in cards if c.kind == ELEMENT}
        scripts = [card.script for card in cards] + glossary.scripts
        self.scripts: Final = scripts
        self.counts_losses: Final = True in [script.reads_losses for script in scripts]
        self.counts_plays: Final = True in [script.reads_plays for script in scripts]
        self.has_valhalla_abilities: Final = True in [s.works_from_valhalla for s in scripts]
        self.has_defense_auras: Final = True in [
            has(script.standing_kinds, ADD_DEFENSE) for script in scripts
        ]
        self.answers: Final = tuple([card.number for card in cards if card.script.answered])
        self.face_down_cards: Final = set_of(
            [card.number for card in cards if card.script.is_laid_face_down]
        )
        # For each card, its own script and those of its printed keywords and enhancement.
        self.printed_scripts: Final = [_printed_scripts(card, glossary, scripts) for card in cards]
        self.has_abilities: Final = [len(printed) > 0 for printed in self.printed_scripts]
        self.printed_standing_kinds: Final = [_standing_kinds(s) for s in self.printed_scripts]
        self.elements_with_abilities: Final = [
            pair for pair in self.element_cards.items() if self.has_abilities[pair[1]]
        ]


def _standing_kinds(scripts: list[ScriptSummary]) -> int:
    kinds = 0
    for script in scripts:
        kinds |= script.standing_kinds
    return kinds


def _printed_scripts(
    card: Card, glossary: Glossary, scripts: list[ScriptSummary]
) -> list[ScriptSummary]:
    """The scripts that listen or stand while this card is in play."""
    found = [card.script] + [
        scripts[glossary.keywords[keyword_in(k)].script] for k in card.keywords
    ]
    if card.enhancement in glossary.added_enhancements:
        found.append(scripts[glossary.added_enhancements[card.enhancement].script])
    return [script for script in found if script.heard or script.standing_kinds]
