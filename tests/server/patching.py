"""Applies patches as docs/library.md describes them, without the server's code."""

from itertools import accumulate


def patched(value, change):
    if isinstance(change, list):
        return change[0] if len(change) == 1 else list(accumulate(change, patched))
    if not isinstance(change, dict):
        return change
    value = {} if value is None else value
    members = dict(value) if isinstance(value, dict) else {str(n): v for n, v in enumerate(value)}
    for name, part in change.items():
        if part == []:
            del members[name]
        else:
            members[name] = patched(members.get(name), part)
    return members if isinstance(value, dict) else list(members.values())


def patched_table(table, patch):
    assert patch["follows"] == table["version"]
    log = table["log"][: len(table["log"]) - patch.get("dropped", 0)] + patch["events"]
    chat = table["chat"] + patch.get("said", [])
    added = {"version": patch["version"], "log": log, "chat": chat}
    return patched(table, patch["changes"]) | added
