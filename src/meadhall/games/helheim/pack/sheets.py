"""A Shadow of Helheim pack as sheets."""

from meadhall.games.helheim.pack import schema
from meadhall.packs.sheets.layout import Listing, Settings

SHEETS = [
    Listing("Territories", schema.TerritoryTable, ("map", "territories")),
    Listing("Nations", schema.NationTable, ("map", "nations")),
    Listing("Zones", schema.ZoneTable, ("map", "zones")),
    Listing("Units", schema.ShipTable, ("pack", "units"), names=schema.UnitsTable),
    Listing(
        "Agreements", schema.AgreementTable, ("pack", "agreements"), names=schema.AgreementsTable
    ),
    Listing.of_numbers(schema.NumbersTable),
    Settings(schema.Invented, file="map", title="Map"),
    Settings(schema.Heading, "units", "agreements", "numbers"),
]
