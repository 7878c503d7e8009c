"""Twin tables, which differ only in the unseen cards of Red's built deck (R49)."""

import json
from copy import deepcopy
from random import Random

import pytest
import sqlalchemy as sa

from meadhall.packs.decks import with_lists
from meadhall.server.storage import schema as db
from tests.games.nordic_glory.twin_lists import DIFFERING, GAME, LISTS, twin_games
from tests.server.clients import friends, sit

ROUTES = ["", "/picture", "/reference", "/log", "/replay?count=8&pictures=true", "/record"]


def sent(seat, routes=ROUTES):
    """The bytes that a viewer can get, less the table's id."""
    lobby = {"tables": [{"id": seat.table, "token": seat.token}]}
    responses = [seat.request("GET", route) for route in routes]
    responses.append(seat.client.post("/api/lobby", json=lobby))
    texts = [response.raise_for_status().text for response in responses]
    return [text.replace(seat.table, "") for text in texts]


def check_twins(server, moves):
    tables, rng = [sit(server, game.new(), seed=3) for game in twin_games()], Random(0)
    sockets = [[seat.listen(frames=True) for seat in (blue, blue.spectator)] for _, blue in tables]
    for _ in range(moves):
        seat = tables[0][0].look()["waiting"][0]
        prompts = [table[seat].look()["prompt"] for table in tables]
        keys = [option["key"] for option in prompts[0]["options"]]
        key = rng.choice([key for key in keys if not any(card in key for card in DIFFERING)])
        for table, prompt in zip(tables, prompts, strict=True):
            table[seat].send(prompt["id"], key).raise_for_status()
    seen = []
    for (_, blue), listening in zip(tables, sockets, strict=True):
        pushed = [text.replace(blue.table, "") for s in listening for text in (s.first, s.raw())]
        seen.append([*sent(blue), *sent(blue.spectator), *pushed])
    assert seen[0] == seen[1], "the list leaks"
    return tables


def test_twin_tables_send_the_same_bytes_until_the_end_and_again_in_a_rematch(server):
    red, blue = check_twins(server, moves=10)[1]
    assert "Zigzag" in sent(red)[0]
    excerpt = server.client.post("/api/records", content=blue.request("GET", "/record").content)
    assert excerpt.json()["excerpt"]["view"] == blue.look()["view"]

    blue.do("/resign")

    last = blue.get("/replay", count=0)["length"] - 1
    for shown in (blue.look(), blue.get("/record"), blue.get("/replay", start=last)):
        assert "Zigzag" in json.dumps(shown)
    blue.table = blue.do("/rematch")["id"]
    assert "zigzag" not in "".join(sent(blue)).lower()


def test_the_twin_tables_find_a_planted_leak(server, monkeypatch):
    monkeypatch.setattr(type(GAME), "known_to", lambda game, _: game)

    with pytest.raises(AssertionError, match="the list leaks"):
        check_twins(server, moves=2)


@pytest.mark.parametrize("is_open", [False, True])
def test_open_lists_are_a_table_option(client, is_open):
    _, blue = friends(client, deck_lists=[LISTS[1]], options={"open_deck_lists": is_open})

    assert ("cards" in blue.look()["view"]["sides"][0]["deck"]) == is_open


def test_a_table_from_before_lists_were_hidden_goes_on_with_them_hidden(server):
    red, blue = friends(server.client, deck_lists=[LISTS[1]])
    with server.store.database.writing() as connection:
        row = connection.execute(sa.select(db.tables).filter_by(id=red.table)).one()
        pack = deepcopy(with_lists(GAME, [LISTS[1]]).pack)
        options = json.loads(row.options)
        del pack["decks"]["zigzag"]["built"], options["open_deck_lists"]
        connection.execute(db.packs.insert(), {"fingerprint": "old", "data": json.dumps(pack)})
        old = {"pack": "old", "options": json.dumps(options)}
        connection.execute(db.tables.update().filter_by(id=red.table).values(old))

    (red, blue)[red.look()["waiting"][0]].play()

    assert ["zigzag" in "".join(sent(seat)).lower() for seat in (red, blue)] == [True, False]
