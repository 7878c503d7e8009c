"""Checks a pack, and holds it in the one form that all its spellings share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from meadhall.games.midgard.rules.words import SEAT_NAMES
from meadhall.games.midgard.schema import (
    SHAPES,
    CardTable,
    Heading,
    JourneyTable,
    StallTable,
    TradeTable,
)
from meadhall.kernel.errors import PackError, unknown
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import card_rows
from meadhall.packs.places import Place
from meadhall.packs.tables import check_table

MAX_CARDS = 1000

# The locations that every game has. A stall or a public longship is a location too.
VILLAGE = {
    "swordsmith": "Swordsmith",
    "hafter": "Hafter",
    "blacksmith": "Blacksmith",
    "smokehouse": "Smokehouse",
    "longhouse": "Jarl's Longhouse",
    "runesmith": "Runesmith",
    "stave-church": "Stave Church",
    "sages-house": "Sage's House",
    "market": "Market",
    "merchant-ship": "Merchant Ship",
    "worker-huts": "Worker Huts",
    "shipwright": "Shipwright",
    "own-longship": "Your own longship",
    "troll": "Troll",
    "draugr-left": "Left Draugr",
    "draugr-right": "Right Draugr",
    "hunting-grounds": "Hunting Grounds",
    "begging": "Begging",
}

T = TypeVar("T", bound=CardTable)


@dataclass(frozen=True)
class Pack:
    heading: Heading
    # By kind, then id. Snapshots name a card by its place among its kind, so the order is fixed.
    tables: dict[str, CardTable]

    def canonical(self) -> PackFiles:
        """The pack's meaning, without its layout. It loads as the pack did."""
        cards = {name: card.model_dump(exclude_defaults=True) for name, card in self.tables.items()}
        return {"pack": self.heading.model_dump(exclude_defaults=True), "cards": cards}

    def of(self, shape: type[T], *kinds: str) -> dict[str, T]:
        """The cards of this shape; with `kinds`, only those."""
        return {
            card_id: table
            for card_id, table in self.tables.items()
            if isinstance(table, shape) and (not kinds or table.kind in kinds)
        }


def load_pack(files: PackFiles) -> Pack:
    """Raise `PackError` with every problem in the pack."""
    problems: list[str] = []
    heading = check_table(Heading, files.get("pack"), Place.file("pack"), problems)
    rows = list(card_rows(files, ["pack"], problems))
    if len(rows) > MAX_CARDS:
        raise PackError([f"The pack has {len(rows)} cards. The most is {MAX_CARDS}."])
    tables: dict[str, CardTable] = {}
    for card_id, where, row in rows:
        if table := _card(row, where, problems):
            problems += map(where.problem, _card_faults(card_id, table))
            tables[card_id] = table
    if heading is not None:
        problems += _heading_problems(heading, Place.file("pack"))
    if heading is not None and len(tables) == len(rows):
        problems += _shortages(heading, list(tables.values()))
    if heading is None or problems:
        raise PackError(problems)
    return Pack(heading, dict(sorted(tables.items(), key=_order)))


def _card(row: Any, where: Place, problems: list[str]) -> CardTable | None:
    if not isinstance(row, dict) or "kind" not in row:
        problems.append(where.problem(f"A card is a table with a kind: {', '.join(SHAPES)}."))
        return None
    kind = " ".join(str(row["kind"]).lower().split())
    if kind not in SHAPES:
        problems.append(where.problem(unknown("kind of card", kind, SHAPES)))
        return None
    return check_table(SHAPES[kind], row, where, problems)


def _card_faults(card_id: str, table: CardTable) -> Iterator[str]:
    if card_id in VILLAGE and table.kind.endswith(("stall", "public longship")):
        yield f'The id "{card_id}" is that of a location in the village.'
    if isinstance(table, StallTable):
        yield from _trade_faults(table.trades)
    if isinstance(table, JourneyTable) and (table.attack or table.glory) and not table.defense:
        yield "A Journey with an attack or Glory is fought, so it needs a defense."


def _trade_faults(trades: list[TradeTable]) -> Iterator[str]:
    if len({sum(trade.pay.amounts()) for trade in trades}) < len(trades):
        yield "Two of its trades cost the same number of goods, by which a move names them."


def _heading_problems(heading: Heading, where: Place) -> Iterator[str]:
    yield from map(where.at("board", "church").problem, _trade_faults(heading.board.church))
    for kind, die in heading.dice:
        strange = [face for face in dict.fromkeys(die.faces) if face not in heading.faces]
        problem = where.at("dice", kind).problem
        yield from (problem(unknown("face", face, heading.faces)) for face in strange)
        if not strange and not any(heading.faces[face].damage for face in die.faces):
            yield problem("It needs a face that deals damage, or a fight might never end.")


def _shortages(heading: Heading, tables: list[CardTable]) -> list[str]:
    """R10: these decks must last the longest game."""
    rounds, sizes = heading.numbers.rounds.value, [size for _, size in heading.players]
    shores = max(size.shores for size in sizes)
    needs = {
        "troll": rounds,
        "draugr": 2 * rounds,
        "monster": shores * rounds,
        "journey": shores + 1,
        "destiny": len(SEAT_NAMES),
        "merchant ship": rounds,
        "military stall": max(size.military_stalls for size in sizes),
        "economic stall": max(size.economic_stalls for size in sizes),
        "leader": len(SEAT_NAMES),
    }
    held = dict.fromkeys(SHAPES, 0)
    for table in tables:
        held[table.kind] += getattr(table, "count", 1)
    return [
        f'The pack has {held[kind]} cards of the kind "{kind}". A game can need {need}.'
        for kind, need in needs.items()
        if held[kind] < need
    ]


def _order(entry: tuple[str, CardTable]) -> tuple[int, int, str, str]:
    """Numbers within ids are padded, so that m2 comes before m10."""
    card_id, table = entry
    size = getattr(table, "capacity", 0) if table.kind == "public longship" else 0
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(9), card_id)
    return list(SHAPES).index(table.kind), size, padded, card_id
