"""Reads, writes and copies the structs that change with every move.

They are msgspec's, which is several times faster than pydantic. Those that the API or a record
also holds are pydantic's models, and may lie inside them.
"""

from typing import Any, TypeVar

import msgspec
from pydantic import BaseModel

T = TypeVar("T")

encode = msgspec.json.Encoder(enc_hook=BaseModel.model_dump).encode


def decode(text: str | bytes, kind: type[T]) -> T:
    """Read JSON as this type. Raises `ValueError` if it does not fit."""
    return msgspec.json.decode(text, type=kind, dec_hook=_read_model)


def deep_copy(value: T) -> T:
    """Copy a struct through its JSON, which is much faster than `copy.deepcopy`."""
    return decode(encode(value), type(value))


def _read_model(model: Any, data: object) -> object:
    return model.model_validate(data)
