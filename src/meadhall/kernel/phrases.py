"""Bits of English that every game's log needs."""

from collections.abc import Sequence


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names in a sentence as they are."""
    return text[0].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(parts: list[str]) -> str:
    """As in "a, b and c". There must be at least one part."""
    return " and ".join([part for part in (", ".join(parts[:-1]), parts[-1]) if part])


def span(numbers: Sequence[int]) -> str:
    """A run of numbers, as in "2" or "2 to 4"."""
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]} to {numbers[-1]}"
