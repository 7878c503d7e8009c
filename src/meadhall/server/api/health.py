"""The route by which a load balancer or a container engine asks whether the server works."""

import time

from fastapi import APIRouter, Response

from meadhall.server.api.dependencies import Anonymous, reply
from meadhall.server.errors import DatabaseDown
from meadhall.server.storage.uptime import has_recent_heartbeat

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def check_health(context: Anonymous) -> Response:
    """Answer 200 if the database can be read now and was written lately, and otherwise 503."""

    def is_writable() -> bool:
        with context.tables.store.database.transaction() as connection:
            return has_recent_heartbeat(connection, time.time())

    if not await context.threads.run(is_writable):
        raise DatabaseDown("cannot be written right now")
    return reply({"status": "ok"})
