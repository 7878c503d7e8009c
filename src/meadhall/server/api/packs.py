"""The workshop: packs that are kept with their versions, and the checking of an edit."""

from typing import Any

from fastapi import Request, Response

from meadhall.kernel.errors import InputError, PackError
from meadhall.packs import locations
from meadhall.packs.artwork import MAX_PICTURE_BYTES, tidy_picture
from meadhall.packs.discovery import MAX_PACK_BYTES
from meadhall.server.api.dependencies import Anonymous, RequestContext, WithToken, new_router, reply
from meadhall.server.api.schemas import workshop
from meadhall.server.api.schemas.packs import (
    CheckRequest,
    MergeRequest,
    NewKey,
    NewPack,
    NewVersion,
    ReadFilesRequest,
    SentSheets,
)
from meadhall.server.api.schemas.workshop import SavedVersion
from meadhall.server.service import pack_files, pack_jobs, pack_versions
from meadhall.server.service.pack_versions import PackChange, UploadedFiles, read
from meadhall.server.storage.packs import StoredPack, Upload, VersionId, digest_of, new_key
from meadhall.workshop.export import ExportFormat
from meadhall.workshop.origin import Origin

# Base 64 makes a file a third longer.
MAX_BODY = MAX_PACK_BYTES * 3 // 2
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_BYTES = {"schema": {"type": "string", "format": "binary"}}
_CONFLICTING = "A later version changes some of the same things. Choose which to keep."
_UNSOUND = "Together with what has been saved since, this change has problems."

router = new_router()


@router.post("/packs", max_body_size=MAX_BODY)
async def create_pack(new: NewPack, visit: Anonymous) -> SavedVersion:
    """Keep a new pack. Whoever has its id can read it and play with it."""
    visit.server.saves.count(visit.address)
    if [new.game, new.copy_of, new.files].count(None) != 2:
        raise InputError("Give one of: game, copy_of, files.")
    notes = []
    if new.files is not None:
        received = await UploadedFiles.of(visit, new.files, new.encoding, None)
        manuscript, pictures = await received.with_pictures(visit, None)
        await visit.hall.write(visit.shelf.keep_pictures, pictures)
        notes = received.reading.notes
    elif new.copy_of is not None:
        manuscript = (await read(visit, new.copy_of))[1]
    else:
        manuscript = await visit.in_workshop(pack_jobs.from_nothing, new.game or "")
    if new.name is not None:
        manuscript = await visit.in_workshop(pack_jobs.renamed, manuscript, new.name)
    version, key = await visit.hall.write(visit.shelf.create, manuscript)
    return SavedVersion(id=version.design, version=version.number, key=key, notes=notes)


@router.post("/packs/read", response_model=workshop.FileReading, max_body_size=MAX_BODY)
async def read_files(unread: ReadFilesRequest, visit: Anonymous) -> Response:
    """How files would be read, and which version they began from. Nothing is stored."""
    latest = await _latest(visit, unread.pack) if unread.pack else None
    received = await UploadedFiles.of(visit, unread.files, unread.encoding, latest)
    reading, base, told = received.reading, None, dict[str, Any]()
    if latest:
        earlier = await visit.hall.run(visit.shelf.last_upload, latest, received.download)
        likely = earlier or received.likely_origin(latest)
        base = await received.base(visit, latest.design, likely)
        told = {"origin": received.origin, "uploaded_as": earlier, "base": likely}
        told |= {"latest": latest.number}
    try:
        told |= {"name": (await received.with_pictures(visit, base))[0].name, "refusal": None}
    except PackError as error:
        told |= {"name": None, "refusal": str(error)}
    return reply(told | {"notes": reading.notes, "encodings": reading.encodings})


@router.get("/packs/{pack}", response_model=workshop.Pack)
async def get_pack(pack: str, visit: WithToken) -> Response:
    """A pack as sheets, with its versions. `pack` is ID, or ID.VERSION."""
    version, manuscript = await read(visit, pack)
    told = {
        "id": version.design,
        "version": version.number,
        "versions": await visit.hall.run(visit.shelf.history, version),
        "can_edit": await visit.hall.run(visit.shelf.opens, version, visit.token),
    }
    own = {part: getattr(manuscript, part) for part in ("game", "name", "fingerprint", "artwork")}
    return reply(told | own | await visit.in_workshop(pack_jobs.for_editor, manuscript))


@router.post("/packs/{pack}/versions", response_model=SavedVersion, max_body_size=MAX_BODY)
async def add_version(pack: str, new: NewVersion, visit: WithToken) -> SavedVersion | Response:
    """Needs the pack's key. The change is merged with whatever has been saved since it began.

    One with `conflicts` or `problems` is refused, and the last version stays in use.
    """
    visit.server.saves.count(visit.address)
    latest = await visit.hall.run(visit.shelf.unlock, pack.partition(".")[0], visit.token)
    change, notes = await _change(visit, latest, new)
    saved = await pack_versions.save(visit, latest.design, change, new.choices)
    if isinstance(saved, VersionId):
        return SavedVersion(id=saved.design, version=saved.number, key=None, notes=notes)
    if saved.conflicts:
        asked = {"conflicts": saved.conflicts, "version": saved.onto}
        return reply({"detail": _CONFLICTING} | asked, 409)
    problems = [locations.as_json(problem) for problem in saved.problems]
    detail = "\n\n".join([_UNSOUND, *saved.problems])
    unsound = {"problems": problems, "sheets": saved.sheets, "version": saved.onto}
    return reply({"detail": detail, "rule": None} | unsound, 422)


