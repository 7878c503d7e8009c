"""A pack as plain data. `meadhall.packs` reads it from files, and each game interprets it."""

import hashlib
import json
from typing import Any, NamedTuple

# Each file's tables, under the file's name without its ending.
PackFiles = dict[str, dict[str, Any]]


class PackParts(NamedTuple):
    """A game's pack as a `base`, which many games have, and the tables that this one adds to it."""

    base_fingerprint: str
    base: PackFiles
    additions: PackFiles


def digest(data: object) -> str:
    """A hash of JSON data that ignores its layout and the order of its keys."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
