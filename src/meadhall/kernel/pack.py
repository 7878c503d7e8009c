"""A pack as plain data. `meadhall.packs` reads it from files, and each game interprets it."""

import hashlib
import json
from typing import Any

# Each file's tables, under the file's name without its ending.
PackFiles = dict[str, dict[str, Any]]


def digest(data: object) -> str:
    """A hash of JSON data that ignores its layout and the order of its keys."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
