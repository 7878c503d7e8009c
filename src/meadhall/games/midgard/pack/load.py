"""Parses a pack's files into checked tables."""

import re
from dataclasses import dataclass
from typing import Any, TypeVar

from meadhall.games.midgard.pack.schema import (
    SHAPES,
    CardTable,
    Heading,
)
from meadhall.games.midgard.pack.validate import card_faults, validate
from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import card_rows
from meadhall.packs.locations import PackLocation
from meadhall.packs.validation import check_table

MAX_CARDS = 1000


T = TypeVar("T", bound=CardTable)


@dataclass(frozen=True)
class Pack:
    """A checked pack: the tables of pack.toml, and one table for each card."""

    heading: Heading
    # By kind, then id. Snapshots name a card by its place among its kind, so the order is fixed.
    tables: dict[str, CardTable]

    def canonical(self) -> PackFiles:
        """Return the pack's files in a normal form, which loads as the pack did."""
        cards = {name: card.model_dump(exclude_defaults=True) for name, card in self.tables.items()}
        return {"pack": self.heading.model_dump(exclude_defaults=True), "cards": cards}

    def of(self, shape: type[T], *kinds: str) -> dict[str, T]:
        """Return the cards with this class of table; with `kinds`, only those."""
        return {
            card_id: table
            for card_id, table in self.tables.items()
            if isinstance(table, shape) and (not kinds or table.kind in kinds)
        }


def load_pack(files: PackFiles) -> Pack:
    """Parse and check a pack. Raise `PackError` with every problem in it."""
    problems: list[str] = []
    heading = check_table(Heading, files.get("pack"), PackLocation.file("pack"), problems)
    rows = list(card_rows(files, ["pack"], problems))
    if len(rows) > MAX_CARDS:
        raise PackError([f"The pack has {len(rows)} cards. The most is {MAX_CARDS}."])
    tables: dict[str, CardTable] = {}
    for card_id, where, row in rows:
        if table := _card(row, where, problems):
            problems += map(where.problem, card_faults(card_id, table))
            tables[card_id] = table
    if heading is not None:
        problems += validate(heading, list(tables.values()) if len(tables) == len(rows) else None)
    if heading is None or problems:
        raise PackError(problems)
    return Pack(heading, dict(sorted(tables.items(), key=_order)))


def _card(row: Any, where: PackLocation, problems: list[str]) -> CardTable | None:
    if not isinstance(row, dict) or "kind" not in row:
        problems.append(where.problem(f"A card is a table with a kind: {', '.join(SHAPES)}."))
        return None
    kind = " ".join(str(row["kind"]).lower().split())
    if kind not in SHAPES:
        problems.append(where.problem(unknown("kind of card", kind, SHAPES)))
        return None
    return check_table(SHAPES[kind], row, where, problems)


def _order(entry: tuple[str, CardTable]) -> tuple[int, int, str, str]:
    """Return a card's sort key. Numbers within ids are padded, so that m2 comes before m10."""
    card_id, table = entry
    size = getattr(table, "capacity", 0) if table.kind == "public longship" else 0
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(9), card_id)
    return list(SHAPES).index(table.kind), size, padded, card_id
