"""The open lobby."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from meadhall.server.service.players import open_tables
from tests.server.clients import friends, open_table
from tests.server.hosting import execute
from tests.server.players import Player, duel

FOUR = ["human", "invite", "invite", "invite"]


def entry(seat):
    """A table's entry in the open lobby, or None."""
    listed = seat.client.get("/api/open-tables").raise_for_status().json()
    return next((each for each in listed if each["table"]["id"] == seat.table), None)


def test_a_table_is_private_until_its_maker_lists_it(client):
    host, guest, *_ = open_table(client, FOUR, "midgard")
    guest = guest.join()
    assert (entry(host), host.spectator.post("/sit").status_code) == (None, 403)
    assert guest.post("/listing", open_seats=[2]).status_code == 403
    assert host.spectator.post("/listing", open_seats=[2]).status_code == 401

    host.do("/listing", open_seats=[])
    assert (entry(host)["open_seats"], host.spectator.post("/sit").status_code) == ([], 403)

    guest.do("/listing", open_seats=None)
    assert entry(host) is None


def test_each_offered_seat_goes_to_one_stranger_and_a_friend_s_is_kept(client):
    host, friend, *_ = open_table(client, FOUR, "midgard", open_seats=[2, 3])

    with ThreadPoolExecutor(5) as threads:
        answers = list(threads.map(lambda _: host.spectator.post("/sit", name="Bo"), range(5)))

    taken = [answer.json() for answer in answers if answer.is_success]
    assert sorted(replace(host, token=each["token"]).look()["seat"] for each in taken) == [2, 3]
    assert entry(host)["open_seats"] == []
    assert friend.join().look()["seat"] == 1


def test_a_seat_that_has_been_played_among_people_cannot_be_taken_from_the_lobby(client):
    host = open_table(client, ["human", "invite"], "jack", open_seats=[1])[0]
    guest = replace(host, token=host.spectator.do("/sit")["token"])
    guest.do("/seats/1/hand-over", player="invite")

    assert "has secrets" in host.post("/listing", open_seats=[1]).json()["detail"]
    assert host.spectator.post("/sit").status_code == 403


def test_a_seat_that_is_not_empty_cannot_be_offered(client):
    body = {"game": "jack", "seats": ["human", "invite"], "open_seats": [0]}

    assert client.post("/api/tables", json=body).status_code == 422


def test_an_entry_has_its_maker_s_rating_and_no_secret(client, monkeypatch):
    monkeypatch.setattr(open_tables, "CACHE_SECONDS", 0)
    ada = Player(client)
    duel(ada, Player(client))
    [won] = ada.history()
    host = ada.hold(open_table(client, ["human", "invite"], "valhalla", open_seats=[1])[0])

    shown = entry(host)

    assert (shown["maker_rating"]["rating"], shown["is_rated"]) == (won["rating_after"], True)
    assert [shown["table"]] == client.post(
        "/api/lobby", json={"tables": [{"id": host.table}]}
    ).json()


def test_a_finished_table_and_one_that_nobody_came_to_leave_the_list(server, client, monkeypatch):
    monkeypatch.setattr(open_tables, "CACHE_SECONDS", 0)
    played = friends(client, "jack", open_seats=[])[0]
    live = open_table(client, ["human", "invite"], "jack", open_seats=[1])[0]
    slow = open_table(client, ["human", "invite"], "jack", open_seats=[1], patience=None)[0]
    assert all(map(entry, [played, live, slow]))

    played.do("/resign")
    execute(server.database, "UPDATE listings SET expires = expires - 3600")

    assert [bool(entry(seat)) for seat in (played, live, slow)] == [False, False, True]
