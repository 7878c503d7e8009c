"""The members of `State` that are used by the modules which `State` itself imports."""

from typing import Any, Protocol

from meadhall.kernel.draft import Draft
from meadhall.kernel.steps import Step


class StateProtocol(Protocol):
    """What `Game`, `Guide` and `Simultaneous` require of a state. `State` implements it."""

    game: Any
    steps: list[Step[Any]]
    drafts: tuple[Draft, ...]
    result: tuple[float, ...] | None
    ending: str

    def options(self, seat: int) -> list[int]: ...

    def draft(self, seat: int) -> Draft: ...

    def set_draft(self, seat: int, draft: Draft) -> None: ...

    def finish(self, result: tuple[float, ...], ending: str) -> None: ...

    def advance(self) -> None: ...
