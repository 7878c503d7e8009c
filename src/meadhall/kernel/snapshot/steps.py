"""Writes steps as JSON under their stable names, and reads them back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import ModuleType
from typing import Any

from meadhall.kernel.steps import Step

StepTypes = Mapping[str, Callable[..., Step[Any]]]


def step_types(*sources: ModuleType | type[Step[Any]]) -> StepTypes:
    """Collect the step classes that can be saved: these, and the named ones in these modules."""
    types: dict[str, type[Step[Any]]] = {}
    for source in sources:
        for found in vars(source).values() if isinstance(source, ModuleType) else [source]:
            is_step = isinstance(found, type) and issubclass(found, Step) and found.NAME
            if is_step and types.setdefault(found.NAME, found) is not found:
                raise TypeError(f"two steps are named {found.NAME!r}")
    return types


def encode_field(field: object) -> Any:
    """Convert a field to JSON: a step becomes `{name: [fields]}`, and a tuple a list."""
    if isinstance(field, Step):
        return {field.NAME: encode_field(field.fields())}
    if isinstance(field, tuple):
        return [encode_field(part) for part in field]
    return field


def decode_field(data: Any, types: StepTypes) -> Any:
    if isinstance(data, dict):
        ((name, fields),) = data.items()
        return types[name](*decode_field(fields, types))
    if isinstance(data, list):
        return tuple(decode_field(part, types) for part in data)
    return data


def every_step(fields: Iterable[object]) -> Iterator[Step[Any]]:
    """Find the steps among these values, including those nested in other steps' fields."""
    for field in fields:
        if isinstance(field, Step):
            yield field
            yield from every_step(field.fields())
        elif isinstance(field, tuple):
            yield from every_step(field)
