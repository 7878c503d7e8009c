"""A browser's move skips FastAPI's routing, and is answered exactly as any other is."""

import json

import pytest

from meadhall.server.api import move_shortcut
from meadhall.server.limits import MAX_BODY_BYTES
from tests.playing import prompts
from tests.server.clients import loaded, sit

SHORT, LONG = "?wait=false&brief=true", "?brief=true&wait=false"


def in_two_parts(body):
    return iter([body[:5].encode(), body[5:].encode()])


@pytest.mark.parametrize(
    ("status", "change", "headers", "wrap"),
    [
        pytest.param(200, {}, {}, str, id="legal"),
        pytest.param(200, {}, {}, in_two_parts, id="a body in two parts"),
        pytest.param(422, {"key": "resign"}, {}, str, id="illegal"),
        pytest.param(409, {"prompt": -1}, {}, str, id="stale"),
        pytest.param(422, {"prompt": "1"}, {}, str, id="a wrong type"),
        pytest.param(422, {"more": 1}, {}, str, id="an unknown field"),
        pytest.param(413, {}, {}, lambda body: body + " " * MAX_BODY_BYTES, id="too large"),
        pytest.param(422, {}, {"Content-Type": "text/plain"}, str, id="not JSON"),
        pytest.param(403, {}, {"Authorization": "Bearer wrong"}, str, id="a wrong token"),
        pytest.param(401, {}, {"Authorization": "Basic wrong"}, str, id="no token"),
        pytest.param(403, {}, {"Origin": "http://other.example"}, str, id="another site"),
    ],
)
def test_both_paths_give_the_same_response(server, status, change, headers, wrap):
    state, responses = prompts(loaded("valhalla"), 1)[0], []
    for query in (SHORT, LONG):
        seat = sit(server, state)[state.waiting[0]]
        prompt = seat.look()["prompt"]
        body = json.dumps({"prompt": prompt["id"], "key": prompt["options"][0]["key"]} | change)
        sent = {"Content-Type": "application/json", "Authorization": f"Bearer {seat.token}"}
        path = f"/api/tables/{seat.table}/moves{query}"
        response = server.client.post(path, content=wrap(body), headers=sent | headers)
        del response.headers["date"]
        text = response.text.replace(seat.table, "ID")
        responses.append((response.status_code, response.headers, text.split('"table"')[0]))

    assert responses[0] == responses[1]
    assert responses[0][0] == status


def test_the_browsers_request_takes_the_shortcut():
    headers = [(b"content-type", b"application/json"), (b"authorization", b"Bearer a-b_c")]
    scope = {"method": "POST", "path": "/api/tables/12ab/moves", "headers": headers}
    scope["query_string"] = SHORT[1:].encode()

    assert move_shortcut._table_and_token(scope) == ("12ab", "a-b_c")
