"""The errors that bad input raises. Each message is fit to show to a person."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A name, option, file or move that Meadhall cannot use."""


class IllegalMove(InputError):
    """A move that the rules refuse. The state is as it was."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class PackError(InputError):
    """Everything that is wrong with a pack, at once."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n\n".join(self.problems)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return " Did you mean ...?" with the nearest known word, or "" if none is near."""
    near = get_close_matches(word, list(known), n=1)
    return f' Did you mean "{near[0]}"?' if near else ""


class UnknownName(str):
    """A message that there is no `what` called `name`. Such problems are grouped by those two."""

    what: str
    name: str

    @classmethod
    def of(cls, what: str, name: object, message: str) -> "UnknownName":
        tagged = cls(message)
        tagged.what, tagged.name = what, f"{name!s:.80}"
        return tagged


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Build the message for an unknown name, with a suggestion and the valid names."""
    names = list(known)
    hint = did_you_mean(str(word), names)
    choices = f"Choose from: {', '.join(names)}." if names else "There are none at all."
    message = f'There is no {what} "{word!s:.60}".{hint} {choices}'
    # An "other zone" is a zone that is not the one which names it.
    return UnknownName.of(what.removeprefix("other "), word, message)
