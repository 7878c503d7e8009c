"""The limits on a deck (§2, R2), as data for the lab's search."""

from collections import defaultdict
from collections.abc import Mapping

from meadhall.games.nordic_glory.model.constants import ELEMENT, JARL, NONE, RITUAL, SHIELD, TROLL
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.tools.decks.tool import BuiltDeck, from_copies
from meadhall.packs.deck_building import DeckLimit, DeckRules, DeckSection


def deck_rules(game: LoadedGame) -> DeckRules:
    pack = game.checked_pack
    numbers = pack.heading.numbers.values()
    cards = [card for card in pack.cards if not card.is_table_only]
    sizes = {
        (JARL,): 1,
        (SHIELD,): numbers["shield_deck"],
        (RITUAL, TROLL, ELEMENT): numbers["ritual_deck"],
    }
    sections = [
        DeckSection(size, [card.id for card in cards if card.kind in kinds])
        for kinds, size in sizes.items()
    ]
    # By the number that limits them and what they share. A name may be under both of its limits.
    groups: dict[tuple[str, int | str], list[str]] = defaultdict(list)
    for card in cards:
        if card.kind == SHIELD:
            groups["most_per_element", card.element].append(card.id)
            if card.enhancement != NONE:
                groups["most_per_enhancement", card.enhancement].append(card.id)
        elif card.kind in (RITUAL, TROLL):
            limit = "ritual_copies" if card.symbol == NONE else "symbol_ritual_copies"
            groups[limit, card.name] = [
                other.id
                for other in cards
                if other.name == card.name and other.kind in (RITUAL, TROLL)
            ]
    limits = [DeckLimit(numbers[limit], group) for (limit, _), group in groups.items()]
    listed = {card for section in sections for card in section.cards}
    return DeckRules(sections, limits, {card.id: card.name for card in cards if card.id in listed})


def build(game: LoadedGame, name: str, copies: Mapping[str, int]) -> BuiltDeck:
    return from_copies(game, name, copies, [])
