"""Describes how one JSON value differs from another. `web/api/patch.js` applies the result.

docs/library.md gives the format. JSON Patch would repeat a path for each change, and a merge patch
can neither set null nor reach into a list. This module is compiled.
"""

from typing import Any, Final, final

Patch = dict[Any, object]


@final
class Differ:
    """Makes patches. Parts that several viewers' values share are compared only once."""

    def __init__(self) -> None:
        # By a new value's id: the old value and the change. It holds the new, to keep the id taken.
        self._known: Final[dict[int, tuple[object, object, object]]] = {}

    def patch(self, old: dict[Any, object], new: dict[Any, object]) -> Patch:
        """Make the patch that turns one object into another."""
        patch: Patch = {}
        shared = len(new)
        for name, value in new.items():
            if name not in old:
                patch[name] = self._change(None, value)
                shared -= 1
            elif value is not old[name] and value != old[name]:
                patch[name] = self._change(old[name], value)
        if shared < len(old):
            for name in old:
                if name not in new:
                    patch[name] = []
        return patch

    def _change(self, old: object, new: object) -> object:
        if new is None or isinstance(new, (str, int, float)):
            return new
        known = self._known.get(id(new))
        if known is not None and known[0] is old:
            return known[1]
        change: object = [new]
        if isinstance(new, dict) and isinstance(old, dict):
            change = self.patch(old, new)
        elif isinstance(new, dict) and old is None:
            change = self.patch({}, new)
        elif isinstance(new, list):
            change = self._change_list(old if isinstance(old, list) else None, new)
        self._known[id(new)] = (old, change, new)
        return change

    def _change_list(self, old: list[object] | None, new: list[object]) -> object:
        if old and (len(old) == len(new) or new[: len(old)] == old):
            patch: Patch = {}
            for index, item in enumerate(new):
                if index >= len(old):
                    patch[index] = self._change(None, item)
                elif item != old[index]:
                    patch[index] = self._change(old[index], item)
            return patch
        # Its items have moved. Objects in one list, such as a prompt's options, are much alike.
        if len(new) < 2 or not isinstance(new[0], dict):
            return [new]
        return [new[0]] + [self._change(new[n - 1], new[n]) for n in range(1, len(new))]
