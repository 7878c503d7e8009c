"""Events: the lines of a game's log, each with the viewers who may see it."""

from typing import Any, Final, final

# The kind of an explanatory event. A replay ignores these when it compares two logs.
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
