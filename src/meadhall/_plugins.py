"""Finds what other packages add through entry points. A broken one is named, and left out."""

import logging
import re
from collections.abc import Callable, Collection
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

T = TypeVar("T")

# A name goes into URLs, OpenSpiel's game strings and a column of the database.
_NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")

_log = logging.getLogger(__name__)


class Plugins(Generic[T]):
    """One group of entry points. Each is loaded once, and only when it is asked for.

    `check` raises an error for what it will not accept. No plug-in may have a `taken` name.
    """

    def __init__(
        self, group: str, taken: Collection[str], check: Callable[[str, Any], None]
    ) -> None:
        self._group, self._taken, self._check = group, taken, check
        self._loaded: dict[str, T | None] = {}
        self._failures: dict[str, str] = {}

    def get(self, name: str) -> T | None:
        if name in self._entries and name not in self._loaded:
            self._loaded[name] = None
            for entry in self._entries[name]:
                self._load(entry)
        return self._loaded.get(name)

    def failure(self, name: str) -> str | None:
        """Why `get` left out the plug-in of this name, if it did."""
        return self._failures.get(name)

    def working(self) -> dict[str, T]:
        return {name: found for name in self._entries if (found := self.get(name)) is not None}

    @cached_property
    def _entries(self) -> dict[str, list["EntryPoint"]]:
        # Slow to import, and not needed for our own games and bots.
        from importlib.metadata import entry_points

        entries: dict[str, list[EntryPoint]] = {}
        for entry in sorted(entry_points(group=self._group), key=lambda e: (e.name, e.value)):
            entries.setdefault(entry.name, []).append(entry)
        return entries

    def _load(self, entry: "EntryPoint") -> None:
        try:
            if not _NAME.fullmatch(entry.name):
                raise ValueError("a name is up to 40 small letters, digits and hyphens")
            if entry.name in self._taken or self._loaded[entry.name] is not None:
                raise ValueError("that name is taken")
            found = entry.load()
            self._check(entry.name, found)
            self._loaded[entry.name] = found
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            self._failures[entry.name] = f'The plug-in "{entry.name}" failed to load. {cause}'
            _log.warning('The plug-in "%s" (%s) is left out. %s', entry.name, entry.value, cause)
