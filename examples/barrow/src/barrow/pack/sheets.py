"""The pack as a workbook, which is also what the workshop edits."""

from barrow.pack import schema
from meadhall.plugin import ListSheet, SettingsSheet

SHEETS = [
    ListSheet("Ways", schema.Way, kind="way", choices={"art": schema.DRAWINGS}),
    ListSheet("Omens", schema.Omen, kind="omen"),
    ListSheet.of_numbers(schema.Numbers),
    SettingsSheet(schema.Heading, "numbers"),
]
