"""Bits of English that every game's log needs."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(parts: list[str]) -> str:
    """As in "a, b and c". There must be at least one part."""
    return " and ".join([part for part in (", ".join(parts[:-1]), parts[-1]) if part])
