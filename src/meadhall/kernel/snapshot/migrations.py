"""Brings an older snapshot up to date before it is read.

A snapshot has two numbers: its `format`, for the parts that the kernel writes, and its `version`,
for a game's position and steps. Each starts at 1, and each migration raises one of them by 1.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.kernel.snapshot.checks import OutOfRange

Snapshot = dict[str, Any]
# It edits a copy of the whole snapshot in place.
Migration = Callable[[Snapshot], None]

_FORMAT_MIGRATIONS: Sequence[Migration] = ()


def current_numbers(migrations: Sequence[Migration]) -> dict[str, int]:
    """The `format` and `version` that a game with these migrations writes."""
    return {"format": len(_FORMAT_MIGRATIONS) + 1, "version": len(migrations) + 1}


def migrated(snapshot: Snapshot, migrations: Sequence[Migration]) -> Snapshot:
    """The snapshot after the kernel's migrations and then the game's. The given one is kept."""
    # Snapshots had no `version` until a game needed its first migration.
    due = [
        *_due(_FORMAT_MIGRATIONS, "format", snapshot["format"]),
        *_due(migrations, "version", snapshot.get("version", 1)),
    ]
    if due:
        snapshot = deepcopy(snapshot)
    for migration in due:
        migration(snapshot)
    return snapshot


def _due(migrations: Sequence[Migration], name: str, number: object) -> Sequence[Migration]:
    if type(number) is not int or number < 1:
        raise OutOfRange(name)
    if number > len(migrations) + 1:
        raise InputError("This position was saved by a newer version of Meadhall, or of its game.")
    return migrations[number - 1 :]


def drop_field(name: str) -> Migration:
    """The migration for a field that a position no longer has."""

    def migration(snapshot: Snapshot) -> None:
        snapshot["position"].pop(name, None)

    return migration


def rename_step(old: str, new: str) -> Migration:
    """The migration for a step whose `NAME` has changed, also where it is another's field."""

    def renamed(data: Any) -> Any:
        if isinstance(data, dict):
            return {new if name == old else name: renamed(part) for name, part in data.items()}
        return [renamed(part) for part in data] if isinstance(data, list) else data

    def migration(snapshot: Snapshot) -> None:
        snapshot["steps"] = renamed(snapshot["steps"])

    return migration
