"""Warnings, which say what was guessed about a person's files, and what was ignored."""

import warnings
from collections.abc import Callable, Sequence

# Receives each note. The default, `warn`, makes it a Python warning.
WarningHandler = Callable[[str], None]

_MOST_LISTED = 12


class InputWarning(UserWarning):
    """A file was read, but something in it was guessed or passed over."""


def warn(note: str) -> None:
    """Issue an `InputWarning`."""
    warnings.warn(note, InputWarning, stacklevel=2)


def abridged(names: Sequence[str], between: str = ", ") -> str:
    """Join the first few names, and say how many more there are."""
    first, more = between.join(names[:_MOST_LISTED]), len(names) - _MOST_LISTED
    return f"{first} and {more:,} more" if more > 0 else first
