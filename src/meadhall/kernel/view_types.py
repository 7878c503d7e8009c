"""The parts that every game's typed views and events share.

TypedDict comes from typing_extensions here and in the games, because before Python 3.12 pydantic
can make a JSON schema only from that one.
"""

from typing import NotRequired

from typing_extensions import TypedDict


class Question(TypedDict):
    """The open prompt, as far as the viewer may know it."""

    seat: int | None
    """Null while other seats are giving sealed orders."""
    kind: str
    text: str


class Viewpoint(TypedDict):
    seat: int | None
    """The viewer, or null for a spectator."""


class Pictured(TypedDict):
    artwork: NotRequired[str]
    """The address of the card's picture, which the server adds for a stored pack."""
    printed: NotRequired[str]
    """Likewise the address of the whole card, if the pack has a design of its own."""


class NoData(TypedDict):
    """The data of an event that has none."""


# The kinds of event that the kernel logs in any game. They have no data.
KERNEL_EVENTS = ("end", "seal", "unseal")


class FormField(TypedDict):
    """One word of a correction: a value from `choices`, which has its label, or a number."""

    label: str
    choices: NotRequired[dict[str, str]]
    most: NotRequired[int]


class Correction(TypedDict):
    """An edit that `GameMaster.correct` takes as `VERB WORD WORD: REASON`."""

    verb: str
    label: str
    blanks: list[FormField]
