"""What happened, told to those who may know it."""

from typing import TYPE_CHECKING, Any, Final, final

from meadhall.kernel.hidden.zones import RevealCounter

if TYPE_CHECKING:
    from meadhall.kernel.state import State

# The kind of a line that only explains. A history replays exactly with such lines or without them.
NOTE: Final = "note"


@final
class Event:
    """One line of the log. `audience` lists its viewers (None is a spectator), or is None for all.

    A secret is two events, each written for its audience: the full one, and one for the rest.
    """

    def __init__(
        self,
        kind: str,
        text: str,
        seat: int | None,
        data: dict[str, Any],
        audience: tuple[int | None, ...] | None,
    ) -> None:
        self.kind: Final = kind
        self.text: Final = text
        self.seat: Final = seat
        self.data: Final = data
        self.audience: Final = audience


@final
class Journal(RevealCounter):
    """Collects a state's events, each with the position just after it, and counts its reveals."""

    def __init__(self) -> None:
        super().__init__()
        self.events: Final[list[Event]] = []
        self.positions: Final[list[State]] = []
