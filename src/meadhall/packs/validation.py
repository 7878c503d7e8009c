"""Validates a pack's table against its model, and words the errors for a designer."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from meadhall.kernel.errors import UnknownName, did_you_mean
from meadhall.packs.locations import PackLocation, message_of

M = TypeVar("M", bound=BaseModel)


def check_table(shape: type[M], table: Any, where: PackLocation, problems: list[str]) -> M | None:
    """Validate a table. If it is invalid, add each error to `problems` and return None."""
    try:
        return shape.model_validate(table)
    except ValidationError as error:
        problems += [_explain(fault, shape, where) for fault in error.errors()]
        return None


def _explain(fault: ErrorDetails, shape: type[BaseModel], where: PackLocation) -> str:
    steps = fault["loc"]
    path = ", ".join(str(step + 1 if isinstance(step, int) else step) for step in steps)
    if fault["type"] == "missing":
        return where.at(*steps, words="").problem(f"It needs a value for: {path}.")
    if fault["type"] == "extra_forbidden":
        hint = did_you_mean(path, shape.model_fields) if len(steps) == 1 else ""
        unknown_field = UnknownName.of("field", path, f'There is no field "{path}".{hint}')
        return where.at(*steps, words="").problem(unknown_field)
    if fault["type"] == "value_error":
        return where.at(*steps).problem(message_of(fault["ctx"]["error"]))
    message = "It should be a table" if fault["type"] == "model_type" else fault["msg"]
    return where.at(*steps).problem(
        f"{message.replace('Input', 'It')}, not {fault['input']!r:.60}."
    )
