"""The action space: every option's number and stable key. Each but `done` is a `Course`."""

from typing import Final, final

from meadhall.games.valhalla.model.constants import GEBO, NONE
from meadhall.games.valhalla.model.track import GATE, SHORE, space_range
from meadhall.kernel.actions import ActionSpace

_FIXED: Final = ActionSpace()


@final
class Course:
    """One ship's move from `start` to `end`. `path` has its spaces, without the start."""

    def __init__(self, start: int, end: int, damaged: bool) -> None:
        self.start: Final = start
        self.end: Final = end
        self.damaged: Final = damaged
        self.backward: Final = end < start
        self.length: Final = abs(end - start)
        self.path: Final = (
            space_range(end, start - 1) if end < start else space_range(start + 1, end)
        )

    def key(self) -> str:
        if self.start == SHORE:
            return "enter"
        return f"{self.start}{'d' * self.damaged}-{'off' if self.end == GATE else self.end}"


def _add(space: ActionSpace, verb: str, course: Course) -> int:
    return space.add(verb, {"from": course.start, "to": course.end}, course.key())


_COURSES: Final = [
    Course(start, end, False)
    for start in range(1, GATE)
    for end in range(max(1, start - GEBO), min(GATE, start + GEBO) + 1)
    if end != start
]
_OPTION_OF: Final = {(each.start, each.end): _add(_FIXED, "sail", each) for each in _COURSES}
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


def options_by_space(distance: int) -> list[int]:
    """For each space, the option that takes a sound ship this far, or NONE if there is none."""
    return _BY_DISTANCE[distance + GEBO]


def course_in(option: int, number: int, repair: Course) -> Course | None:
    """The course that an option means when `number` is to be played, or None."""
    if 0 <= option < ENTER:
        return _COURSES[option]
    if option == ENTER:
        return _ENTRIES[number]
    return repair if option == REPAIR else None
