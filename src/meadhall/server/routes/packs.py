"""The workshop: packs that are kept with their versions, and the checking of an edit."""

from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import Base64Bytes, BaseModel, Field

from meadhall.kernel.errors import InputError
from meadhall.packs.artwork import MAX_PICTURE_BYTES, tidy_picture
from meadhall.packs.cells import MAX_COLUMNS, MAX_ROWS
from meadhall.packs.files import MAX_PACK_BYTES
from meadhall.server import drafting, payloads
from meadhall.server.errors import Outdated
from meadhall.server.payloads import Short
from meadhall.server.routes.common import Stranger, Visit, Visitor, new_router, reply
from meadhall.server.shelf import Manuscript, Version, digest_of
from meadhall.workshop.export import Form

MAX_PICTURES = 2000

# Base 64 makes a file a third longer.
MAX_BODY = MAX_PACK_BYTES * 3 // 2
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_BYTES = {"schema": {"type": "string", "format": "binary"}}

router = new_router()

Row = Annotated[list[str | int], Field(max_length=MAX_COLUMNS)]
Sheets = Annotated[
    dict[Short, Annotated[list[Row], Field(max_length=MAX_ROWS)]],
    Field(max_length=40, description="By title. Each sheet's first row is its headings."),
]
Files = Annotated[
    dict[Short, Annotated[Base64Bytes, Field(strict=False)]],
    Field(min_length=1, max_length=MAX_PICTURES, description="By name, in base 64."),
]
Artwork = Annotated[dict[Short, Short], Field(max_length=MAX_PICTURES)]


class NewPack(payloads.Request):
    """One of these: a game, for its built-in pack; a pack to copy; or files."""

    game: Short | None = None
    copy_of: payloads.PackName = None
    files: Files | None = None


class NewVersion(payloads.Request):
    """Sheets with their artwork, or else files."""

    after: int = Field(description="The latest version that the sender knows of.")
    sheets: Sheets | None = None
    artwork: Artwork = Field({}, description="By card, the digest of its picture.")
    files: Files | None = None


class Edit(payloads.Request):
    sheets: Sheets
    sheet: Short = Field("", description="With `row`, the card to preview.")
    row: int = 0
    pictured: list[Short] = Field([], max_length=MAX_PICTURES, description="Cards with artwork.")


class Stored(BaseModel):
    id: str
    version: int
    key: str | None = Field(description="Given once. Send it as a bearer token to edit.")


@router.post("/packs", max_body_size=MAX_BODY)
async def create_pack(new: NewPack, visit: Stranger) -> Stored:
    """Keep a new pack. Whoever has its id can read it and play with it."""
    visit.server.saves.count(visit.address)
    if [new.game, new.copy_of, new.files].count(None) != 2:
        raise InputError("Give one of: game, copy_of, files.")
    if new.files is not None:
        manuscript = await _unpack(visit, None, new.files, {})
    elif new.copy_of is not None:
        manuscript = (await _read(visit, new.copy_of))[1]
    else:
        manuscript = await visit.in_workshop(drafting.from_nothing, new.game or "")
    version, key = await visit.hall.run(visit.shelf.create, manuscript)
    return Stored(id=version.design, version=version.number, key=key)


@router.get("/packs/{pack}", response_model=dict[str, Any])
async def get_pack(pack: str, visit: Visitor) -> Response:
    """A pack as sheets, with its versions. `pack` is ID, or ID.VERSION."""
    version, manuscript = await _read(visit, pack)
    told = {
        "id": version.design,
        "version": version.number,
        "versions": await visit.hall.run(visit.shelf.history, version),
        "can_edit": await visit.hall.run(visit.shelf.opens, version, visit.token),
    }
    own = {part: getattr(manuscript, part) for part in ("game", "name", "fingerprint", "artwork")}
    return reply(told | own | await visit.in_workshop(drafting.for_editor, manuscript))