@router.post("/packs/{pack}/merge", response_model=workshop.Merged, max_body_size=MAX_BODY)
async def merge_draft(pack: str, draft: MergeRequest, visit: Anonymous) -> Response:
    """Merge an edit of this version, sound or not, with the latest. Nothing is stored."""
    version, saved = await read(visit, pack)
    onto: StoredPack | SentSheets
    if isinstance(draft.onto, dict):
        number, onto = None, draft.onto
    else:
        name = f"{version.design}.{draft.onto}" if draft.onto else version.design
        later, onto = await read(visit, name)
        number = later.number
    asked = draft.base, draft.sheets, draft.artwork, onto, draft.choices
    merged = await visit.in_workshop(pack_jobs.merged_draft, saved, *asked)
    return reply(vars(merged) | {"version": number})


@router.post("/packs/{pack}/key")
async def replace_key(pack: str, new: NewKey, visit: WithToken) -> dict[str, str]:
    """Needs the pack's key, which then stops working. Gives the new `key`."""
    visit.server.saves.count(visit.address)
    key = new.key or new_key()
    await visit.hall.write(visit.shelf.replace_key, pack, visit.token, key)
    return {"key": key}


@router.post("/packs/{pack}/check", response_model=workshop.CheckResult, max_body_size=MAX_BODY)
async def check_edit(pack: str, edit: CheckRequest, visit: Anonymous) -> Response:
    """An edit's problems, its changes from this version, and a preview. Nothing is stored."""
    saved, shown = (await read(visit, pack))[1], (edit.sheet, edit.row)
    found = await visit.in_workshop(pack_jobs.check, saved, edit.sheets, shown, edit.pictured)
    return reply(found | {"latest": (await _latest(visit, pack)).number})


@router.get(
    "/packs/{pack}/download",
    response_class=Response,
    responses={200: {"content": {_XLSX: _BYTES, "application/zip": _BYTES}}},
)
async def download_pack(pack: str, visit: Anonymous, form: ExportFormat = "xlsx") -> Response:
    """A workbook, or a zip of CSV or TOML files with the artwork."""
    version, manuscript = await read(visit, pack)
    pictures = await visit.hall.run(visit.shelf.pictures, manuscript.artwork)
    origin = Origin.new(version.design, version.number)
    file = await visit.in_workshop(pack_files.download, manuscript, form, pictures, origin)
    name = f"{version.game}-v{version.number}.{'xlsx' if form == 'xlsx' else 'zip'}"
    pack_versions = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(
        file, headers=pack_versions, media_type=_XLSX if form == "xlsx" else "application/zip"
    )


@router.post(
    "/packs/{pack}/pictures",
    max_body_size=MAX_PICTURE_BYTES,
    openapi_extra={"requestBody": {"required": True, "content": {"image/*": _BYTES}}},
)
async def add_picture(pack: str, request: Request, visit: WithToken) -> dict[str, str]:
    """Needs the pack's key. Its `digest` can then go into a version's `artwork`."""
    visit.server.saves.count(visit.address)
    await visit.hall.run(visit.shelf.unlock, pack, visit.token)
    jpeg = await visit.in_workshop(tidy_picture, await request.body())
    await visit.hall.write(visit.shelf.keep_pictures, [jpeg])
    return {"digest": digest_of(jpeg)}


@router.get(
    "/pictures/{digest}",
    response_class=Response,
    responses={200: {"content": {"image/jpeg": _BYTES}}},
)
async def get_picture(digest: str, visit: Anonymous) -> Response:
    """A card's artwork."""
    found = await visit.hall.run(visit.shelf.pictures, {digest: digest})
    return Response(found[digest], media_type="image/jpeg")


async def _latest(visit: RequestContext, pack: str) -> VersionId:
    return await visit.hall.run(visit.shelf.find, pack.partition(".")[0])


async def _change(
    visit: RequestContext, latest: VersionId, new: NewVersion
) -> tuple[PackChange, list[str]]:
    """Work out the change that a request asks for, and the notes on any files that it holds."""
    if [new.sheets, new.files, new.restore, new.deck_list].count(None) != 3:
        raise InputError("Give one of: sheets, files, restore, deck_list.")
    if new.files is not None:
        received = await UploadedFiles.of(visit, new.files, new.encoding, latest)
        base = await received.base(visit, latest.design, new.base or received.origin or new.after)
        edited, pictures = await received.with_pictures(visit, base)
        await visit.hall.write(visit.shelf.keep_pictures, pictures)
        return PackChange(base, edited, Upload(received.download, edited)), received.reading.notes
    base = (await read(visit, f"{latest.design}.{new.after}"))[1]
    if new.sheets is not None:
        edited = await visit.in_workshop(pack_jobs.from_sheets, base, new.sheets, new.artwork)
        await visit.hall.run(visit.shelf.pictures, edited.artwork)
    elif new.deck_list is not None:
        edited = await visit.in_workshop(pack_jobs.with_deck, base, new.deck_list)
    else:
        edited = (await read(visit, f"{latest.design}.{new.restore}"))[1]
    return PackChange(base, edited), []
