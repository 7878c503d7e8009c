"""Describes how one JSON value differs from another. `web/api/patch.js` applies the result.

In a patch, an object changes the members that it names, `[]` removes a member, `[x]` replaces it
with x, and any other value replaces it too. A list's members are named by their indices. JSON Patch
would repeat a path for each change, and a merge patch cannot set null or reach into a list.
"""

from typing import Any

Patch = dict[str, Any]


class Differ:
    """Makes patches. Parts that several viewers' values share are compared only once."""

    def __init__(self) -> None:
        # By the ids of two values. The entry holds them too, so that neither id can be reused.
        self._known: dict[tuple[int, int], tuple[object, object, object]] = {}

    def patch(self, old: dict[Any, Any], new: dict[Any, Any]) -> Patch:
        """Make the patch that turns one object into another."""
        patch, shared = {}, len(new)
        for name, value in new.items():
            if name not in old:
                patch[name] = _replacement(value)
                shared -= 1
            elif value != old[name]:
                patch[name] = self._change(old[name], value)
        if shared < len(old):
            patch |= {name: [] for name in old if name not in new}
        return patch

    def _change(self, old: Any, new: Any) -> object:
        kind = type(new)
        if kind is not type(old) or not (kind is dict or kind is list):
            return _replacement(new)
        key = id(old), id(new)
        if key not in self._known:
            change = self.patch(old, new) if kind is dict else self._change_list(old, new)
            self._known[key] = change, old, new
        return self._known[key][0]

    def _change_list(self, old: list[Any], new: list[Any]) -> object:
        if len(old) == len(new):
            return {n: self._change(old[n], item) for n, item in enumerate(new) if item != old[n]}
        if old and new[: len(old)] == old:
            return {n: _replacement(new[n]) for n in range(len(old), len(new))}
        # Its items have moved, so comparing them in pairs would save nothing.
        return [new]


def _replacement(value: object) -> object:
    return value if value is None or isinstance(value, (str, int, float)) else [value]
