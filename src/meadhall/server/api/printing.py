"""The route that prints a pack's cards as a PDF."""

from fastapi import Response

from meadhall.packs.decks import copies_in
from meadhall.server.api.dependencies import Anonymous, RequestContext, new_router
from meadhall.server.api.schemas.printing import PrintRequest
from meadhall.workshop.printing.jobs import Deck, PrintJob, PrintSettings, PrintSource, plan_job

# Four decks, which leaves most of a worker's usual time to spare.
MAX_CARDS = 300

router = new_router()


@router.post(
    "/print", response_class=Response, responses={200: {"content": {"application/pdf": {}}}}
)
async def print_cards(request: PrintRequest, context: Anonymous) -> Response:
    """Cards of 2.5 by 3.5 inches, to print and play."""
    context.rates.prints.count(context.address)
    source = await _print_source(context, request.game, request.pack)
    earlier = request.changed_since
    since = await _print_source(context, request.game, earlier.pack) if earlier else None
    settings = PrintSettings(
        request.paper, request.bleed, request.backs, request.save_ink, request.playmat, request.box
    )
    decks: list[Deck] = [*request.decks]
    decks += [
        await context.threads.run(copies_in, source.game, text) for text in request.deck_lists
    ]
    job = await context.threads.run(plan_job, source, settings, decks, since, MAX_CARDS)
    pdf = await context.run_job(_pdf, job)
    headers = {"Content-Disposition": f'attachment; filename="{job.game}.pdf"'}
    return Response(pdf, headers=headers, media_type="application/pdf")


async def _print_source(context: RequestContext, game: str, pack: str | None) -> PrintSource:
    return PrintSource(await context.packs.game(game, pack), await context.packs.pictures(pack))


def _pdf(job: PrintJob) -> bytes:
    from meadhall.workshop.printing.pdf import make_pdf

    return make_pdf(job).pdf
