"""The routes that draw a pack's cards: as a PDF, as a zip of pictures, and one at a time."""

from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any, TypeVar

import anyio.from_thread
import anyio.to_thread
from fastapi import Response
from fastapi.responses import StreamingResponse

from meadhall.kernel.errors import InputError
from meadhall.packs.decks import copies_in
from meadhall.server.api.dependencies import Anonymous, RequestContext, new_router
from meadhall.server.api.schemas.printing import PicturesRequest, PrintRequest
from meadhall.server.errors import NotFound
from meadhall.server.service import print_jobs
from meadhall.tables.errors import Refused
from meadhall.workshop.printing.jobs import Deck, PrintJob, PrintSettings, Runner, plan_job

T = TypeVar("T")

# Four decks, which leaves most of a worker's usual time to spare.
MAX_CARDS = 300
# Each picture is a job of its own, so only the size of the download limits these.
MAX_PICTURE_CARDS = 1_000
_LINES = "application/x-ndjson"
_JPEG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/jpeg": {}}}}

router = new_router()


@router.post(
    "/print", response_class=Response, responses={200: {"content": {"application/pdf": {}}}}
)
async def print_cards(request: PrintRequest, context: Anonymous) -> Response:
    """Cards of 2.5 by 3.5 inches, to print and play."""
    job = await _plan(context, request, MAX_CARDS)
    artwork = await context.threads.run(
        lambda: {card: job.artwork[card] for card in job.faces if card in job.artwork}
    )
    pdf = await context.run_job(print_jobs.pdf, replace(job, artwork=artwork))
    headers = {"Content-Disposition": f'attachment; filename="{job.game}.pdf"'}
    return Response(pdf, headers=headers, media_type="application/pdf")


@router.post("/print/pictures", response_class=Response, responses={200: {"content": {_LINES: {}}}})
async def export_pictures(request: PicturesRequest, context: Anonymous) -> Response:
    """A zip of PNG files or of Tabletop Simulator's decks, sent while it is being made.

    Each line is JSON: `done` and `total` pictures, and the next part of the `zip` in base 64. The
    last has `is_finished`, or else the `detail` of a failure.
    """
    job = await _plan(context, request, MAX_PICTURE_CARDS)
    lines = print_jobs.zip_lines(job, request.format, request.location, _in_workers(context))
    # A job that cannot be printed fails here, while the status can still say so.
    first = await _in_own_thread(lambda: next(lines))
    return StreamingResponse(_streamed(chain([first], lines)), media_type=_LINES)


@router.get("/pictures/packs/{design}/{version}/{card}", response_class=Response, responses=_JPEG)
async def get_packs_card(design: str, version: int, card: str, context: Anonymous) -> Response:
    """A stored pack's card, as it is printed."""
    return await _card(context, f"{design}.{version}", card)


@router.get("/pictures/tables/{table_id}/{card}", response_class=Response, responses=_JPEG)
async def get_tables_card(table_id: str, card: str, context: Anonymous) -> Response:
    """The same for the pack that a table is played with, whose id its players are not told."""
    pack = (await context.tables.load(table_id)).seating.pack
    if pack is None:
        raise NotFound("This table is not played with a stored pack.")
    return await _card(context, pack, card)


async def _card(context: RequestContext, pack: str, card: str) -> Response:
    version, drawn = await context.packs.find(pack), context.services.card_pictures
    if (jpeg := drawn.get((version, card))) is None:
        source = await context.packs.print_source(version.game, str(version))
        arguments = await context.threads.run(print_jobs.one_card, source, card)
        jpeg = drawn[version, card] = await context.run_job(print_jobs.card_picture, *arguments)
    return Response(jpeg, media_type="image/jpeg")


def _in_workers(context: RequestContext) -> Runner:
    """A runner for code in `_in_own_thread`."""
    return lambda work, *arguments: anyio.from_thread.run(context.run_step, work, *arguments)


async def _in_own_thread(work: Callable[[], T]) -> T:
    """Run code that waits for workers, without holding one of the threads that others need."""
    return await anyio.to_thread.run_sync(work, limiter=anyio.CapacityLimiter(1))


async def _streamed(lines: Iterator[bytes]) -> AsyncIterator[bytes]:
    try:
        while line := await _in_own_thread(lambda: next(lines, b"")):
            yield line
    except (InputError, Refused) as error:
        yield print_jobs.json_line({"detail": str(error)})


async def _plan(context: RequestContext, request: PrintRequest, most: int) -> PrintJob:
    context.rates.prints.count(context.address)
    source = await context.packs.print_source(request.game, request.pack)
    earlier = request.changed_since
    since = await context.packs.print_source(request.game, earlier.pack) if earlier else None
    settings = PrintSettings(
        request.paper, request.bleed, request.backs, request.save_ink, request.playmat, request.box
    )
    decks: list[Deck] = [*request.decks]
    decks += [
        await context.threads.run(copies_in, source.game, text) for text in request.deck_lists
    ]
    run = _in_workers(context)
    return await _in_own_thread(lambda: plan_job(source, settings, decks, since, most, run))
