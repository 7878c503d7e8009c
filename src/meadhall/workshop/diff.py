"""What differs between two packs of one game, in the words of their sheets."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from meadhall.kernel.errors import InputError
from meadhall.kernel.game import Game
from meadhall.packs.cells import Cell
from meadhall.packs.files import sheets_of
from meadhall.packs.sheets import write_book
from meadhall.workshop.entries import key_headings

Entry = dict[str, Cell]


class Change(NamedTuple):
    sheet: str
    id: str
    name: str
    change: Literal["added", "removed", "changed"]
    # By heading: the old value and the new.
    values: dict[str, tuple[Cell, Cell]]

    def __str__(self) -> str:
        named = self.id if self.name == self.id else f"{self.name} [{self.id}]"
        lines = [f"{self.sheet}: {named} is {self.change}"]
        lines += [f"  {name}: {_shown(a)} -> {_shown(b)}" for name, (a, b) in self.values.items()]
        return "\n".join(lines)


def changes(old: Game[Any], new: Game[Any]) -> Iterator[Change]:
    """Between their meanings, so a pack that is only laid out differently has none."""
    if old.id != new.id:
        raise InputError(f"One pack is for {old.title}, and the other for {new.title}.")
    sheets = sheets_of(type(old))
    before, after = write_book(old.pack, sheets), write_book(new.pack, sheets)
    for title in before:
        were, are = _entries(before[title]), _entries(after[title])
        for key in were | are:
            was, now = were.get(key), are.get(key)
            name = str((now or was or {}).get("Name", key))
            if was is None or now is None:
                yield Change(title, key, name, "added" if now else "removed", {})
            elif was != now:
                values = {h: (was[h], now[h]) for h in was if was[h] != now[h]}
                yield Change(title, key, name, "changed", values)


def _entries(rows: list[list[Cell]]) -> dict[str, Entry]:
    headings = [str(heading) for heading in rows[0]]
    keys = key_headings(headings)
    entries = [dict(zip(headings, row, strict=True)) for row in rows[1:]]
    return {" / ".join(str(entry[key]) for key in keys): entry for entry in entries}


def _shown(cell: Cell) -> str:
    return "(empty)" if cell == "" else str(cell).replace("\n", " | ")
