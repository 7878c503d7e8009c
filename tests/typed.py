"""Compares JSON data with the type that is declared for it."""

import json
from functools import cache

from pydantic import TypeAdapter

_adapter = cache(TypeAdapter)


def check(value, shape):
    """Fail on a field that is missing, is not declared, or has another type."""
    _adapter(shape).validate_json(json.dumps(value), strict=True, extra="forbid")
