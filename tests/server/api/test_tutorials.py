"""The routes of a guided first game."""

from meadhall.games import OWN_GAMES
from meadhall.match.record import parse_record
from meadhall.match.replay import replay
from tests.server.clients import Seat


def learner(client, game):
    created = client.post("/api/tutorials", json={"game": game}).raise_for_status().json()
    return Seat(client, created["id"], created["seats"][0]["token"])


def test_each_of_our_games_offers_one(client):
    offered = {game["id"] for game in client.get("/api/games").json() if game["has_tutorial"]}

    assert offered >= set(OWN_GAMES)
    assert client.post("/api/tutorials", json={"game": "chess"}).status_code == 422


def test_a_second_tab_follows_the_steps_and_the_bot_plays_once_the_guide_is_left(client):
    seat = learner(client, "nordic-glory")
    tab = seat.listen()
    assert (tab.table["prompt"]["tutorial"]["number"], tab.table["tried_pack"]) == (1, None)
    assert seat.spectator.post("/leave-tutorial").status_code == 401

    refused = seat.send(tab.table["prompt"]["id"], "draw:shield")
    assert (refused.status_code, refused.json()["detail"][:20]) == (422, "The rules allow that")
    seat.play("draw:ritual")
    assert tab.next()["prompt"]["tutorial"]["number"] == 2

    assert "tutorial" not in seat.do("/leave-tutorial")["prompt"]
    assert seat.play("done")["prompt"]["kind"] == "rituals"
    seat.do("/resign")
    record = seat.request("GET", "/record").content
    assert replay(parse_record(record)).differs_from is None
    again = Seat(client, seat.do("/rematch")["id"], seat.token)
    assert "tutorial" not in (again.look()["prompt"] or {})
