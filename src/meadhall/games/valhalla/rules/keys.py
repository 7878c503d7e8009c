"""Every option of the game, and its stable key. Each but `done` is a course."""

from typing import Final, final

from meadhall.games.valhalla.rules.track import GATE, SHORE, stretch
from meadhall.games.valhalla.rules.words import GEBO, NONE
from meadhall.kernel.keys import Vocabulary

_WORDS: Final = Vocabulary()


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


_SAILINGS: Final = [
    Course(start, end, False)
    for start in range(1, GATE)
    for end in range(max(1, start - GEBO), min(GATE, start + GEBO) + 1)
    if end != start
]
_OPTION_OF: Final = {(course.start, course.end): _WORDS.word(course.key()) for course in _SAILINGS}
ENTER: Final = _WORDS.word("enter")
DONE: Final = _WORDS.word("done")
# A damaged ship's one move comes last, because its key depends on the pack.
REPAIR: Final = len(_WORDS.keys)

_ENTRIES: Final = [Course(SHORE, number, False) for number in range(GEBO + 1)]
_BY_DISTANCE: Final = [
    [_OPTION_OF.get((start, min(GATE, start + distance)), NONE) for start in range(GATE)]
    for distance in range(-GEBO, GEBO + 1)
]


def all_keys(repair: Course) -> list[str]:
    return _WORDS.keys + [repair.key()]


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
