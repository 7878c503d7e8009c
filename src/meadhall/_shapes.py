"""The values that each field of a snapshot may hold, for the games' codecs.

The server reads a snapshot with every request, so these are pydantic-core's schemas: they are cheap
to build from a pack's sizes, and are checked in compiled code.
"""

from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Any

from pydantic_core import CoreSchema, SchemaValidator, ValidationError, core_schema

from meadhall.kernel.codec import OutOfRange, every_step
from meadhall.kernel.steps import Step
from meadhall.kernel.zones import EVERYONE, hold

Shape = CoreSchema

# Far past real play, and small enough that no sum of such numbers overflows.
LARGEST = 10**12


def whole(least: int, most: int) -> Shape:
    return core_schema.int_schema(ge=least, le=most, strict=True)


FLAG = core_schema.bool_schema(strict=True)
TEXT = core_schema.str_schema(strict=True)
COUNT = whole(0, LARGEST)
NUMBER = whole(-LARGEST, LARGEST)


def index(things: Sized, least: int = 0) -> Shape:
    """The number of one of these. With `least` at -1, it may stand for none."""
    return whole(least, len(things) - 1)


def one_of(numbers: Iterable[int]) -> Shape:
    return core_schema.chain_schema([NUMBER, core_schema.literal_schema(list(numbers))])


def bitset(things: Sized) -> Shape:
    return whole(0, (1 << len(things)) - 1)


def held(cards: Sized, least: int = 0) -> Shape:
    """One of these cards, with who has seen it."""
    return whole(least, hold(len(cards) - 1, EVERYONE))


def deck(cards: Sized) -> Shape:
    return row(many(held(cards)), many(index(cards)), many(held(cards)))


def step(kind: type[Step[Any]]) -> Shape:
    """A step that is another's field. Its own fields are checked in their turn."""
    return core_schema.is_instance_schema(kind)


def maybe(shape: Shape) -> Shape:
    return core_schema.nullable_schema(shape)


def many(shape: Shape, length: int | None = None, *, most: int | None = None) -> Shape:
    longest = most if length is None else length
    return core_schema.list_schema(shape, min_length=length, max_length=longest)


def row(*shapes: Shape) -> Shape:
    return core_schema.tuple_schema(list(shapes))


def fields(shapes: Mapping[str, Shape]) -> Shape:
    """A field that is missing is left to the codec, which may have a default for it."""
    named = {name: core_schema.typed_dict_field(shape) for name, shape in shapes.items()}
    return core_schema.typed_dict_schema(named, total=False)


class SnapshotShape:
    """`steps` has the shapes of each step's fields, by its name. The kernel checks a lone seat."""

    def __init__(self, position: Mapping[str, Shape], steps: Mapping[str, Sequence[Shape]]) -> None:
        self._position = SchemaValidator(fields(position))
        self._steps = {name: SchemaValidator(row(*shapes)) for name, shapes in steps.items()}

    def check(self, position: object, steps: Iterable[Step[Any]]) -> None:
        _check(self._position, position, "position")
        for each in every_step(steps):
            if validator := self._steps.get(each.NAME):
                _check(validator, each.fields(), f"steps.{each.NAME}")


def _check(validator: SchemaValidator, value: object, name: str) -> None:
    try:
        validator.validate_python(value)
    except ValidationError as error:
        raise OutOfRange(".".join(map(str, [name, *error.errors()[0]["loc"]]))) from None
