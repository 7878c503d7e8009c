"""The tools' routes, and tables with a built deck, a position or typed dice."""

import time
from base64 import b64encode

import pytest

from tests.server.clients import friends, open_table

TOOLS = "/api/tools/nordic-glory"
BATTLE = """
format = 1
game = "nordic-glory"
phase = "battle"
red = { row1 = ["Heart Troll"], defense = 7 }
blue = { row1 = ["Stone Troll"], hand = ["Ragnarok"] }
"""


def ask(client, tool, **query):
    return client.post(f"{TOOLS}/{tool}", json={"query": query})


def test_each_game_lists_its_tools_and_only_those_are_served(client):
    tools = {game["id"]: game["tools"] for game in client.get("/api/games").json()}

    names = [tool["id"] for tool in tools["nordic-glory"]]
    assert names == ["calculator", "deck-builder", "position"]
    assert {client.get(tool["path"]).status_code for tool in tools["nordic-glory"]} == {200}
    assert [tool["label"] for tool in tools["valhalla"]] == ["Position editor"]
    for path in ("/tools/valhalla/calculator", "/tools/chess/position", "/tools/nordic-glory/pack"):
        assert client.get(path).status_code == 404
        assert client.post(f"/api{path}", json={}).status_code == 404


@pytest.mark.parametrize(
    ("tool", "query", "cause"),
    [
        ("calculator", '{"sides": [{"dice": 101}, {}]}', "sides.0.dice"),
        ("deck-builder", '{"cards": {"blood": 0}}', "cards.blood"),
        ("deck-builder", '{"deck": "nobody"}', 'no deck "nobody"'),
        ("deck-builder", r'{"text": "\ud800"}', "not Unicode"),
        ("position", '{"card": "ragnarock"}', 'Did you mean "Ragnarok"'),
        ("position", '{"text": "["}', "cannot be read"),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(client, tool, query, cause):
    json = {"Content-Type": "application/json"}
    response = client.post(f"{TOOLS}/{tool}", content=f'{{"query": {query}}}', headers=json)

    assert (response.status_code, cause in response.json()["detail"]) == (422, True)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"deck_lists": [None, "thegn"]}, "list of seat 1 is not a legal deck"),
        ({"position": BATTLE.replace("7", "0")}, "Red, defense"),
        ({"position": "#" * 100_001}, "at most 100000 characters"),
        ({"typed_dice": True, "deadline": {"seconds": 60}}, "typed dice or a deadline"),
    ],
)
def test_a_table_that_cannot_be_opened_says_why(client, settings, cause):
    table = {"game": "nordic-glory", "seats": ["human", "human"]} | settings
    response = client.post("/api/tables", json=table)

    assert (response.status_code, cause in response.json()["detail"]) == (422, True)


def test_a_built_deck_a_position_and_a_die_in_question_survive_a_restart(start):
    client = start().client
    text = ask(client, "deck-builder", deck="drang").json()["text"] + "Name: Mine"
    red, _ = open_table(client, deck_lists=[text], position=BATTLE, typed_dice=True)
    red.play("roll:4")
    before = red.look()
    red.client = start().client

    assert red.look() == before
    assert (before["options"]["decks"][0], before["prompt"]["kind"]) == ("mine", "die")
    red.do("/undo")
    red.play("roll:6")
    events = red.play("roll:1")["events"]
    assert "Red wins the battle by 5, 36 to 31." in [event["text"] for event in events]


def test_no_route_gives_a_laid_out_hand_to_the_other_seat(client):
    red, blue = friends(client, position=BATTLE, typed_dice=True)

    def names_it(seat):
        record = seat.get("/record") | {"pack": None}
        told = [record, *(seat.get(route) for route in ("", "/log", "/replay", "/picture"))]
        return "ragnarok" in f"{told}{seat.listen().first}".lower()

    assert [names_it(seat) for seat in (red, red.spectator, blue)] == [False, False, True]


def test_the_table_waits_for_the_roller_alone_and_tells_the_others(client):
    red, blue = friends(client, position=BATTLE, typed_dice=True, patience=900)
    socket = blue.listen()
    red.play("roll:2")
    update = socket.until(type="update")
    held = [{"id": seat.table, "token": seat.token} for seat in (red, blue)]
    lobby = client.post("/api/lobby", json={"tables": held}).json()

    assert (update["waiting"], update["prompt"]["kind"]) == ([1], "die")
    assert [table["your_move"] for table in lobby] == [False, True]
    assert update["seats"][0]["replaceable_at"] is None
    assert update["seats"][1]["replaceable_at"] == pytest.approx(time.time() + 900, abs=60)


def test_a_rematch_and_an_uploaded_record_start_from_the_same_position(client):
    red, _ = open_table(client, position=BATTLE, typed_dice=True)
    first = red.look()
    red.do("/resign")
    opened = client.post("/api/records", content=red.request("GET", "/record").content).json()
    red.table = red.do("/rematch")["id"]

    assert opened["differs_from"] is None
    assert [red.look()[part] for part in ("view", "prompt")] == [first["view"], first["prompt"]]


def test_a_files_bytes_become_text_in_the_encoding_that_is_named(client):
    def read(raw, encoding=None):
        file = {"name": "mine.txt", "contents": b64encode(raw).decode(), "encoding": encoding}
        return client.post("/api/text", json=file).json()

    longest = "盾" * 20_000
    assert read(longest.encode()) == {"text": longest, "message": None, "encodings": None}
    named, unfit = (read("Страж".encode("cp1251"), each) for each in ("windows-1251", "utf-8"))
    assert (named["text"], unfit["text"]) == ("Страж", None)
    assert "read as windows-1251" in named["message"]
    assert "macintosh" in named["encodings"].keys() & unfit["encodings"].keys()
    assert "not plain text" in read(b"%PDF")["message"]
