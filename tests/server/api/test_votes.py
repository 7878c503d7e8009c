"""Take-backs, and seats that change hands."""

import time
from dataclasses import replace

import pytest

from meadhall.match.record import parse_record
from meadhall.match.replay import replay
from tests.server.clients import asked_first, eventually, friends, open_table


def after_a_draw(client, **settings):
    """Who has drawn, who has not, and the table that the first saw before it."""
    first, second = asked_first(friends(client, **settings))
    before = first.look()
    assert not first.play("draw:shield")["can_undo"]
    return first, second, before


def test_a_move_is_taken_back_past_a_reveal_when_the_other_agrees(client):
    first, second, before = after_a_draw(client)
    drawn, stale, socket = first.look(), second.look()["prompt"]["id"], second.listen()

    asked = first.do("/take-back")
    first.do("/votes", proposal=asked["proposal"]["id"], agree=True)
    assert first.look()["view"] == drawn["view"]
    assert socket.next()["proposal"]["awaited"] == [second.look()["seat"]]
    second.do("/votes", proposal=asked["proposal"]["id"], agree=True)

    after = first.look()
    assert (after["view"], after["log"][:-1]) == (before["view"], before["log"])
    assert (after["log"][-1]["kind"], after["proposal"]) == ("take-back", None)
    assert socket.until(type="table") == second.look()
    first.play("draw:ritual")
    assert second.send(stale, "draw:shield").status_code == 409
    first.do("/resign")
    assert replay(parse_record(first.request("GET", "/record").content)).differs_from is None


def test_each_seat_is_told_what_a_take_back_would_undo_as_far_as_it_saw_it(client):
    first, second, before = after_a_draw(client)
    assert second.request("GET", "/take-back").status_code == 409
    first.do("/take-back")

    for seat in (first, second):
        assert seat.get("/take-back")["log"] == seat.look()["log"][len(before["log"]) :]
        assert seat.get("/take-back")["status"] == before["view"]["status"]
    [own], [seen] = first.get("/take-back")["log"], second.get("/take-back")["log"]
    assert seen["text"].endswith("draws a shield.")
    assert own["text"] != seen["text"]
    assert first.spectator.request("GET", "/take-back").status_code == 401


def test_at_a_shared_screen_a_take_back_is_described_without_secrets(client):
    first, _ = asked_first(open_table(client, ["human", "human"]))
    first.play("draw:shield")

    [drawn] = first.get("/take-back")["log"]

    assert drawn["text"].endswith("draws a shield.")


@pytest.mark.parametrize("ending", ["refusal", "withdrawal", "move"])
def test_a_take_back_that_is_not_agreed_to_does_not_happen(client, ending):
    first, second, _ = after_a_draw(client)
    log, proposal = first.look()["log"], first.do("/take-back")["proposal"]["id"]
    assert first.post("/take-back").status_code == 409

    if ending == "move":
        second.play("draw:shield")
    else:
        (second if ending == "refusal" else first).do("/votes", proposal=proposal, agree=False)

    assert second.post("/votes", proposal=proposal, agree=True).status_code == 409
    assert (first.look()["proposal"], first.look()["log"][: len(log)]) == (None, log)


def test_against_bots_a_take_back_needs_nobodys_leave(client):
    seat = open_table(client)[0]
    before = seat.look()
    assert "no move to take back" in seat.post("/take-back").json()["detail"]
    seat.play("draw:shield")

    assert seat.do("/take-back")["view"] == before["view"]


def test_a_seat_left_to_a_bot_plays_on_and_its_token_and_socket_stop_working(client):
    leaver, other = asked_first(friends(client))
    table, socket = leaver.look(), leaver.listen()

    assert leaver.do(f"/seats/{table['seat']}/hand-over", player="heuristic")["invitation"] is None

    assert socket.closing()[0] == 4403
    assert leaver.request("GET").status_code == 403
    assert leaver.send(table["prompt"]["id"], "draw:shield").status_code == 403
    assert eventually(lambda: other.look()["prompt"])
    assert other.look()["seats"][table["seat"]]["player"] == "heuristic"
    assert "seat-change" in [event["kind"] for event in other.look()["log"]]


def test_a_seat_left_to_another_person_keeps_its_cards_and_loses_its_links(client):
    leaver = asked_first(friends(client))[0]
    table = leaver.look()
    link = leaver.do(f"/seats/{table['seat']}/invitation")

    passed = leaver.do(f"/seats/{table['seat']}/hand-over", player="invite")
    heir = replace(leaver, **passed).join("Sigrid")

    assert (heir.look()["view"], leaver.request("GET").status_code) == (table["view"], 403)
    assert leaver.spectator.post("/join", **link).status_code == 403
    assert heir.play("draw:shield")["events"]


def test_a_bot_minds_a_seat_only_once_it_has_kept_the_table_waiting(client):
    slow, other = asked_first(friends(client, "valhalla", patience=1))
    seat = slow.look()["seat"]
    socket = slow.listen()

    def give_away():
        return other.post(f"/seats/{seat}/hand-over", player="random")

    assert give_away().status_code == 403
    time.sleep(max(0, other.look()["seats"][seat]["replaceable_at"] - time.time()))
    assert "still connected" in give_away().json()["detail"]
    assert "still connected" in other.post("/claim").json()["detail"]
    assert slow.post(f"/seats/{1 - seat}/hand-over", player="random").status_code == 403
    socket.line.close()

    eventually(lambda: give_away().is_success)
    eventually(lambda: other.look()["prompt"])
    assert slow.look()["seats"][seat]["away"]
    assert other.do("/claim")["result"]["scores"][seat] == 0


def test_somebody_who_leaves_is_not_waited_for(client):
    leaver, other = asked_first(friends(client, "valhalla"))

    leaver.do("/leave")

    assert leaver.request("GET").status_code == 403
    assert eventually(lambda: other.look()["prompt"])


def test_without_patience_a_seat_is_never_given_away(client):
    slow, other = asked_first(friends(client, "valhalla", patience=None))
    seat = slow.look()["seat"]

    assert other.look()["seats"][seat]["replaceable_at"] is None
    assert other.post(f"/seats/{seat}/hand-over", player="random").status_code == 403


def test_an_invitation_that_nobody_took_can_go_to_a_bot(client):
    host, empty = open_table(client, ["human", "invite"], "valhalla")
    assert 'no bot "odin"' in host.post("/seats/1/hand-over", player="odin").json()["detail"]

    host.do("/seats/1/hand-over", player="random")

    assert empty.post("/join", invitation=empty.invitation).status_code == 403
    assert eventually(lambda: host.look()["prompt"])


def test_a_take_back_leaves_a_seat_with_its_new_player(client):
    first, second, before = after_a_draw(client)
    seat = second.look()["seat"]
    second.do(f"/seats/{seat}/hand-over", player="random")
    eventually(lambda: first.look()["prompt"])

    after = first.do("/take-back")

    assert (after["view"], after["seats"][seat]["player"]) == (before["view"], "random")
    assert [event["kind"] for event in after["log"][-2:]] == ["seat-change", "take-back"]
