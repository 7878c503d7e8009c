"""Finds a pack's cards, which may be spread over any number of files."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from meadhall.kernel.pack import PackFiles

_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")


def check_id(name: str, where: str, problems: list[str]) -> bool:
    """Whether a table's id is fit to be part of a key. If not, that is added to `problems`."""
    if _ID.fullmatch(name):
        return True
    problems.append(f'{where}\nWrite its id like "ember-oath": a to z, digits, dashes.')
    return False


def card_rows(
    files: PackFiles, other_files: Collection[str], problems: list[str]
) -> Iterator[tuple[str, str, Any]]:
    """Each card's id, the words for where it is, and its unchecked table.

    A card whose id is malformed or taken is left out, and added to `problems`.
    """
    places: dict[str, str] = {}
    for file in [name for name in files if name not in other_files]:
        # A failed save leaves an empty file, and the game would start without its cards.
        if not files[file]:
            problems.append(f"{file}.toml\nThis file has no cards. If that is meant, delete it.")
        for card_id, raw in files[file].items():
            name = raw.get("name", card_id) if isinstance(raw, dict) else card_id
            where = f'{file}.toml: "{name!s:.80}"'
            if card_id in places:
                problems.append(f'{where}\nThe id "{card_id}" is also used in {places[card_id]}.')
            elif check_id(card_id, where, problems):
                places[card_id] = where
                yield card_id, where, raw
