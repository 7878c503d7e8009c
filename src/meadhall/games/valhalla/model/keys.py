"""Every option of the game, and its stable key. Each but `done` is a course."""

from typing import Final, final

from meadhall.games.valhalla.model.constants import GEBO, NONE
from meadhall.games.valhalla.model.track import GATE, SHORE, stretch
from meadhall.kernel.actions import ActionSpace

_FIXED: Final = ActionSpace()


@final
class Course:
    """One ship's way from `start` to `end`. Its `path` holds the end, but not the start."""

    def __init__(self, start: int, end: int, damaged: bool) -> None:
        self.start: Final = start
        self.end: Final = end
        self.damaged: Final = damaged
        self.backward: Final = end < start
        self.length: Final = abs(end - start)
        self.path: Final = stretch(end, start - 1) if end < start else stretch(start + 1, end)

    def key(self) -> str:
        if self.start == SHORE:
            return "enter"
        return f"{self.start}{'d' * self.damaged}-{'off' if self.end == GATE else self.end}"


def _add(space: ActionSpace, verb: str, course: Course) -> int:
    return space.add(verb, {"from": course.start, "to": course.end}, course.key())


_SAILINGS: Final = [
    Course(start, end, False)
    for start in range(1, GATE)
    for end in range(max(1, start - GEBO), min(GATE, start + GEBO) + 1)
    if end != start
]
_OPTION_OF: Final = {(each.start, each.end): _add(_FIXED, "sail", each) for each in _SAILINGS}
ENTER: Final = _FIXED.add("enter")
DONE: Final = _FIXED.add("done")
# A damaged ship's one move comes last, because its key depends on the pack.
REPAIR: Final = len(_FIXED.keys)

_ENTRIES: Final = [Course(SHORE, number, False) for number in range(GEBO + 1)]
_BY_DISTANCE: Final = [
    [_OPTION_OF.get((start, min(GATE, start + distance)), NONE) for start in range(GATE)]
    for distance in range(-GEBO, GEBO + 1)
]


def action_space(repair: Course) -> ActionSpace:
    space = _FIXED.copy()
    _add(space, "repair", repair)
    return space


def sailings(distance: int) -> list[int]:
    """By space, the option that takes a sound ship this far; NONE if that is behind space 1."""
    return _BY_DISTANCE[distance + GEBO]


def course_in(option: int, number: int, repair: Course) -> Course | None:
    """What an option means when `number` is to be played."""
    if 0 <= option < ENTER:
        return _SAILINGS[option]
    if option == ENTER:
        return _ENTRIES[number]
    return repair if option == REPAIR else None
