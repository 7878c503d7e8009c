"""Checks one of a pack's tables against its shape, in words for someone who reads no Python."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from meadhall.kernel.errors import did_you_mean

M = TypeVar("M", bound=BaseModel)


def check_table(shape: type[M], table: Any, where: str, problems: list[str]) -> M | None:
    """The checked table; or None, with each of its faults added to `problems`."""
    try:
        return shape.model_validate(table)
    except ValidationError as error:
        problems += [f"{where}{_explain(fault, shape)}" for fault in error.errors()]
        return None


def _explain(fault: ErrorDetails, shape: type[BaseModel]) -> str:
    path = ", ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    if fault["type"] == "missing":
        return f"\nIt needs a value for: {path}."
    if fault["type"] == "extra_forbidden":
        hint = did_you_mean(path, shape.model_fields) if len(fault["loc"]) == 1 else ""
        return f'\nThere is no field "{path}".{hint}'
    if fault["type"] == "value_error":
        return f"{', ' * bool(path)}{path}\n{fault['ctx']['error']}"
    message = "It should be a table" if fault["type"] == "model_type" else fault["msg"]
    return (
        f"{', ' * bool(path)}{path}\n{message.replace('Input', 'It')}, not {fault['input']!r:.60}."
    )
