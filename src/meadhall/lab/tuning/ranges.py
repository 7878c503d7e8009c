"""The numbers that tuning may move, and the values that each may take."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from meadhall.kernel.errors import InputError, PackError
from meadhall.kernel.game import Game
from meadhall.lab import pack_numbers
from meadhall.lab.edits import edits_between

MOST_NUMBERS = 12

# One value for each range, in their order.
Values = tuple[int, ...]


class NumberRange(NamedTuple):
    """One of a pack's numbers, with its value `now` and all that it may have, in rising order."""

    name: str
    now: int
    values: Sequence[int]
    is_stand_in: bool

    def share_moved(self, value: int) -> float:
        """How far this value is from the present one, as a share of the whole range."""
        return abs(value - self.now) / (self.values[-1] - self.values[0])


def read_ranges(games: Sequence[Game[Any]], texts: Sequence[str]) -> list[NumberRange]:
    """Parse each `NUMBER=1..5` or `NUMBER=1,2,4`. A number may always stay as it is.

    The games share a pack, and each number must have a part in at least one of them.
    """
    if not 1 <= len(texts) <= MOST_NUMBERS:
        raise InputError(f"Name from 1 to {MOST_NUMBERS} numbers that may move, not {len(texts)}.")
    ranges = [_read_range(games[0], text) for text in texts]
    paths = [pack_numbers.key_path_of(games[0], each.name) for each in ranges]
    for index, each in enumerate(ranges):
        if paths[index] in paths[:index]:
            raise InputError(f'The number "{each.name}" is given twice.')
        _check_played(games, each)
    return ranges


def _read_range(game: Game[Any], text: str) -> NumberRange:
    name, values = pack_numbers.read_values(text, "a range")
    now = pack_numbers.number(game, name)
    if not set(values) - {now}:
        raise InputError(f'"{text:.60}" leaves no value to try: {name} is {now} now.')
    return NumberRange(name, now, sorted({now, *values}), pack_numbers.is_stand_in(game, name))


def _check_played(games: Sequence[Game[Any]], number: NumberRange) -> None:
    """Refuse a number that cannot affect these games, such as one on a card that is in no deck."""
    others = [value for value in number.values if value != number.now]
    nearest, remark = min(others, key=number.share_moved), ""
    for game in games:
        try:
            edits = edits_between(game, pack_numbers.with_number(game, number.name, nearest))
        except PackError:
            return  # Other values may be valid, and the report lists those that are not.
        if not edits or any(edit.is_played() for edit in edits):
            return
        remark = edits[0].describe(with_detail=False)
    raise InputError(f'"{number.name}" has no part in these games. {remark}')
