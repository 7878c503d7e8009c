"""The position at a step of a replay, and a table that is played on from it."""

import tomllib

import pytest

from tests.server.clients import end_early, friends, open_table

BATTLE = 'format = 1\ngame = "nordic-glory"\nblue = { row1 = ["Stone Troll"], hand = ["Ragnarok"] }'


def tables_of(seat, /, **params):
    return tomllib.loads(seat.get("/position", **params)["text"])


def test_a_step_gives_the_position_that_its_move_led_to(client):
    seats = friends(client, "valhalla", typed_dice=True)
    for seat, key in [(0, "roll:3"), (0, ""), (1, "roll:2")]:
        seats[seat].play(key)

    steps = [tables_of(seats[0], step=step) for step in (1, 2, 3)]

    assert [(each.get("turn"), each.get("throw"), each.get("red")) for each in steps] == [
        (None, 3, None),
        (2, None, {"ships": [3]}),
        (2, 2, {"ships": [3]}),
    ]


def test_the_other_hand_is_dealt_again_until_the_game_is_over_and_open(client):
    seats = friends(client, "jack")
    guesses = [tables_of(seats[0]) for _ in range(3)]
    assert seats[0].request("GET", "/position?seat=all").status_code == 403
    assert seats[0].request("GET", "/position?seat=1").status_code == 403
    held = tables_of(seats[1])["graidon"]["hand"]

    end_early(seats)
    true = tables_of(seats[0], seat="all")

    assert true["graidon"]["hand"] == held
    assert all(guess["jack"] == true["jack"] for guess in guesses)
    assert len({tuple(guess["graidon"]["hand"]) for guess in guesses}) > 1


def test_a_hidden_deck_list_is_guessed_and_is_not_in_the_next_tables_pack(client):
    deck = client.post("/api/tools/nordic-glory/deck-builder", json={"query": {"deck": "drang"}})
    text = deck.json()["text"].replace("Drang", "Secret Plan")
    red, blue = friends(client, deck_lists=[None, text])
    own = tables_of(blue)["blue"]
    seen = tables_of(red)["blue"]
    assert sorted(seen["ritual_deck"] + seen["hand"]) != sorted(own["ritual_deck"] + own["hand"])

    position = red.get("/position")["text"]
    again, _ = open_table(client, position=position, pack_of=red.table)

    assert "Secret Plan" not in again.request("GET", "/record").text + position
    assert again.look()["view"]["sides"][0]["hand"] == red.look()["view"]["sides"][0]["hand"]


def test_the_decks_of_a_laid_out_game_are_kept_from_a_guest(client):
    _, guest = friends(client, position=BATTLE)
    alone, _ = open_table(client, position=BATTLE)

    assert guest.request("GET", "/position").status_code == 403
    assert alone.request("GET", "/position").status_code == 200


def test_a_table_takes_its_options_from_the_position(client):
    position = 'format = 1\ngame = "valhalla"\noptions.remainder = "optional"'
    red, _ = open_table(client, game="valhalla", position=position)

    assert red.get("/record")["options"]["remainder"] == "optional"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({}, "only with a position"), ({"position": BATTLE}, "a table of the same game")],
)
def test_another_tables_pack_is_refused_where_it_does_not_fit(client, settings, cause):
    other, _ = open_table(client, game="jack")
    new = {"game": "nordic-glory", "seats": ["human", "random"], "pack_of": other.table}

    assert cause in client.post("/api/tables", json=new | settings).json()["detail"]
