"""A Shadow of Helheim pack as sheets."""

from meadhall.games.helheim.pack import schema
from meadhall.packs.sheets.layout import ListSheet, SettingsSheet

SHEETS = [
    ListSheet("Territories", schema.TerritoryTable, ("map", "territories")),
    ListSheet("Nations", schema.NationTable, ("map", "nations")),
    ListSheet("Zones", schema.ZoneTable, ("map", "zones")),
    ListSheet("Units", schema.ShipTable, ("pack", "units"), names=schema.UnitsTable),
    ListSheet(
        "Agreements", schema.AgreementTable, ("pack", "agreements"), names=schema.AgreementsTable
    ),
    ListSheet.of_numbers(schema.NumbersTable),
    SettingsSheet(schema.StandInFlag, file="map", title="Map"),
    SettingsSheet(schema.Heading, "units", "agreements", "numbers"),
]
