"""Checks that the values of a pack make sense together."""

from collections.abc import Iterator

from meadhall.games.midgard.model.constants import SEAT_NAMES
from meadhall.games.midgard.pack.schema import (
    SHAPES,
    VILLAGE,
    CardTable,
    Heading,
    JourneyTable,
    StallTable,
    TradeTable,
)
from meadhall.kernel.errors import unknown
from meadhall.packs.locations import PackLocation


def validate(heading: Heading, tables: list[CardTable] | None) -> list[str]:
    """List the problems of the pack as a whole. `tables` is None if a card could not be parsed."""
    problems = list(_heading_problems(heading, PackLocation.file("pack")))
    return problems if tables is None else problems + _shortages(heading, tables)


def card_faults(card_id: str, table: CardTable) -> Iterator[str]:
    """Yield each fault of one card."""
    if card_id in VILLAGE and table.kind.endswith(("stall", "public longship")):
        yield f'The id "{card_id}" is that of a location in the village.'
    if isinstance(table, StallTable):
        yield from _trade_faults(table.trades)
    if isinstance(table, JourneyTable) and (table.attack or table.glory) and not table.defense:
        yield "A Journey with an attack or Glory is fought, so it needs a defense."


def _trade_faults(trades: list[TradeTable]) -> Iterator[str]:
    if len({sum(trade.pay.amounts()) for trade in trades}) < len(trades):
        yield "Two of its trades cost the same number of goods, by which a move names them."


def _heading_problems(heading: Heading, where: PackLocation) -> Iterator[str]:
    yield from map(where.at("board", "church").problem, _trade_faults(heading.board.church))
    for kind, die in heading.dice:
        unknown_faces = [face for face in dict.fromkeys(die.faces) if face not in heading.faces]
        problem = where.at("dice", kind).problem
        yield from (problem(unknown("face", face, heading.faces)) for face in unknown_faces)
        if not unknown_faces and not any(heading.faces[face].damage for face in die.faces):
            yield problem("It needs a face that deals damage, or a fight might never end.")


def _shortages(heading: Heading, tables: list[CardTable]) -> list[str]:
    """List the decks that are too small to last the longest game (R10)."""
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
