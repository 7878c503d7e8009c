"""A Valhalla pack as sheets. It has no cards, so one is enough."""

from meadhall.games.valhalla.schema import DieTable, SpacesTable
from meadhall.packs.fields import PackHeading
from meadhall.packs.layout import Settings


class _Whole(PackHeading):
    die: DieTable
    spaces: SpacesTable


SHEETS = [Settings(_Whole)]
