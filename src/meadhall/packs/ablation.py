"""The capability of switching off a game's cards and abilities, each by an edit of the pack."""

import copy
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from meadhall.kernel.capabilities import G_contra
from meadhall.kernel.pack import PackFiles
from meadhall.kernel.state import State
from meadhall.packs.locations import KeyPath


@dataclass(frozen=True, kw_only=True)
class Part:
    """A card, ability or trait that one seat holds, and the edit that switches it off."""

    id: str
    name: str
    kind: str
    # What it does, and what the edit makes of it, in sentences.
    text: str = ""
    blank: str
    # The new value at each key path of the pack, and any rule options that change with them.
    edits: Mapping[KeyPath, Any]
    options: Mapping[str, Any] = field(default_factory=dict)
    # The holder's seat, with the decks as the options give them. None if any seat may come by it.
    seat: int | None = None
    # The keys of the picks and outcomes by which it can come up. Until one of them, the edit must
    # make no difference to the rules. With none, it counts from the start, and needs a `seat`.
    keys: Collection[str] = ()

    def edited(self, pack: PackFiles) -> PackFiles:
        """A copy of the pack with this part switched off. It shares what the edit leaves alone."""
        edited = dict(pack)
        for (*steps, last), value in self.edits.items():
            table: Any = edited
            for step in steps:
                table[step] = copy.copy(table[step])
                table = table[step]
            table[last] = value
        return edited

    def taker(self, state: State) -> int:
        """Who comes by a part that has no `seat`, given the state just before one of its keys."""
        seat = state.waiting[0] if state.chance is None else state.chance.seat
        assert seat is not None
        return seat

    def score(self, state: State, seat: int) -> float:
        """The holder's score in a finished game: 1, a half or 0."""
        assert state.result is not None
        return state.result[seat]


class Ablation(Protocol[G_contra]):
    """The lab can switch off each of the game's parts in turn, to find what it is worth."""

    def parts(self, game: G_contra, /) -> Sequence[Part]:
        """The parts that are in play with this pack and these options, always in the same order."""
