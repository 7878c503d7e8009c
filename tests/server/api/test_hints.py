"""Hints and analyses, and who may have them."""

from random import Random

import pytest

from tests.games.valhalla.scenario import throw
from tests.server.clients import asked_first, friends, open_table, play_on, sit
from tests.server.helheim_table import gather


def status(seat, route):
    return seat.request("GET", route).status_code


def test_somebody_alone_with_bots_gets_a_hint_that_can_be_played(server):
    you, _ = sit(server, throw(3, "14 27", "20 22").state, ["human", "heuristic"])

    hint = you.get("/hint")

    assert [option["key"] for option in hint["options"]] == ["14-17", "27-30"]
    assert hint["options"][0]["chance"] > hint["options"][1]["chance"]
    assert status(you.spectator, "/hint") == 401
    assert you.send(hint["prompt"], "14-17").is_success


def test_among_people_hints_are_off_unless_the_table_shows_them_to_be_on(client):
    plain = asked_first(friends(client, "jack"))
    asked, other = asked_first(friends(client, "jack", hints=True))

    assert [seat.look()["hints"] for seat in (plain[0], other, other.spectator)] == [0, 1, 1]
    assert [status(seat, "/hint") for seat in (plain[0], asked, other)] == [403, 200, 409]


def test_a_game_is_analysed_only_once_it_is_over(client):
    seats = friends(client, "valhalla")
    list(play_on(seats, 6, Random(1)))
    assert status(seats[0], "/analysis") == 403
    seats[0].do("/resign")

    turns, found = [], {"next": 0, "length": 1}
    while found["next"] < found["length"]:
        found = seats[0].spectator.get("/analysis", start=found["next"])
        turns += found["turns"]

    assert len(turns) >= 6
    assert found["judged"] == [0, 1]
    assert seats[0].get("/analysis", start=10**6)["turns"] == []


@pytest.mark.slow
def test_hints_have_a_limit(start):
    you, _ = open_table(start(counsel_per_minute=1).client, game="jack")
    assert [status(you, "/hint") for _ in range(2)] == [200, 429]


def test_a_search_bot_takes_a_seat_and_a_bad_budget_opens_no_table(client):
    _, you = open_table(client, ["search:8", "human"], "jack")
    refused = client.post("/api/tables", json={"game": "jack", "seats": ["search:x", "human"]})

    assert you.look()["prompt"] is not None
    assert refused.status_code == 422
    assert "not a budget" in refused.json()["detail"]


def test_a_hint_that_begins_an_order_names_the_whole_of_it(server):
    (you,) = gather(server, "mobilization", [0])

    best = you.get("/hint")["options"][0]

    for key in [best["key"], *best["then"]]:
        you.send(you.look()["prompt"]["id"], key).raise_for_status()
    [order] = you.look()["view"]["draft"]["orders"]
    assert best["label"].startswith(order["text"])
