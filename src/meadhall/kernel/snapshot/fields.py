"""The kinds of field in a snapshot: how each is written, what it may hold, and how it is read.

Checking and reading are one pass of a pydantic-core schema, which is cheap to build from a pack's
sizes. The server writes a snapshot with every move, so the writers make few Python calls.
"""

from collections.abc import Callable, Iterable, Sized
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from pydantic_core import CoreSchema, core_schema

from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.hidden.shared_deck import Hand, SharedDeck
from meadhall.kernel.hidden.zones import EVERYONE, CardRow, Deck, Pile, held_card
from meadhall.kernel.steps import Step

Convert = Callable[[Any], Any]

# Far past real play, and small enough that no sum of such numbers overflows.
LARGEST = 10**12


@dataclass(frozen=True)
class Field:
    """How a value is stored. `schema` checks and reads it; `writer`, if any, converts it."""

    schema: CoreSchema
    writer: Convert | None = None

    def write(self, value: Any) -> Any:
        return value if self.writer is None else self.writer(value)


def converted(stored: Field, read: Convert, write: Convert) -> Field:
    """A value that is stored as another. `read` may refuse it with a `ValueError`."""
    schema = core_schema.no_info_after_validator_function(read, stored.schema)
    store = stored.writer
    return Field(schema, write if store is None else lambda value: store(write(value)))


# Single values


def whole(least: int, most: int) -> Field:
    return Field(core_schema.int_schema(ge=least, le=most, strict=True))


FLAG = Field(core_schema.bool_schema(strict=True))
TEXT = Field(core_schema.str_schema(strict=True))
COUNT = whole(0, LARGEST)
NUMBER = whole(-LARGEST, LARGEST)


def index(things: Sized, least: int = 0) -> Field:
    """An index into this collection. With `least` at -1, it may stand for none."""
    return whole(least, len(things) - 1)


def one_of(numbers: Iterable[int]) -> Field:
    literal = core_schema.literal_schema(list(numbers))
    return Field(core_schema.chain_schema([NUMBER.schema, literal]))


def bitset(things: Sized) -> Field:
    """A set of these, stored as one number."""
    return whole(0, (1 << len(things)) - 1)


def step(kind: type[Step[Any]]) -> Field:
    """A step that is another's field. Its own fields are checked in their turn."""
    return Field(core_schema.is_instance_schema(kind))


def maybe(field: Field) -> Field:
    """An optional field: a value of this kind, or None."""
    schema = core_schema.nullable_schema(field.schema)
    write = field.writer
    return Field(schema, write and (lambda value: None if value is None else write(value)))


# Collections. Each is stored as a list.


def tuple_of(item: Field, length: int | None = None, *, most: int | None = None) -> Field:
    longest = most if length is None else length
    schema = core_schema.tuple_variable_schema(item.schema, min_length=length, max_length=longest)
    return Field(schema, _each(item))


def list_of(item: Field, length: int | None = None) -> Field:
    schema = core_schema.list_schema(item.schema, min_length=length, max_length=length)
    return Field(schema, _each(item))


def _each(item: Field) -> Convert:
    write = item.writer
    return list if write is None else lambda values: [*map(write, values)]


def row(*parts: Field) -> Field:
    """A tuple with one value of each of these kinds."""
    schema = core_schema.tuple_schema([part.schema for part in parts])
    writers = [(place, part.writer) for place, part in enumerate(parts) if part.writer]

    def write(values: Iterable[Any]) -> list[Any]:
        stored = list(values)
        for place, writer in writers:
            stored[place] = writer(stored[place])
        return stored

    return Field(schema, write if writers else list)


def listed_bitset(things: Sized) -> Field:
    """A set of these, stored as a list: not every reader of JSON keeps a long integer exact."""
    return converted(list_of(index(things)), set_of, members)


# Zones


def held(cards: Sized, least: int = 0) -> Field:
    """One of these cards, with who has seen it."""
    return whole(least, held_card(len(cards) - 1, EVERYONE))


def pile(cards: Sized) -> Field:
    return converted(tuple_of(held(cards)), Pile, attrgetter("held"))


def card_row(place: Field, length: int | None = None) -> Field:
    return converted(tuple_of(place, length), CardRow, attrgetter("places"))


def deck(cards: Sized) -> Field:
    runs = row(tuple_of(held(cards)), tuple_of(index(cards)), tuple_of(held(cards)))
    return converted(runs, lambda run: Deck(*run), attrgetter("top", "pool", "bottom"))


def shared_deck(cards: Sized) -> Field:
    parts = row(tuple_of(index(cards)), tuple_of(listed_bitset(cards)))
    return converted(parts, lambda part: SharedDeck(*part), attrgetter("pool", "returns"))


def hand(cards: Sized) -> Field:
    """A `Hand` from a `SharedDeck`. Each of its cards is either shown or has a hidden draw."""

    def read(parts: tuple[int, int, tuple[int, ...]]) -> Hand:
        owned, shown, draws = parts
        if shown & ~owned or owned.bit_count() != shown.bit_count() + len(draws):
            raise ValueError("the hand's cards do not match its draws")
        return Hand(owned, owned.bit_count(), shown, draws)

    parts = row(listed_bitset(cards), listed_bitset(cards), tuple_of(COUNT))
    return converted(parts, read, attrgetter("cards", "shown", "draws"))
