"""The player key: its cookie, what it keeps, and merging two."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from meadhall.server.service.players import keyring, keys
from meadhall.server.storage.backup import back_up, restore
from tests.server.clients import friends, open_table
from tests.server.hosting import empty_database
from tests.server.players import Player, duel, pack_entry, seat_players, table_entry

RELEASE = Path(__file__).parents[3] / "fixtures/0.1.0"
DECK = "nordic-glory.deck-builder."


def sync_from_page(client, cookie=None, **headers):
    headers = {"Origin": str(client.base_url)} | headers | {"Cookie": cookie}
    sent = {name.replace("_", "-"): value for name, value in headers.items() if value}
    response = client.post("/api/player/sync", json={}, headers=sent)
    client.cookies.clear()
    return response


def work(versions, earlier=()):
    return {DECK: {"versions": versions, "earlier": list(earlier)}}


def test_a_page_that_has_lost_its_storage_gets_its_key_back_from_the_cookie(client):
    first = sync_from_page(client)
    cookie, *attributes = first.headers["set-cookie"].split("; ")

    assert {"HttpOnly", "SameSite=strict", "Max-Age=34560000"} <= set(attributes)
    assert sync_from_page(client, cookie).json()["key"] == first.json()["key"]
    assert sync_from_page(client).json()["key"] != first.json()["key"]


def test_over_https_the_cookie_is_one_that_only_this_host_can_set(client):
    origin = str(client.base_url).replace("http", "https")
    planted = "p" * 43

    response = sync_from_page(client, f"meadhall-key={planted}", Origin=origin)

    assert response.json()["key"] != planted
    assert response.headers["set-cookie"].startswith("__Host-meadhall-key=")
    assert {"Secure", "Path=/"} <= set(response.headers["set-cookie"].split("; "))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": None},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_no_request_from_elsewhere_can_read_or_replace_the_cookie(client, headers):
    key = Player(client).key

    response = sync_from_page(client, f"meadhall-key={key}", **headers)

    assert key not in response.text
    assert "set-cookie" not in response.headers


def test_the_cookie_alone_authorizes_nothing(client):
    ada = Player(client, "Ada")
    headers = {"Origin": str(client.base_url), "Cookie": f"meadhall-key={ada.key}"}

    assert client.post("/api/player/delete", json={}, headers=headers).status_code == 401
    assert ada.sync()["name"] == "Ada"


def test_a_key_keeps_only_the_secrets_that_work(client):
    ada, (host, guest) = Player(client), open_table(client, ["human", "invite"], "valhalla")
    entry = table_entry([host.token, None], [None, guest.invitation])
    ada.sync(tables={host.table: entry, "0" * 24: entry}, packs={"0" * 24: pack_entry("k")})

    stale = table_entry(["outdated", host.token], [None, "outdated"])
    kept = ada.sync(tables={host.table: stale})["keyring"]

    assert (kept["tables"], kept["packs"]) == ({host.table: entry}, {})


def test_the_keyring_is_sent_only_when_it_has_changed(client):
    ada = Player(client)
    tag = ada.sync(work=work(["one"]))["tag"]
    assert ada.sync(tag=tag)["keyring"] is None

    ada.sync(work=work(["two"], ["one"]))

    assert ada.sync(tag=tag)["keyring"]["work"] == {DECK: ["two"]}


def test_decks_edited_apart_on_two_devices_are_both_kept(client):
    ada = Player(client)
    ada.sync(work=work(["start"]))
    ada.sync(work=work(["phone"], ["start"]))

    assert ada.sync(work=work(["laptop"], ["start"]))["keyring"]["work"][DECK] == [
        "laptop",
        "phone",
    ]


def test_a_table_is_not_removed_while_the_key_has_a_seat_in_play_there(client):
    ada = Player(client)
    seat = ada.hold(friends(client, "valhalla")[0])
    assert seat.table in ada.sync(removed=[seat.table])["keyring"]["tables"]

    seat.do("/leave")
    kept = ada.sync(removed=[seat.table])["keyring"]

    assert (kept["tables"], kept["removed"]) == ({}, [seat.table])


def test_devices_that_sync_at_once_lose_nothing(client):
    ada, names = Player(client), [f"tool{number}" for number in range(8)]
    changes = [{name: {"versions": [name], "earlier": []}} for name in names]

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda change: ada.sync(work=change), changes))

    assert sorted(ada.keyring()["work"]) == names


def test_a_full_keyring_refuses_more_and_keeps_what_it_has(client, monkeypatch):
    ada = Player(client)
    ada.sync(work=work(["small"]))
    monkeypatch.setattr(keyring, "MAX_KEYRING_BYTES", 500)

    assert ada.post("/player/sync", work=work(["x" * 500], ["small"])).status_code == 429
    assert ada.keyring()["work"] == {DECK: ["small"]}


def test_large_syncs_and_qr_codes_count_as_saves_and_small_syncs_do_not(start):
    ada = Player(start(saves_per_minute=2).client)
    small, large = ({"deck": {"versions": ["x" * size], "earlier": []}} for size in (9, 70_000))
    ada.sync(work=large)
    ada.do("/player/qr", link="https://hall.test/")

    answers = [ada.post("/player/sync", work=work).status_code for work in (large, small)]

    assert (answers, ada.post("/player/qr", link="a").status_code) == ([429, 200], 429)


def test_opening_another_key_loses_nothing_and_both_keys_go_on_working(client):
    old, new, bo = Player(client, "Ada"), Player(client), Player(client)
    tables = {duel(old, bo)[0].table, duel(bo, new)[0].table}
    ratings = [player.history()[0]["rating_after"] for player in (old, new)]
    old.sync(work=work(["laptop"]))
    new.sync(work=work(["phone"]))

    old.do("/player/merge", key=new.key)
    new.do("/player/merge", key=old.key)

    synced = old.sync()
    assert (synced["key"], synced["name"], synced) == (new.key, "Ada", new.sync())
    assert (
        set(synced["keyring"]["tables"])
        == {game["table"]["id"] for game in new.history()}
        == tables
    )
    assert synced["keyring"]["work"] == {DECK: ["phone", "laptop"]}
    merged = new.rating()
    assert (merged["games"], merged["wins"]) == (2, 1)
    assert min(ratings) < merged["rating"] < max(ratings)


def test_merging_keeps_both_seats_of_one_table(client):
    old, new = Player(client), Player(client)
    seats = seat_players([old, new])
    new.hold(seats[0])

    old.do("/player/merge", key=new.key)

    assert new.keyring()["tables"][seats[0].table]["tokens"] == [seat.token for seat in seats]


def test_a_chain_of_merged_keys_is_followed_only_so_far(client, monkeypatch):
    monkeypatch.setattr(keys, "MAX_MERGES", 2, raising=False)
    players = [Player(client, "Ada") for _ in range(4)]
    for old, new in pairwise(players):
        old.do("/player/merge", key=new.key)

    assert players[1].sync()["key"] == players[3].key
    assert "Use a newer copy" in players[0].post("/player/sync").text


def test_a_mistyped_key_is_refused_and_nothing_moves(client):
    ada = Player(client, "Ada")

    response = ada.post("/player/merge", key="x" * 43)

    assert (response.status_code, ada.sync()["key"]) == (404, ada.key)
    assert "does not know that key" in response.text


@pytest.mark.slow
def test_the_release_s_seats_are_adopted_and_a_backup_has_them_with_no_secret(
    start, database, tmp_path, pytestconfig
):
    restore(Path(shutil.copy(RELEASE / "tables.db", tmp_path)), database)
    seen = json.loads((RELEASE / "seen.json").read_text("utf-8"))
    ada = Player(start().client, "Ada")
    ada.sync(tables={saved["id"]: table_entry(saved["tokens"]) for saved in seen})
    pack, seats = ada.make_pack(), duel(ada, Player(ada.client))
    ada.do("/player/profile", is_ranked=True)
    before = ada.history(), ada.rating(), ada.sync(), ada.get("/notices/key")

    back_up(database, tmp_path / "copy.db")

    stored = (tmp_path / "copy.db").read_bytes()
    for secret in (ada.key, pack["key"], seats[0].token, seen[0]["tokens"][0]):
        assert secret.encode() not in stored
    with empty_database(pytestconfig.getoption("--postgres"), tmp_path) as fresh:
        restore(tmp_path / "copy.db", fresh)
        restored = start(fresh)
        ada = Player(restored.client, key=ada.key)
        assert (ada.history(), ada.rating(), ada.sync(), ada.get("/notices/key")) == before
        kept = ada.keyring()
        assert kept["packs"][pack["id"]]["key"] == pack["key"]
        for saved in seen:
            assert kept["tables"][saved["id"]]["tokens"] == saved["tokens"]
        restored.stop()
