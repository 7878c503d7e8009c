"""One table of fields for each class, which drives writing, reading and range checks.

A table names the `arguments` that build an object, in their order, and the `attributes` that are
set on it afterwards. A field is stored under its attribute's name, unless it is a `MappedField`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, Generic, TypeVar

from pydantic_core import SchemaValidator, ValidationError, core_schema

from meadhall.kernel.snapshot.checks import OutOfRange
from meadhall.kernel.snapshot.fields import Field, converted, row
from meadhall.kernel.snapshot.steps import every_step
from meadhall.kernel.steps import Step

S = TypeVar("S")


@dataclass(frozen=True)
class MappedField:
    """A field whose value comes from `source`, and not from the attribute of its own name.

    `source` is a dotted path from the object. For an argument, it may be a function of the object.
    """

    source: str | Callable[[Any], Any]
    field: Field


Fields = Mapping[str, Field | MappedField]


class _Table:
    def __init__(self, build: Callable[..., Any], arguments: Fields, attributes: Fields) -> None:
        entries = {
            name: entry if isinstance(entry, MappedField) else MappedField(name, entry)
            for name, entry in {**arguments, **attributes}.items()
        }
        self.fields = {name: entry.field for name, entry in entries.items()}
        self._build, self._argument_count = build, len(arguments)
        sources = [entry.source for entry in entries.values()]
        self.values_of = _getter(sources)
        self._targets = [_target(entries[name].source) for name in attributes]

    def build(self, values: Sequence[Any], *context: object) -> Any:
        count = self._argument_count
        instance = self._build(*context, *values[:count])
        for (owner, name), value in zip(self._targets, values[count:], strict=True):
            setattr(owner(instance) if owner else instance, name, value)
        return instance

    def by_name(self) -> Field:
        """The values in their order, stored as a JSON object."""
        names, in_order = list(self.fields), row(*self.fields.values())
        named = {name: core_schema.typed_dict_field(f.schema) for name, f in self.fields.items()}
        schema = core_schema.no_info_after_validator_function(
            lambda values: [values[name] for name in names], core_schema.typed_dict_schema(named)
        )
        return Field(schema, lambda values: dict(zip(names, in_order.write(values), strict=True)))


def _getter(sources: list[str | Callable[[Any], Any]]) -> Callable[[Any], Sequence[Any]]:
    """Make the function that gets these values of an instance."""
    paths = [source for source in sources if isinstance(source, str)]
    if len(paths) == len(sources) > 1:
        return attrgetter(*paths)
    getters = [attrgetter(source) if isinstance(source, str) else source for source in sources]
    return lambda instance: [get(instance) for get in getters]


def _target(source: object) -> tuple[Callable[[Any], Any] | None, str]:
    """Split a dotted path into a getter of the attribute's owner, and the attribute's name."""
    if not isinstance(source, str):
        raise TypeError("an attribute's source must be a path, so that it can be set")
    owner, _, name = source.rpartition(".")
    return attrgetter(owner) if owner else None, name


def as_object(
    build: Callable[..., Any], arguments: Fields | None = None, attributes: Fields | None = None
) -> Field:
    """An instance that is stored as a JSON object."""
    table = _Table(build, arguments or {}, attributes or {})
    return converted(table.by_name(), table.build, table.values_of)


def as_row(
    build: Callable[..., Any], arguments: Fields | None = None, attributes: Fields | None = None
) -> Field:
    """An instance that is stored as a list, so the order of its table is part of the format."""
    table = _Table(build, arguments or {}, attributes or {})
    return converted(row(*table.fields.values()), table.build, table.values_of)


class StateFields(Generic[S]):
    """The table of a game's state. `build` is given the stack of steps before the `arguments`.

    `steps` has the ranges of each step's `fields()`, by its name. The kernel checks a lone seat.
    """

    def __init__(
        self,
        build: Callable[..., S],
        arguments: Fields,
        attributes: Fields,
        steps: Mapping[str, Sequence[Field]],
    ) -> None:
        self._table = _Table(build, arguments, attributes)
        self._position = self._table.by_name()
        self._steps = steps

    def write(self, state: S) -> dict[str, Any]:
        position: dict[str, Any] = self._position.write(self._table.values_of(state))
        return position

    def read(self, position: object, steps: list[Step[Any]], *context: object) -> S:
        """Build the state, or raise `OutOfRange`. Any `context` goes to `build`, first of all."""
        values = _validated(self._validator, position, "position")
        for each in every_step(steps):
            if validator := self._step_validators.get(each.NAME):
                _validated(validator, each.fields(), f"steps.{each.NAME}")
        state: S = self._table.build(values, *context, steps)
        return state

    @cached_property
    def _validator(self) -> SchemaValidator:
        return SchemaValidator(self._position.schema)

    @cached_property
    def _step_validators(self) -> dict[str, SchemaValidator]:
        return {name: SchemaValidator(row(*fields).schema) for name, fields in self._steps.items()}


def _validated(validator: SchemaValidator, value: object, name: str) -> Any:
    try:
        return validator.validate_python(value)
    except ValidationError as error:
        raise OutOfRange(".".join(map(str, [name, *error.errors()[0]["loc"]]))) from None
