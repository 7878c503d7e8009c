"""The schema of a Valhalla pack's tables."""

from typing import Annotated

from pydantic import AfterValidator, Field

from meadhall.games.valhalla.model.constants import BLANK, GEBO
from meadhall.games.valhalla.model.track import GATE, ROW
from meadhall.packs.schema import PackModel, Whole

Face = Annotated[Whole, Field(ge=BLANK, le=GEBO)]
InSecondRow = Annotated[Whole, Field(ge=ROW + 1, le=2 * ROW)]
InThirdRow = Annotated[Whole, Field(ge=2 * ROW + 1, le=GATE - 1)]


class DieTable(PackModel):
    faces: Annotated[list[Face], Field(max_length=20), AfterValidator(sorted)]
    stand_in: bool = False


class SpacesTable(PackModel):
    shipyard: InSecondRow
    shoal: InThirdRow
    harbours: Annotated[list[InThirdRow], Field(max_length=ROW), AfterValidator(sorted)]
    stand_in: bool = False
