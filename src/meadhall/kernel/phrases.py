"""English phrases for logs and messages."""

from collections.abc import Sequence


def capital(text: str) -> str:
    """Capitalize the first letter. Unlike `str.capitalize`, this leaves the rest alone."""
    return text[0].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(parts: list[str]) -> str:
    """Join one or more parts, as in "a, b and c"."""
    return " and ".join([part for part in (", ".join(parts[:-1]), parts[-1]) if part])


def span(numbers: Sequence[int]) -> str:
    """A run of numbers, as in "2" or "2 to 4"."""
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]} to {numbers[-1]}"
