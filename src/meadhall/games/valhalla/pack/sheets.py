"""A Valhalla pack as sheets. It has no cards, so one is enough."""

from meadhall.games.valhalla.pack.schema import DieTable, SpacesTable
from meadhall.packs.schema import PackHeading
from meadhall.packs.sheets.layout import SettingsSheet


class _Whole(PackHeading):
    die: DieTable
    spaces: SpacesTable


SHEETS = [SettingsSheet(_Whole)]
