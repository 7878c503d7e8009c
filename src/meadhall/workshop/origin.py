"""Marks a download with its version, which is the base of the merge when it is uploaded."""

import re
import secrets
from typing import NamedTuple, Self

_WRITTEN = re.compile(r"([0-9a-f]{24})\.([1-9][0-9]{0,5}) \(([0-9a-f]{12})\)")


class Origin(NamedTuple):
    """The stored pack and version that a download was made from."""

    pack: str
    version: int
    # Tells one download of a version from another.
    download: str

    def __str__(self) -> str:
        return f"{self.pack}.{self.version} ({self.download})"

    @classmethod
    def new(cls, pack: str, version: int) -> Self:
        return cls(pack, version, secrets.token_hex(6))

    @classmethod
    def read(cls, text: str | None) -> Self | None:
        found = _WRITTEN.search(text or "")
        return cls(found[1], int(found[2]), found[3]) if found else None
