"""The pages and static files that the server serves."""

import mimetypes

import pytest

from meadhall.games import game_ids


@pytest.mark.parametrize("path", ["/", "/tables/any", "/rules/nordic-glory"])
def test_a_page_may_load_nothing_from_another_host(client, path):
    response = client.get(path)

    assert response.status_code == 200
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")


@pytest.mark.parametrize("game", game_ids())
def test_a_games_board_is_served_and_its_rules_mark_house_rulings(client, game):
    assert "javascript" in client.get(f"/games/{game}/board.js").headers["Content-Type"]
    assert "House ruling" in client.get(f"/rules/{game}").text


@pytest.mark.parametrize("path", ["/rules/chess", "/games/nordic-glory/%2e%2e/game.py"])
def test_nothing_else_is_served(client, path):
    assert client.get(path).status_code == 404


def test_a_script_is_served_as_one_whatever_the_system_calls_it(start, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")

    served = start().client.get("/games/jack/board.js")

    assert served.headers["Content-Type"].startswith("text/javascript")
