"""The routes, as a program that drives them sees them."""

import json
from dataclasses import replace
from random import Random

import pytest

from meadhall.games import game_ids
from meadhall.kernel.capabilities import Negotiation
from meadhall.match.record import parse_record
from meadhall.match.replay import replay
from meadhall.server.limits import MAX_BODY_BYTES
from meadhall.tables.moves import answer
from tests.server.clients import asked_first, lineup, loaded, open_table
from tests.tables.driving import save

JSON = {"Content-Type": "application/json"}
ACTS = {
    **dict.fromkeys(
        ["/undo", "/clear", "/resign", "/take-back", "/rematch", "/seats/0/invitation"]
    ),
    "/seats/0/hand-over": {"player": "random"},
    "/name": {"name": "Loki"},
    "/chat": {"text": "Hail"},
    "/read": {"number": 1},
    "/return": None,
    "/claim": None,
    "/leave": None,
    "/motions": {"kind": "pause"},
    "/extension": {"seconds": 60},
    "/corrections": {"text": "stock a gold 1: A slip."},
    "/votes": {"proposal": 1, "agree": True},
}


@pytest.fixture
def seat(client):
    return open_table(client)[0]


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
@pytest.mark.sqlite
def test_a_whole_game_is_played_and_its_record_replays(client, game):
    seat, *bots = open_table(client, lineup(game, "heuristic"), game)
    table, rng = seat.look(), Random(0)
    while not table["over"]:
        prompt = table["prompt"]
        sent = seat.send(prompt["id"], rng.choice(prompt["options"])["key"])
        # In a negotiation, a bot's answer can do away with an option that was on offer.
        is_overtaken = sent.status_code == 422 and loaded(game).has(Negotiation)
        table = seat.look() if is_overtaken else sent.raise_for_status().json()

    again = replay(parse_record(seat.request("GET", "/record").content))

    assert (bots[0].token, table["prompt"], again.differs_from) == (None, None, None)
    assert list(again.state.result) == table["result"]["scores"]
    assert seat.send(prompt["id"], "done").status_code == 409


@pytest.mark.parametrize("game", game_ids())
def test_a_program_that_only_posts_and_gets_is_always_asked(client, game):
    seat = open_table(client, lineup(game, "heuristic")[::-1], game)[-1]

    for _ in range(100):
        keys = [option["key"] for option in seat.look()["prompt"]["options"]]
        seat.play("ready" if "ready" in keys else "")
        if has_replies := {event["seat"] for event in seat.look()["log"]} >= {0, 1}:
            break

    assert has_replies
    assert seat.look()["prompt"] is not None


def test_the_creator_of_a_hot_seat_table_holds_both_seats(client):
    asked, other = asked_first(open_table(client, ["human", "human"], options={"lone_troll": True}))

    assert asked.token != other.token
    assert (asked.look()["hot_seat"], other.look()["prompt"]) == (True, None)
    assert asked.look()["options"]["lone_troll"] is True
    assert other.send(asked.look()["prompt"]["id"], "draw:shield").status_code == 409


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "nordic-glori"}, 'Did you mean "nordic-glory"'),
        ({"game": "\ud800"}, "malformed"),
        ({"seats": ["human"]}, "for 2 players, not 1"),
        ({"seats": []}, "for 2 players, not 0"),
        ({"seats": ["human", "odin"]}, 'no bot "odin"'),
        ({"seats": "human"}, "body.seats"),
        ({"options": {"lone_troll": "yes"}}, "true or false"),
        ({"options": {"pack": "."}}, 'no option "pack"'),
        ({"seed": 1}, "body.seed"),
        ({"deadline": {"seconds": 0}}, "body.deadline.seconds"),
        ({"name": "Erik\u202e"}, "one line of visible text"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(client, change, message):
    body = json.dumps({"game": "nordic-glory", "seats": ["human", "random"]} | change)

    response = client.post("/api/tables", content=body, headers=JSON)

    assert response.status_code == 422
    assert message in response.json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f'{{"game": "jack", "patience": {"9" * 5000}}}'.encode(), "too many digits"),
        ('{"game": "jack", "name": "Björn"}'.encode("cp1252"), "not UTF-8"),
        (b"[" * 60_000, "nested too deeply"),
    ],
    ids=["number", "encoding", "depth"],
)
def test_a_body_that_cannot_be_parsed_is_refused_with_its_cause(client, body, cause):
    response = client.post("/api/tables", content=body, headers=JSON)

    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_options_nested_past_all_reason_are_refused(client):
    for depth in (200, *range(900, 1001, 10), 20_000):
        nested = "[" * depth + "]" * depth
        body = f'{{"game": "jack", "seats": ["human", "human"], "options": {{"a": {nested}}}}}'
        assert client.post("/api/tables", content=body, headers=JSON).status_code in (400, 422)