@router.post("/packs/{pack}/versions", max_body_size=MAX_BODY)
async def add_version(pack: str, new: NewVersion, visit: Visitor) -> Stored:
    """Needs the pack's key. A pack with problems is refused, and the last version stays in use."""
    visit.server.saves.count(visit.address)
    latest = await visit.hall.run(visit.shelf.unlock, pack.partition(".")[0], visit.token)
    if new.after != latest.number:
        raise Outdated
    if new.files is not None and new.sheets is None:
        earlier = await visit.hall.run(visit.shelf.artwork, latest)
        manuscript = await _unpack(visit, latest.game, new.files, earlier)
    elif new.sheets is not None and new.files is None:
        manuscript = await visit.in_workshop(
            drafting.from_sheets, latest.game, new.sheets, new.artwork
        )
        await visit.hall.run(visit.shelf.pictures, manuscript.artwork)
    else:
        raise InputError("Give one of: sheets, files.")
    version = await visit.hall.run(visit.shelf.add, latest, manuscript)
    return Stored(id=version.design, version=version.number, key=None)


@router.post("/packs/{pack}/check", response_model=dict[str, Any], max_body_size=MAX_BODY)
async def check_edit(pack: str, edit: Edit, visit: Stranger) -> Response:
    """An edit's problems; or its changes from this version, and a preview. Nothing is stored."""
    saved, shown = (await _read(visit, pack))[1], (edit.sheet, edit.row)
    return reply(await visit.in_workshop(drafting.check, saved, edit.sheets, shown, edit.pictured))


@router.get(
    "/packs/{pack}/download",
    response_class=Response,
    responses={200: {"content": {_XLSX: _BYTES, "application/zip": _BYTES}}},
)
async def download_pack(pack: str, visit: Stranger, form: Form = "xlsx") -> Response:
    """A workbook, or a zip of CSV or TOML files with the artwork."""
    version, manuscript = await _read(visit, pack)
    pictures = await visit.hall.run(visit.shelf.pictures, manuscript.artwork)
    file = await visit.in_workshop(drafting.download, manuscript, form, pictures)
    name = f"{version.game}-v{version.number}.{'xlsx' if form == 'xlsx' else 'zip'}"
    saving = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(file, headers=saving, media_type=_XLSX if form == "xlsx" else "application/zip")


@router.post(
    "/packs/{pack}/pictures",
    max_body_size=MAX_PICTURE_BYTES,
    openapi_extra={"requestBody": {"required": True, "content": {"image/*": _BYTES}}},
)
async def add_picture(pack: str, request: Request, visit: Visitor) -> dict[str, str]:
    """Needs the pack's key. Its `digest` can then go into a version's `artwork`."""
    visit.server.saves.count(visit.address)
    await visit.hall.run(visit.shelf.unlock, pack, visit.token)
    jpeg = await visit.in_workshop(tidy_picture, await request.body())
    await visit.hall.run(visit.shelf.keep_pictures, [jpeg])
    return {"digest": digest_of(jpeg)}


@router.get(
    "/pictures/{digest}",
    response_class=Response,
    responses={200: {"content": {"image/jpeg": _BYTES}}},
)
async def get_picture(digest: str, visit: Stranger) -> Response:
    """A card's artwork."""
    found = await visit.hall.run(visit.shelf.pictures, {digest: digest})
    return Response(found[digest], media_type="image/jpeg")


async def _read(visit: Visit, pack: str) -> tuple[Version, Manuscript]:
    version = await visit.hall.run(visit.shelf.find, pack)
    return version, await visit.hall.run(visit.shelf.manuscript, version)


async def _unpack(
    visit: Visit, game: str | None, files: dict[str, bytes], earlier: dict[str, str]
) -> Manuscript:
    manuscript, pictures = await visit.in_workshop(drafting.from_files, game, files, earlier)
    await visit.hall.run(visit.shelf.keep_pictures, pictures)
    return manuscript
