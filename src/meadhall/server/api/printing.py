"""A pack's cards as a PDF."""

from fastapi import Response

from meadhall.server.api.dependencies import Anonymous, RequestContext, new_router
from meadhall.server.api.schemas.printing import PrintRequest
from meadhall.workshop.decks import copies_in
from meadhall.workshop.printing.jobs import Deck, Edition, PrintJob, PrintSettings, plan_job

# Four decks, which leaves most of a worker's usual time to spare.
MAX_CARDS = 300

router = new_router()


@router.post(
    "/print", response_class=Response, responses={200: {"content": {"application/pdf": {}}}}
)
async def print_cards(order: PrintRequest, visit: Anonymous) -> Response:
    """Cards of 2.5 by 3.5 inches, to print and play."""
    visit.server.prints.count(visit.address)
    edition = await _edition(visit, order.game, order.pack)
    earlier = order.changed_since
    since = await _edition(visit, order.game, earlier.pack) if earlier else None
    settings = PrintSettings(order.paper, order.bleed, order.backs, order.save_ink, order.playmat)
    decks: list[Deck] = [*order.decks]
    decks += [await visit.hall.run(copies_in, edition.game, text) for text in order.deck_lists]
    job = await visit.hall.run(plan_job, edition, settings, decks, since, MAX_CARDS)
    pdf = await visit.in_workshop(_pdf, job)
    saving = {"Content-Disposition": f'attachment; filename="{job.game}.pdf"'}
    return Response(pdf, headers=saving, media_type="application/pdf")


async def _edition(visit: RequestContext, game: str, pack: str | None) -> Edition:
    return Edition(await visit.game(game, pack), await visit.artwork(pack))


def _pdf(job: PrintJob) -> bytes:
    from meadhall.workshop.printing.pdf import make_pdf

    return make_pdf(job).pdf