def test_a_move_that_another_server_has_overtaken_is_stale(server, seat):
    prompt = seat.look()["prompt"]["id"]
    save(server.store, server.store.load(seat.table), answer, 0, prompt, "draw:ritual")

    assert seat.send(prompt, "draw:shield").status_code == 409
    hand = seat.look()["view"]["sides"][0]["hand"]
    assert (hand["shields"]["count"], hand["rituals"]["count"]) == (3, 8)


def test_an_illegal_move_gets_its_reason_and_rule(seat):
    before = seat.look()

    response = seat.send(before["prompt"]["id"], "done")

    assert (response.status_code, response.json()["rule"]) == (422, "§5.1")
    assert "must draw" in response.json()["detail"]
    assert seat.look() == before


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("", 422),
        ("{", 422),
        ("[]", 422),
        ('{"key": "draw:shield"}', 422),
        ('{"prompt": ID, "key": 3}', 422),
        ('{"prompt": ID, "key": "no-such-key"}', 422),
        ('{"prompt": ID, "key": "\\ud800"}', 422),
        ('{"prompt": 1e999, "key": "draw:shield"}', 422),
        ('{"prompt": ID000000000000000000000000, "key": "draw:shield"}', 409),
        pytest.param('{"prompt": ID, "key": "draw:shield"}' + " " * MAX_BODY_BYTES, 413, id="huge"),
    ],
)
def test_a_malformed_move_gets_a_reason_and_changes_nothing(seat, body, status):
    before = seat.look()
    content = body.replace("ID", str(before["prompt"]["id"]))

    response = seat.request("POST", "/moves", content=content, headers=JSON)

    assert response.status_code == status
    assert response.json()["detail"]
    assert seat.look() == before


def test_only_a_seats_own_token_acts_or_looks_for_it(client, seat):
    before, stranger = seat.look(), open_table(client)[0].token
    prompt = before["prompt"]["id"]

    for token, status in [(None, 401), ("wrong", 403), (stranger, 403)]:
        intruder = replace(seat, token=token)
        assert intruder.send(prompt, "draw:shield").status_code == status
        for route, body in ACTS.items():
            assert intruder.request("POST", route, json=body).status_code == status, route
    for route in ("", "/picture", "/log", "/replay", "/record"):
        assert replace(seat, token=stranger).request("GET", route).status_code == 403
    assert replace(seat, table="absent").request("GET").status_code == 404
    assert seat.look() == before


def test_undo_and_resign(seat):
    seat.play("draw:shield")
    before = seat.look()
    assert seat.request("POST", "/undo").status_code == 409
    assert seat.play("place:")["can_undo"]

    undone = seat.request("POST", "/undo").json()
    resigned = seat.request("POST", "/resign").json()

    assert (undone["view"], undone["log"]) == (before["view"], before["log"])
    assert resigned["result"] == {"scores": [0, 1], "reason": "Red resigned."}


def test_the_routes_are_described_by_openapi(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {"200", "409", "422"} <= set(paths["/api/tables/{table_id}/moves"]["post"]["responses"])
