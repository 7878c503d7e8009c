"""Routes for the workshop: stored packs, their versions and pictures, and checking an edit."""

from contextlib import suppress
from typing import Any

from fastapi import Request, Response

from meadhall.kernel.errors import InputError, PackError
from meadhall.packs import locations
from meadhall.packs.artwork import MAX_PICTURE_BYTES, tidy_picture
from meadhall.packs.completion import Completion
from meadhall.packs.discovery import MAX_PACK_BYTES
from meadhall.server.api.dependencies import Anonymous, RequestContext, WithToken, new_router, reply
from meadhall.server.api.schemas import workshop
from meadhall.server.api.schemas.packs import (
    CheckRequest,
    CompletionRequest,
    MergeRequest,
    NewKey,
    NewPack,
    NewVersion,
    ReadFilesRequest,
    SentSheets,
)
from meadhall.server.api.schemas.workshop import SavedVersion
from meadhall.server.errors import NotFound
from meadhall.server.service import pack_files, pack_jobs
from meadhall.server.service.packs import PackChange
from meadhall.server.storage.packs import StoredPack, Upload, VersionId, digest_of, new_key
from meadhall.workshop.artwork_column import split_artwork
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
async def create_pack(new: NewPack, context: Anonymous) -> SavedVersion:
    """Store a new pack. Whoever has its id can read it and play with it."""
    context.rates.saves.count(context.address)
    if [new.game, new.copy_of, new.files].count(None) != 2:
        raise InputError("Give one of: game, copy_of, files.")
    notes = []
    if new.files is not None:
        upload = await context.packs.parse_upload(new.files, new.encoding, None)
        stored = await context.packs.keep_files(await context.packs.with_pictures(upload, None))
        notes = upload.parsed.notes
    elif new.copy_of is not None:
        stored = (await context.packs.read(new.copy_of))[1]
    else:
        stored = await context.run_job(pack_jobs.built_in, new.game or "")
    if new.name is not None:
        stored = await context.run_job(pack_jobs.renamed, stored, new.name)
    version, key = await context.threads.write(context.packs.store.create, stored)
    return SavedVersion(id=version.design, version=version.number, key=key, notes=notes)


@router.post("/packs/read", response_model=workshop.FileReading, max_body_size=MAX_BODY)
async def read_files(request: ReadFilesRequest, context: Anonymous) -> Response:
    """How files would be read, and which version they began from. Nothing is stored."""
    latest = await context.packs.latest(request.pack) if request.pack else None
    upload = await context.packs.parse_upload(request.files, request.encoding, latest)
    parsed, base, body = upload.parsed, None, dict[str, Any]()
    if latest:
        earlier = await context.threads.run(
            context.packs.store.last_upload, latest, upload.download
        )
        likely = earlier or upload.likely_origin(latest)
        base = await context.packs.base_of(upload, latest.design, likely)
        body = {"origin": upload.origin, "uploaded_as": earlier, "base": likely}
        body |= {"latest": latest.number}
    try:
        body |= {
            "name": (await context.packs.with_pictures(upload, base)).pack.name,
            "refusal": None,
        }
    except PackError as error:
        body |= {"name": None, "refusal": str(error)}
    return reply(body | {"notes": parsed.notes, "encodings": parsed.encodings})


@router.get("/packs/{pack}", response_model=workshop.Pack)
async def get_pack(pack: str, context: WithToken) -> Response:
    """A pack as sheets, with its versions. `pack` is ID, or ID.VERSION."""
    version, stored = await context.packs.read(pack)
    body = {
        "id": version.design,
        "version": version.number,
        "versions": await context.threads.run(context.packs.store.history, version),
        "can_edit": await context.threads.run(
            context.packs.store.is_key_of, version, context.token
        ),
    }
    own = {part: getattr(stored, part) for part in ("game", "name", "fingerprint", "artwork")}
    own["templates"] = [*stored.templates]
    return reply(body | own | await context.run_job(pack_jobs.for_editor, stored))


