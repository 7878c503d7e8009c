"""One seat's unfinished answer to a simultaneous step."""

from typing import Final, final


@final
class Draft:
    """One seat's picks so far. It is immutable, and others know only whether it is `confirmed`."""

    def __init__(self, picks: tuple[int, ...], confirmed: bool) -> None:
        self.picks: Final = picks
        self.confirmed: Final = confirmed


EMPTY_DRAFT: Final = Draft((), False)
