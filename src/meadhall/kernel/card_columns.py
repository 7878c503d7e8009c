"""Gives a pack's cards their columns in a model, with the traits by which new ones are judged."""

import zlib
from collections.abc import Iterable, Mapping

from meadhall.kernel.learning import Columns


class CardColumns:
    """Takes each card's id and traits, in the order of the cards' numbers."""

    def __init__(self, cards: Iterable[tuple[str, Mapping[str, float]]]) -> None:
        self._cards = [(_label(card, traits), traits) for card, traits in cards]

    def add(self, columns: Columns, role: str) -> int:
        """Add a column for each card in one role, such as "held", and return that of card 0."""
        first = len(columns.names)
        for label, traits in self._cards:
            in_role = {f"{role}, {name}": value for name, value in traits.items() if value}
            columns.add(f"{role}: {label}", in_role)
        return first


def _label(card: str, traits: Mapping[str, float]) -> str:
    """A card's name in a model. New traits change it, since what was learned no longer holds."""
    described = ";".join(f"{name}={value:.2f}" for name, value in sorted(traits.items()) if value)
    return f"{card} {zlib.crc32(described.encode()) % 0x10000:04x}"