@router.post("/packs/{pack}/versions", response_model=SavedVersion, max_body_size=MAX_BODY)
async def add_version(pack: str, new: NewVersion, context: WithToken) -> SavedVersion | Response:
    """Save a change, merged with whatever has been saved since it began. Needs the pack's key.

    One with `conflicts` or `problems` is refused, and the last version stays in use.
    """
    context.rates.saves.count(context.address)
    latest = await context.threads.run(
        context.packs.store.unlock, pack.partition(".")[0], context.token
    )
    change, notes = await _requested_change(context, latest, new)
    saved = await context.packs.save(latest.design, change, new.choices)
    if isinstance(saved, VersionId):
        return SavedVersion(id=saved.design, version=saved.number, key=None, notes=notes)
    if saved.conflicts:
        conflicts = {"conflicts": saved.conflicts, "version": saved.onto}
        return reply({"detail": _CONFLICTING} | conflicts, 409)
    problems = [locations.as_json(problem) for problem in saved.problems]
    detail = "\n\n".join([_UNSOUND, *saved.problems])
    unsound = {"problems": problems, "sheets": saved.sheets, "version": saved.onto}
    return reply({"detail": detail, "rule": None} | unsound, 422)


@router.post("/packs/{pack}/merge", response_model=workshop.Merged, max_body_size=MAX_BODY)
async def merge_draft(pack: str, draft: MergeRequest, context: Anonymous) -> Response:
    """Merge an edit of this version, valid or not, with the latest. Nothing is stored."""
    version, saved = await context.packs.read(pack)
    onto: StoredPack | SentSheets
    if isinstance(draft.onto, dict):
        number, onto = None, draft.onto
    else:
        name = f"{version.design}.{draft.onto}" if draft.onto else version.design
        later, onto = await context.packs.read(name)
        number = later.number
    arguments = draft.base, draft.sheets, draft.artwork, onto, draft.choices
    merged = await context.run_job(pack_jobs.merged_draft, saved, *arguments)
    return reply(vars(merged) | {"version": number})


@router.post("/packs/{pack}/key")
async def replace_key(pack: str, new: NewKey, context: WithToken) -> dict[str, str]:
    """Replace the pack's key, and return the new `key`. Needs the old one, which stops working."""
    context.rates.saves.count(context.address)
    key = new.key or new_key()
    await context.threads.write(context.packs.store.replace_key, pack, context.token, key)
    return {"key": key}


@router.post("/packs/{pack}/check", response_model=workshop.CheckResult, max_body_size=MAX_BODY)
async def check_edit(pack: str, edit: CheckRequest, context: Anonymous) -> Response:
    """An edit's problems, its changes from this version, and a preview. Nothing is stored."""
    saved, shown = (await context.packs.read(pack))[1], (edit.sheet, edit.row)
    picture, templates = b"", await context.packs.templates(saved)
    # A draft may name a picture that has gone with its pack, and saving it will say so.
    with suppress(NotFound):
        if digest := split_artwork(edit.sheets)[1].get(shown):
            picture = await context.threads.run(context.packs.store.picture, digest)
    found = await context.run_job(pack_jobs.check, saved, edit.sheets, shown, picture, templates)
    return reply(found | {"latest": (await context.packs.latest(pack)).number})


@router.post("/packs/{pack}/complete", max_body_size=MAX_BODY)
async def complete_line(pack: str, edit: CompletionRequest, context: Anonymous) -> Completion:
    """The words that may come next in a cell of lines. The sheets need not be valid."""
    game, cell = (await context.packs.read(pack))[1].game, (edit.sheet, edit.row, edit.heading)
    return await context.run_job(pack_jobs.complete, game, edit.sheets, cell, edit.before)


