"""Writes steps as JSON under their stable names, and reads them back."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from types import ModuleType
from typing import Any

from meadhall.kernel.simultaneous import Simultaneous
from meadhall.kernel.steps import Choice, Step

StepTypes = Mapping[str, Callable[..., Step[Any]]]


class OutOfRange(ValueError):
    """A snapshot's field has a bad value. The text names the field, since a value may be secret."""


def step_types(*sources: ModuleType | type[Step[Any]]) -> StepTypes:
    """These steps, and the named steps that these modules hold."""
    types: dict[str, type[Step[Any]]] = {}
    for source in sources:
        for found in vars(source).values() if isinstance(source, ModuleType) else [source]:
            is_step = isinstance(found, type) and issubclass(found, Step) and found.NAME
            if is_step and types.setdefault(found.NAME, found) is not found:
                raise TypeError(f"two steps are named {found.NAME!r}")
    return types


def encode_field(field: object) -> Any:
    """A step becomes `{name: [fields]}` and a tuple becomes a list."""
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
    """The steps among these, and those within them."""
    for field in fields:
        if isinstance(field, Step):
            yield field
            yield from every_step(field.fields())
        elif isinstance(field, tuple):
            yield from every_step(field)


def check_common_fields(snapshot: dict[str, Any], steps: list[Step[Any]], seats: int) -> None:
    """Raise `OutOfRange` for any part of a snapshot that is wrong whatever the game."""
    result, drafts = snapshot["result"], snapshot["drafts"]
    asked = [seat for step in every_step(steps) for seat in _asked_by(step)]
    is_simultaneous = bool(steps) and isinstance(steps[-1], Simultaneous)
    soundness = {
        "format": type(snapshot["format"]) is int and snapshot["format"] > 0,
        "steps": all(isinstance(step, Step) for step in steps)
        and all(type(seat) is int and 0 <= seat < seats for seat in asked),
        "drafts": (drafts == [] or (is_simultaneous and len(drafts) == seats))
        and all(type(picks) is list and type(confirmed) is bool for picks, confirmed in drafts),
        "result": result is None or (len(result) == seats and all(map(_is_score, result))),
        "ending": isinstance(snapshot["ending"], str),
    }
    for name, is_sound in soundness.items():
        if not is_sound:
            raise OutOfRange(name)


def _asked_by(step: Step[Any]) -> tuple[int, ...]:
    if isinstance(step, Choice):
        return (step.seat,)
    return step.seats if isinstance(step, Simultaneous) else ()


def _is_score(score: object) -> bool:
    return isinstance(score, int | float) and 0 <= score <= 1


def within(number: object, least: int, most: int) -> int:
    """A number from a snapshot. The `ValueError` for a bad one is reported as damage."""
    if not isinstance(number, int) or not least <= number <= most:
        raise ValueError(f"{number!r:.20} is not a whole number from {least} to {most}")
    return number
