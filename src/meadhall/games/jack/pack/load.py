"""Reads a pack's files into a checked `Pack`."""

from dataclasses import dataclass

from meadhall.games.jack.model.constants import (
    KINDS,
    NONE,
)
from meadhall.games.jack.pack.schema import CardTable, Heading
from meadhall.games.jack.pack.validate import SIDES, card_faults, validate
from meadhall.kernel.errors import PackError
from meadhall.kernel.pack import PackFiles
from meadhall.packs.cards import card_rows
from meadhall.packs.locations import PackLocation
from meadhall.packs.validation import check_table


@dataclass(frozen=True)
class Pack:
    """A checked pack: its tables, as they were written."""

    heading: Heading
    # By kind, side, rank and id. Snapshots name a card by its place here, so the order is fixed.
    tables: dict[str, CardTable]

    def canonical(self) -> PackFiles:
        """The pack in a normal form, without its layout. It loads as the pack did."""
        cards = {name: card.model_dump(exclude_defaults=True) for name, card in self.tables.items()}
        return {"pack": self.heading.model_dump(exclude_defaults=True), "cards": cards}


def load_pack(files: PackFiles) -> Pack:
    """Check and load a pack, or raise `PackError` with every problem in it."""
    problems: list[str] = []
    heading = check_table(Heading, files.get("pack"), PackLocation.file("pack"), problems)
    tables: dict[str, CardTable] = {}
    count = 0
    for card_id, where, row in card_rows(files, ["pack"], problems):
        count += 1
        # Several cards share a name.
        where = PackLocation(f"{where.words} [{card_id}]", where.key_path)
        if table := check_table(CardTable, row, where, problems):
            problems += [where.at(field).problem(fault) for field, fault in card_faults(table)]
            tables[card_id] = table
    if heading is not None:
        problems += validate(count, tables, heading)
    if heading is None or problems:
        raise PackError(problems)
    return Pack(heading, dict(sorted(tables.items(), key=_order)))


def _order(entry: tuple[str, CardTable]) -> tuple[int, int, int, str]:
    card_id, table = entry
    side = SIDES.index(table.side) if table.side else NONE
    return KINDS.index(table.kind), side, table.rank, card_id
