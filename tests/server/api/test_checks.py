"""A game from "Try a card" is saved as a check, and the editor is told how each check does."""

from tests.packs.workbooks import FINGERPRINT, book_with_checks, put
from tests.server.api.test_packs import Pack

POSITION = 'format = 1\ngame = "nordic-glory"\nred = { hand = ["battle-cry"] }'


def tried(client, pack, other="heuristic", position=POSITION):
    """Open a table. Returns its path, Red's headers, and what Red is first sent."""
    new = {"game": "nordic-glory", "seats": ["human", other], "pack": pack.id, "position": position}
    made = client.post("/api/tables?wait=false", json=new).json()
    path, red = (
        f"/api/tables/{made['id']}",
        {"Authorization": f"Bearer {made['seats'][0]['token']}"},
    )
    return path, red, client.get(path, headers=red).json()


def test_a_tried_card_is_saved_once_and_only_with_the_key(client):
    pack = Pack(client)
    path, red, table = tried(client, pack)
    move = {"prompt": table["prompt"]["id"], "key": "play:battle-cry"}
    client.post(f"{path}/moves", json=move, headers=red)

    check = client.get(f"{path}/check", headers=red).json()

    assert table["tried_pack"] == f"{pack.id}.1"
    assert "Red total is 3" in check["expect"]
    assert client.post(f"/api/packs/{pack.id}/checks", json=check, headers=red).status_code == 403
    saves = [check, check, check | {"expect": "Red total is 4"}]
    assert [pack.post("checks", **each).json() for each in saves] == [
        {"version": 2, "id": "battle-cry"},
        {"version": 2, "id": "battle-cry"},
        {"version": 3, "id": "battle-cry-2"},
    ]
    assert pack.get().json()["fingerprint"] == FINGERPRINT


def test_a_game_that_has_another_person_or_a_dealt_hand_gives_no_check(client):
    pack = Pack(client)
    for path, red, table in [tried(client, pack, "invite"), tried(client, pack, position=None)]:
        assert table["tried_pack"] is None
        assert client.get(f"{path}/check", headers=red).status_code == 403
    path, _, _ = tried(client, pack)
    assert client.get(path).json()["tried_pack"] is None
    assert client.get(f"{path}/check").status_code == 401


def test_a_failing_check_is_reported_by_its_cell_and_can_be_saved(client):
    pack, sheets = Pack(client), book_with_checks()
    put(sheets["Checks"], 3, "Expect", "turn is 7")
    put(sheets["Checks"], 3, "Moves", "")

    checked = pack.post("check", sheets=sheets).json()

    (failure,) = [failure for check in checked["checks"] for failure in check["failures"]]
    assert (checked["problems"], failure["row"], failure["heading"]) == ([], 3, "Expect")
    assert pack.post("versions", after=1, sheets=sheets).json()["version"] == 2
