"""What a game's card language offers at the caret, in a cell of lines."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Suggestion:
    """Words that may come next, with the form that they belong to, its help and an example."""

    text: str
    form: str = ""
    help: str = ""
    example: str = ""


@dataclass(frozen=True)
class Completion:
    """A suggestion replaces what has been `typed` of a word.

    `also` names what may come next but cannot be listed, such as "a number".
    """

    typed: str
    suggestions: list[Suggestion]
    also: list[str]
