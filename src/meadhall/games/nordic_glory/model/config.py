"""What stays the same for a whole game: the pack's cards and numbers, and the rule options."""

from typing import Final, final

from meadhall.games.nordic_glory.model.constants import (
    ELEMENT,
    JARL,
    NONE,
    RITUAL_DECK,
    SHIELD,
    SHIELD_DECK,
    TROLL,
)
from meadhall.kernel.bitsets import set_of
from meadhall.kernel.hidden.prior import Prior


class ScriptSummary:
    """What the model knows of a card's script. The rules' `Script` adds the lines that run."""

    def __init__(self) -> None:
        self.attaches = False
        self.reads_losses = False

    def standing_kinds(self) -> list[int]:
        """The kind of effect of each standing line."""
        raise NotImplementedError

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
        self.back: Final = SHIELD_DECK if kind == SHIELD else RITUAL_DECK
        self.attack = 0
        self.defense = 0
        self.element = NONE
        self.sub_elements: tuple[int, ...] = ()
        self.attack_gem = NONE
        self.defense_gem = NONE
        self.rune = NONE
        self.enhancement = NONE
        self.symbol = NONE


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

    def __init__(self, cards: list[Card], numbers: Numbers, switches: dict[str, bool]) -> None:
        self.cards: Final = cards
        self.numbers: Final = numbers
        self.partial_effects: Final = switches["partial_effects"]
        self.back_row_dr: Final = switches["back_row_dr"]
        self.open_discards: Final = switches["open_discards"]
        self.lone_troll: Final = switches["lone_troll"]
        # For each seat whose deck list is hidden, a prior for each back. Otherwise none (R49).
        self.priors: list[tuple[Prior, ...]] = [(), ()]
        self.backs: Final = tuple([card.back for card in cards])
        self.draw_keys: Final = tuple([f"draw:{card.id}" for card in cards])
        # The kinds of effect that each card's standing lines have, and that any Jarl's have.
        self.standing_kinds: Final = [_standing_kinds([card]) for card in cards]
        self.jarl_kinds: Final = _standing_kinds([card for card in cards if card.kind == JARL])
        self.element_cards: Final = {c.element: c.number for c in cards if c.kind == ELEMENT}
        self.counts_losses: Final = True in [card.script.reads_losses for card in cards]


def _standing_kinds(cards: list[Card]) -> int:
    return set_of([kind for card in cards for kind in card.script.standing_kinds()])
