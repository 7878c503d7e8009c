"""Checks a pack, and reports all its problems at once."""

from dataclasses import dataclass
from typing import TypeVar

from barrow.pack.schema import Card, Heading, Omen, Treasure
from meadhall.plugin import PackError, PackFiles, PackLocation, card_rows, check_table

MOST_RAIDERS = 4

C = TypeVar("C", bound=Card)

_SCHEMAS: dict[str, type[Card]] = {"omen": Omen, "treasure": Treasure}


@dataclass(frozen=True)
class Pack:
    """In the engine, a card is its index in `omens` or `treasures`, which are in order of id."""

    heading: Heading
    omens: dict[str, Omen]
    treasures: dict[str, Treasure]

    def canonical(self) -> PackFiles:
        """The pack in one form, whichever files it came from. `load_pack` reads it back."""
        cards = {id_: card.model_dump() for id_, card in {**self.omens, **self.treasures}.items()}
        return {"pack": self.heading.model_dump(), "cards": cards}


def load_pack(files: PackFiles) -> Pack:
    """Return the checked pack, or raise `PackError`. Each problem knows its cell."""
    problems: list[str] = []
    heading = check_table(Heading, files.get("pack"), PackLocation.file("pack"), problems)
    cards: dict[str, Card] = {}
    for card_id, place, row in card_rows(files, ["pack"], problems):
        schema = _SCHEMAS.get(str(row.get("kind")).lower()) if isinstance(row, dict) else None
        if schema is None:
            problems.append(place.at("kind").problem('A card is an "omen" or a "treasure".'))
        elif card := check_table(schema, row, place, problems):
            cards[card_id] = card
    if heading is None or problems:
        raise PackError(problems)
    pack = Pack(heading, _of_kind(Omen, cards), _of_kind(Treasure, cards))
    if problems := _shortages(pack):
        raise PackError(problems)
    return pack


def _of_kind(kind: type[C], cards: dict[str, Card]) -> dict[str, C]:
    return {id_: card for id_, card in sorted(cards.items()) if isinstance(card, kind)}


def _shortages(pack: Pack) -> list[str]:
    """Say which decks are too small for the largest table."""
    problems: list[str] = []
    if sum(card.copies for card in pack.omens.values()) < MOST_RAIDERS:
        problems.append(f"The pack needs at least {MOST_RAIDERS} omens, one for each raider.")
    needed = MOST_RAIDERS * pack.heading.numbers.treasures_each.value
    if (count := sum(card.copies for card in pack.treasures.values())) < needed:
        place = PackLocation.file("pack").at("numbers", "treasures_each", "value")
        problems.append(place.problem(f"A full table needs {needed} treasures, not {count}."))
    return problems
