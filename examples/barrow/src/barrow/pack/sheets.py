"""The pack as a workbook, which is also what the workshop edits."""

from barrow.pack import schema
from meadhall.plugin import Listing, Settings

SHEETS = [
    Listing("Treasures", schema.Treasure, kind="treasure", choices={"art": schema.DRAWINGS}),
    Listing("Omens", schema.Omen, kind="omen"),
    Listing.of_numbers(schema.Numbers),
    Settings(schema.Heading, "numbers"),
]