@router.get(
    "/packs/{pack}/download",
    response_class=Response,
    responses={200: {"content": {_XLSX: _BYTES, "application/zip": _BYTES}}},
)
async def download_pack(pack: str, context: Anonymous, form: ExportFormat = "xlsx") -> Response:
    """A workbook, or a zip of CSV or TOML files with the artwork and the templates."""
    version, stored = await context.packs.read(pack)
    pictures = await context.threads.run(context.packs.store.pictures, stored.artwork)
    origin = Origin.new(version.design, version.number)
    templates = await context.packs.templates(stored)
    file = await context.run_job(pack_files.download, stored, form, pictures, templates, origin)
    name = f"{version.game}-v{version.number}.{'xlsx' if form == 'xlsx' else 'zip'}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(
        file, headers=headers, media_type=_XLSX if form == "xlsx" else "application/zip"
    )


@router.get(
    "/packs/{pack}/templates",
    response_class=Response,
    responses={200: {"content": {"application/zip": _BYTES}}},
)
async def download_templates(pack: str, context: Anonymous) -> Response:
    """A zip of the pack's templates, or else of ours to start from."""
    templates = await context.packs.templates((await context.packs.read(pack))[1])
    file = await context.run_job(pack_files.download_templates, templates)
    headers = {"Content-Disposition": 'attachment; filename="templates.zip"'}
    return Response(file, headers=headers, media_type="application/zip")


@router.post(
    "/packs/{pack}/pictures",
    max_body_size=MAX_PICTURE_BYTES,
    openapi_extra={"requestBody": {"required": True, "content": {"image/*": _BYTES}}},
)
async def add_picture(pack: str, request: Request, context: WithToken) -> dict[str, str]:
    """Store a picture, whose `digest` can go into a version's `artwork`. Needs the pack's key."""
    context.rates.saves.count(context.address)
    await context.threads.run(context.packs.store.unlock, pack, context.token)
    jpeg = await context.run_job(tidy_picture, await request.body())
    await context.threads.write(context.packs.store.add_pictures, [jpeg])
    return {"digest": digest_of(jpeg)}


@router.get(
    "/pictures/{digest}",
    response_class=Response,
    responses={200: {"content": {"image/jpeg": _BYTES}}},
)
async def get_picture(digest: str, context: Anonymous) -> Response:
    """A card's artwork."""
    jpeg = await context.threads.run(context.packs.store.picture, digest)
    return Response(jpeg, media_type="image/jpeg")


async def _requested_change(
    context: RequestContext, latest: VersionId, new: NewVersion
) -> tuple[PackChange, list[str]]:
    """Work out the change that a request asks for, and the notes on any files that it holds."""
    if [new.sheets, new.files, new.restore, new.deck_list, new.templates].count(None) != 4:
        raise InputError("Give one of: sheets, files, restore, deck_list, templates.")
    if new.files is not None:
        upload = await context.packs.parse_upload(new.files, new.encoding, latest)
        base = await context.packs.base_of(
            upload, latest.design, new.base or upload.origin or new.after
        )
        edited = await context.packs.keep_files(await context.packs.with_pictures(upload, base))
        return PackChange(base, edited, Upload(upload.download, edited)), upload.parsed.notes
    base = (await context.packs.read(f"{latest.design}.{new.after}"))[1]
    if new.templates is not None:
        old = await context.packs.templates(base)
        found = await context.run_job(pack_files.with_templates, base, old, new.templates)
        return PackChange(base, await context.packs.keep_files(found)), found.notes
    if new.sheets is not None:
        edited = await context.run_job(pack_jobs.from_sheets, base, new.sheets, new.artwork)
        await context.threads.run(context.packs.store.pictures, edited.artwork)
    elif new.deck_list is not None:
        edited = await context.run_job(pack_jobs.with_deck, base, new.deck_list)
    else:
        edited = (await context.packs.read(f"{latest.design}.{new.restore}"))[1]
    return PackChange(base, edited), []
