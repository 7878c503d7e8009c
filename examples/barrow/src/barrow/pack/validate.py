"""Checks a pack, and reports all its problems at once."""

from dataclasses import dataclass
from typing import TypeVar

from barrow.pack.schema import DRAWINGS, Card, Heading, Omen, Way
from meadhall.plugin import PackError, PackFiles, PackLocation, card_rows, check_table

# `Raid.deals` lists every combination of the raiders' omens.
MOST_OMENS = 10

C = TypeVar("C", bound=Card)

_SCHEMAS: dict[str, type[Card]] = {"omen": Omen, "way": Way}


@dataclass(frozen=True)
class Pack:
    """A checked pack. Its cards are in order of id, however its files were laid out."""

    heading: Heading
    omens: dict[str, Omen]
    ways: dict[str, Way]

    def canonical(self) -> PackFiles:
        """The pack in one form, whichever files it came from. `load_pack` reads it back."""
        cards = {id_: card.model_dump() for id_, card in {**self.ways, **self.omens}.items()}
        return {"pack": self.heading.model_dump(), "cards": cards}


def load_pack(files: PackFiles) -> Pack:
    """Return the checked pack, or raise `PackError`. Each problem knows its cell."""
    problems: list[str] = []
    heading = check_table(Heading, files.get("pack"), PackLocation.file("pack"), problems)
    cards: dict[str, Card] = {}
    for card_id, place, row in card_rows(files, ["pack"], problems):
        schema = _SCHEMAS.get(str(row.get("kind")).lower()) if isinstance(row, dict) else None
        if schema is None:
            problems.append(place.at("kind").problem('A card is an "omen" or a "way".'))
        elif card := check_table(schema, row, place, problems):
            cards[card_id] = card
            if isinstance(card, Way):
                _check_way(card_id, card, place, problems)
    if heading is None or problems:
        raise PackError(problems)
    pack = Pack(heading, _of_kind(Omen, cards), _of_kind(Way, cards))
    _check_counts(pack)
    return pack


def _of_kind(kind: type[C], cards: dict[str, Card]) -> dict[str, C]:
    return {id_: card for id_, card in sorted(cards.items()) if isinstance(card, kind)}


def _check_way(card_id: str, way: Way, place: PackLocation, problems: list[str]) -> None:
    if card_id == "flee":
        problems.append(place.problem('"flee" is already a move. Give this way another id.'))
    if way.art not in DRAWINGS:
        problems.append(place.at("art").problem(f"The drawings are: {', '.join(DRAWINGS)}."))


def _check_counts(pack: Pack) -> None:
    problems: list[str] = []
    if not pack.ways:
        problems.append("The pack needs at least one way to take gold.")
    if not 1 <= (count := sum(omen.copies for omen in pack.omens.values())) <= MOST_OMENS:
        problems.append(f"A raider's set needs 1 to {MOST_OMENS} omens, not {count}.")
    if problems:
        raise PackError(problems)
