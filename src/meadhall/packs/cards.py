"""Finds a pack's cards, which may be spread over any number of files."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.locations import PackLocation

MAX_CARDS = 10_000
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,59}")


def check_id(name: str, where: PackLocation, problems: list[str]) -> bool:
    """Whether a table's id is fit to be part of a key. If not, that is added to `problems`."""
    if _ID.fullmatch(name):
        return True
    problems.append(where.problem('Write its id like "ember-oath": a to z, digits, dashes.'))
    return False


def card_rows(
    files: PackFiles, other_files: Collection[str], problems: list[str]
) -> Iterator[tuple[str, PackLocation, Any]]:
    """Each card's id, where it is, and its unchecked table.

    A card whose id is malformed or taken is left out, and added to `problems`.
    """
    places: dict[str, str] = {}
    names = [name for name in files if name not in other_files]
    if (count := sum(len(files[name]) for name in names)) > MAX_CARDS:
        raise PackError([f"The pack has {count:,} cards. The most is {MAX_CARDS:,}."])
    for file in names:
        # A failed save leaves an empty file, and the game would start without its cards.
        if not files[file]:
            problems.append(
                PackLocation.file(file).problem(
                    "This file has no cards. If that is meant, delete it."
                )
            )
        for card_id, raw in files[file].items():
            name = raw.get("name", card_id) if isinstance(raw, dict) else card_id
            where = PackLocation(f'{file}.toml: "{name!s:.80}"', (file, card_id))
            if card_id in places:
                problems.append(
                    where.problem(f'The id "{card_id}" is also used in {places[card_id]}.')
                )
            elif check_id(card_id, where, problems):
                places[card_id] = where.words
                yield card_id, where, raw
