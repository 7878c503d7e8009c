"""Range checks that need no table of fields."""

from typing import Any

from meadhall.kernel.simultaneous import Simultaneous
from meadhall.kernel.snapshot.steps import every_step
from meadhall.kernel.steps import Choice, Step


class OutOfRange(ValueError):
    """A snapshot's field has a bad value. The text names the field, since a value may be secret."""


def check_common_fields(snapshot: dict[str, Any], steps: list[Step[Any]], seats: int) -> None:
    """Raise `OutOfRange` for any part of a snapshot that is wrong whatever the game."""
    result, drafts = snapshot["result"], snapshot["drafts"]
    asked = [seat for step in every_step(steps) for seat in _asked_by(step)]
    is_simultaneous = bool(steps) and isinstance(steps[-1], Simultaneous)
    soundness = {
        "steps": all(isinstance(step, Step) for step in steps)
        and all(type(seat) is int and 0 <= seat < seats for seat in asked),
        "drafts": (drafts == [] or (is_simultaneous and len(drafts) == seats))
        and all(type(picks) is list and type(confirmed) is bool for picks, confirmed in drafts),
        "result": result is None or (len(result) == seats and all(map(_is_score, result))),
        "ending": isinstance(snapshot["ending"], str),
    }
    for name, is_sound in soundness.items():
        if not is_sound:
            raise OutOfRange(name)


def _asked_by(step: Step[Any]) -> tuple[int, ...]:
    if isinstance(step, Choice):
        return (step.seat,)
    return step.seats if isinstance(step, Simultaneous) else ()


def _is_score(score: object) -> bool:
    return isinstance(score, int | float) and 0 <= score <= 1


def within(number: object, least: int, most: int) -> int:
    """Check the range of a snapshot's number. A bad one's `ValueError` is reported as damage."""
    if not isinstance(number, int) or not least <= number <= most:
        raise ValueError(f"{number!r:.20} is not a whole number from {least} to {most}")
    return number
