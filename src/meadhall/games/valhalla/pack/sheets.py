"""The layout of a Valhalla pack as a spreadsheet. It has no cards, so one sheet is enough."""

from meadhall.games.valhalla.pack.schema import DieTable, SpacesTable
from meadhall.packs.schema import PackHeading
from meadhall.packs.sheets.layout import SettingsSheet


class _AllSettings(PackHeading):
    die: DieTable
    spaces: SpacesTable


SHEETS = [SettingsSheet(_AllSettings)]
