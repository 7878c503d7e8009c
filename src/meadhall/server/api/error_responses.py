"""Turns each kind of failure into the response that a client gets."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from meadhall.kernel.errors import IllegalMove, InputError, PackError
from meadhall.packs import locations
from meadhall.server.api.dependencies import TableConflict, reply
from meadhall.tables.errors import Refused

_EXTRA_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "60"},
    503: {"Retry-After": "5"},
}
# The failures that are a client's to hear of. Any other is a fault of the server.
REFUSALS = (TableConflict, InputError, RequestValidationError, Refused)


def add_error_handlers(app: FastAPI) -> None:
    for failure in REFUSALS:
        app.add_exception_handler(failure, _handle)
    app.add_exception_handler(400, _handle_unreadable_body)


async def _handle(request: Request, failure: Exception) -> Response:
    return response_for(failure)


def response_for(failure: Exception) -> Response:
    """Build the response for one of `REFUSALS`."""
    match failure:
        case TableConflict():
            return reply(failure.body, 409)
        case Refused():
            return error_response(failure.status, str(failure))
        case IllegalMove():
            return error_response(422, failure.reason, rule=failure.rule or None)
        case PackError():
            problems = [locations.as_json(problem) for problem in failure.problems]
            return error_response(422, str(failure), rule=None, problems=problems)
        case RequestValidationError():
            faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in failure.errors()[:5]]
            return error_response(422, f"The request is malformed. {'; '.join(faults)}.", rule=None)
        case _:
            return error_response(422, str(failure), rule=None)


async def _handle_unreadable_body(request: Request, failure: Exception) -> Response:
    """Say why a body cannot be parsed, which FastAPI's own 400 does not."""
    match failure.__cause__:
        case UnicodeError():
            why = "it is not UTF-8 text"
        case RecursionError():
            why = "it is nested too deeply"
        case ValueError():
            why = "it has a number with too many digits"
        case _:
            why = "it did not arrive whole"
    return error_response(400, f"The request's body cannot be read: {why}.")


def error_response(status: int, detail: str, **more: object) -> Response:
    # The detail may quote a request, whose JSON can hold half of a surrogate pair.
    response = reply({"detail": detail.encode(errors="replace").decode(), **more}, status)
    response.headers.update(_EXTRA_HEADERS.get(status, {}))
    return response
