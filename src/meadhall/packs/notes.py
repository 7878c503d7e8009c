"""Notes tell a person what was guessed about their files, and what was passed over."""

import warnings
from collections.abc import Callable, Sequence

Tell = Callable[[str], None]

_MOST_LISTED = 12


class InputWarning(UserWarning):
    """A file was read, but something in it was guessed or passed over."""


def warn(note: str) -> None:
    warnings.warn(note, InputWarning, stacklevel=2)


def some(names: Sequence[str], between: str = ", ") -> str:
    """The first few of these, and how many more there are."""
    more = len(names) - _MOST_LISTED
    return between.join(names[:_MOST_LISTED]) + f" and {more:,} more" * (more > 0)
