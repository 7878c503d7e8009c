"""Routes that start, follow and stop the lab's longer studies, and give their reports."""

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from meadhall.server.api.dependencies import Anonymous, RequestContext, new_router, reply
from meadhall.server.api.packs import MAX_BODY
from meadhall.server.api.schemas.lab_runs import (
    LabChoices,
    LabDraft,
    LabResult,
    LabRunStatus,
    NewLabRun,
)
from meadhall.server.errors import NotFound
from meadhall.server.service.lab.choices import lab_choices
from meadhall.server.service.lab.job import LabJob
from meadhall.server.service.lab.runs import LabRun

# A report is one file, with its script and styles inline. The sandbox gives it an origin of its
# own, so that it can reach neither the network nor the keys in our pages' storage.
_REPORT_POLICY = (
    "sandbox allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox;"
    " default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:;"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)

router = new_router()


@router.post("/packs/{pack}/lab/choices", response_model=LabChoices, max_body_size=MAX_BODY)
async def list_lab_choices(pack: str, draft: LabDraft, context: Anonymous) -> Response:
    """The studies that can be run on these sheets, and what their settings may be."""
    saved = (await context.packs.read(pack))[1]
    return reply(await context.run_job(lab_choices, saved.game, draft.sheets, draft.players))


@router.post(
    "/packs/{pack}/lab/runs", response_model=LabRunStatus, status_code=201, max_body_size=MAX_BODY
)
async def start_lab_run(
    pack: str, asked: NewLabRun, request: Request, context: Anonymous
) -> Response:
    """Start a study of these sheets. It goes on only for as long as its status is asked for."""
    context.rates.edits.count(context.address)
    version, saved = await context.packs.read(pack)
    earlier = None
    if asked.since:
        earlier = (await context.packs.read(f"{version.design}.{asked.since}"))[1]
    settings = {name: value for name, value in asked if name != "since"}
    origin = str(request.base_url).rstrip("/")
    job = LabJob(game=saved.game, earlier=earlier, origin=origin, **settings)
    services = context.services
    run = services.lab_runs.start(job, version.design, context.address, services.scheduler.owns)
    return reply(run.status(), 201)


@router.get("/packs/{pack}/lab/runs/{run}", response_model=LabRunStatus)
async def read_lab_run(pack: str, run: str, context: Anonymous) -> Response:
    """How far a run has come."""
    return reply(_watch(context, pack, run).status())


@router.post("/packs/{pack}/lab/runs/{run}/stop", response_model=LabRunStatus)
async def stop_lab_run(pack: str, run: str, context: Anonymous) -> Response:
    """End a run's games. It then finishes with a partial report."""
    found = _watch(context, pack, run)
    found.stop("request")
    return reply(found.status())


@router.get("/packs/{pack}/lab/runs/{run}/result", response_model=LabResult)
async def read_lab_result(pack: str, run: str, context: Anonymous) -> Response:
    """A finished run's figures, and the sheets with each change that it proposes."""
    return reply(_files(context, pack, run)[0])


@router.get("/packs/{pack}/lab/runs/{run}/report", response_model=None)
async def read_lab_report(pack: str, run: str, context: Anonymous) -> Response:
    """A finished run's report, as one HTML file with its pictures."""
    page = _files(context, pack, run)[1]
    return HTMLResponse(page, headers={"content-security-policy": _REPORT_POLICY})


def _watch(context: RequestContext, pack: str, run: str) -> LabRun:
    return context.services.lab_runs.watch(pack.partition(".")[0], run)


def _files(context: RequestContext, pack: str, run: str) -> tuple[bytes, bytes]:
    if files := _watch(context, pack, run).files:
        return files
    raise NotFound("That run has no report, since it has not finished.")
