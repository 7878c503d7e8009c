"""The checks across a pack's values, and the limits on a deck (§2, R2)."""

from collections import Counter
from collections.abc import Mapping, Set
from typing import Any

from meadhall.games.nordic_glory.pack.schema import (
    AnyCard,
    DeckTable,
    ElementTable,
    Heading,
    JarlTable,
    RitualTable,
    ShieldTable,
    TokenTable,
)
from meadhall.kernel.errors import UnknownName, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import check_id
from meadhall.packs.checks.tables import CHECKS
from meadhall.packs.locations import PackLocation
from meadhall.packs.names import Hints
from meadhall.packs.validation import check_table

NOT_CARDS = ("pack", "decks", CHECKS)
HEADING = PackLocation.file("pack")


def validate(files: PackFiles, heading: Heading | None, tables: dict[str, AnyCard]) -> list[str]:
    """List the problems across the cards and in the decks. Decks need a valid heading."""
    problems = _duplicate_elements(tables) + _duplicate_tokens(tables)
    return problems + _problems_of_decks(files, heading, tables) if heading else problems


def check_decks(
    listed: Mapping[str, Any],
    heading: Heading,
    tables: Mapping[str, AnyCard],
    problems: list[str],
    faulty: Set[str] = frozenset(),
) -> dict[str, DeckTable]:
    """Read the tables of decks, and add their problems. `faulty` cards have been reported."""
    decks, hints = {}, Hints(tables)
    for name, raw in sorted(listed.items()):
        where = PackLocation(f'decks.toml: "{name}"', ("decks", name))
        deck = check_id(name, where, problems) and check_table(DeckTable, raw, where, problems)
        if not deck:
            continue
        decks[name] = deck
        if not deck.is_blank() and faulty.isdisjoint(deck.copies()):
            broken = deck_problems(deck, tables, heading.numbers.values(), hints)
            # A single message is passed on as it is, so that it keeps its class.
            messages = ["\n".join(broken)] if len(broken) > 1 else broken
            problems += map(where.problem, messages)
    return decks


def deck_problems(
    deck: DeckTable, cards: Mapping[str, AnyCard], limits: Mapping[str, int], hints: Hints
) -> list[str]:
    """List every limit that the deck breaks. `hints` suggest among the cards' ids."""
    problems: list[str] = [
        UnknownName.of("card", card, f'The pack has no card "{card}".{hints.after(card)}')
        for card in [deck.jarl, *deck.shields, *deck.rituals]
        if card not in cards
    ]
    if deck.jarl in cards and not isinstance(cards[deck.jarl], JarlTable):
        problems.append(f"{cards[deck.jarl].name} is not a Jarl.")
    for name, copies, size in [
        ("Shield Deck", deck.shields, limits["shield_deck"]),
        ("Ritual Deck", deck.rituals, limits["ritual_deck"]),
    ]:
        if sum(copies.values()) != size:
            problems.append(f"The {name} has {sum(copies.values())} cards. It needs {size}.")
    shields = [(cards[card], copies) for card, copies in deck.shields.items() if card in cards]
    rituals = [(cards[card], copies) for card, copies in deck.rituals.items() if card in cards]
    return problems + _shield_problems(shields, limits) + _ritual_problems(rituals, limits)


def _shield_problems(listed: list[tuple[AnyCard, int]], limits: Mapping[str, int]) -> list[str]:
    problems = []
    elements: Counter[str] = Counter()
    enhancements: Counter[str] = Counter()
    for card, copies in listed:
        if isinstance(card, ShieldTable):
            elements[card.element] += copies
            enhancements[card.enhancement] += copies
        else:
            problems.append(f"{card.name} does not belong in the Shield Deck.")
    for counts, most in [
        (elements, limits["most_per_element"]),
        (enhancements, limits["most_per_enhancement"]),
    ]:
        problems += [
            f"It has {count} {name.title()} shields. The most allowed is {most}."
            for name, count in counts.items()
            if name and count > most
        ]
    return problems


def _ritual_problems(listed: list[tuple[AnyCard, int]], limits: Mapping[str, int]) -> list[str]:
    problems = []
    # The limit goes by name, since copies of a symbol ritual may carry different symbols.
    counts: Counter[str] = Counter()
    most = {}
    for card, copies in listed:
        if isinstance(card, ShieldTable | JarlTable | TokenTable):
            problems.append(f"{card.name} does not belong in the Ritual Deck.")
        elif not isinstance(card, ElementTable):
            counts[card.name] += copies
            has_symbol = isinstance(card, RitualTable) and card.symbol
            most[card.name] = limits["symbol_ritual_copies" if has_symbol else "ritual_copies"]
    return problems + [
        f"It has {count} copies of {name}. The most allowed is {most[name]}."
        for name, count in counts.items()
        if count > most[name]
    ]


def _duplicate_elements(tables: dict[str, AnyCard]) -> list[str]:
    counts = Counter(t.element for t in tables.values() if isinstance(t, ElementTable))
    return [
        f"The pack has {count} Element cards of {element}. Keep one; decks may hold many copies."
        for element, count in counts.items()
        if count > 1
    ]


def _duplicate_tokens(tables: dict[str, AnyCard]) -> list[str]:
    counts = Counter(t.name.lower() for t in tables.values() if isinstance(t, TokenTable))
    return [
        f'The pack has {count} tokens called "{name}". Lines know a token by its name alone.'
        for name, count in counts.items()
        if count > 1
    ]


def _problems_of_decks(files: PackFiles, heading: Heading, tables: dict[str, AnyCard]) -> list[str]:
    problems: list[str] = []
    listed = files.get("decks", {})
    faulty = {card for name in files if name not in NOT_CARDS for card in files[name]} - {*tables}
    check_decks(listed, heading, tables, problems, faulty)
    problems += [
        HEADING.at("default_decks").problem(unknown("deck", name, listed))
        for name in heading.default_decks
        if name not in listed
    ]
    problems += [
        HEADING.at("default_decks").problem(f'"{name}" is a built deck, so it cannot be a default.')
        for name in heading.default_decks
        if isinstance(listed.get(name), dict) and listed[name].get("built")
    ]
    return problems
