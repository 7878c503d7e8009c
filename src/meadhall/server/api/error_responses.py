"""Turns each kind of failure into the response that a client gets."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from meadhall.kernel.errors import IllegalMove, InputError, PackError
from meadhall.packs import locations
from meadhall.server.api.dependencies import TableConflict, reply
from meadhall.tables.errors import Refused

_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}


def add_error_handlers(app: FastAPI) -> None:
    for failure in (TableConflict, InputError, RequestValidationError, Refused):
        app.add_exception_handler(failure, _explain)
    app.add_exception_handler(400, _explain_unreadable)


async def _explain(request: Request, failure: Exception) -> Response:
    match failure:
        case TableConflict():
            return reply(failure.body, 409)
        case Refused():
            return problem(failure.status, str(failure))
        case IllegalMove():
            return problem(422, failure.reason, rule=failure.rule or None)
        case PackError():
            problems = [locations.as_json(problem) for problem in failure.problems]
            return problem(422, str(failure), rule=None, problems=problems)
        case RequestValidationError():
            faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in failure.errors()[:5]]
            return problem(422, f"The request is malformed. {'; '.join(faults)}.", rule=None)
        case _:
            return problem(422, str(failure), rule=None)


async def _explain_unreadable(request: Request, failure: Exception) -> Response:
    """FastAPI's own 400 says only that the body could not be parsed."""
    match failure.__cause__:
        case UnicodeError():
            why = "it is not UTF-8 text"
        case RecursionError():
            why = "it is nested too deeply"
        case ValueError():
            why = "it has a number with too many digits"
        case _:
            why = "it did not arrive whole"
    return problem(400, f"The request's body cannot be read: {why}.")


def problem(status: int, detail: str, **more: object) -> Response:
    # The detail may quote a request, whose JSON can hold half of a surrogate pair.
    response = reply({"detail": detail.encode(errors="replace").decode(), **more}, status)
    response.headers.update(_ADVICE.get(status, {}))
    return response
