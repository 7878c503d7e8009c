"""The schemas of printing."""

from pydantic import Field

from meadhall.server.api.schemas.common import LongText, PackName, RequestBody, ShortText
from meadhall.workshop.printing.jobs import Paper, PictureFormat


class EarlierPack(RequestBody):
    pack: PackName


class PrintRequest(RequestBody):
    game: ShortText
    pack: PackName = None
    decks: list[ShortText] = Field([], max_length=20, description="None is every card.")
    deck_lists: list[LongText] = Field([], max_length=4, description="More decks, as text.")
    changed_since: EarlierPack | None = None
    paper: Paper = "a4"
    bleed: bool = False
    backs: bool = False
    save_ink: bool = False
    playmat: bool = False
    box: bool = Field(False, description="Add the boards, pieces, forms and player aids.")


class PicturesRequest(PrintRequest):
    format: PictureFormat
    location: str = Field(
        "", max_length=500, description="For tts: the address or folder that the sheets will have."
    )
