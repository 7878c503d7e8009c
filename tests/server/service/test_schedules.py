"""A game's own deadlines, misses and the caretaker; pausing; and the Game Master's commands."""

import time

import pytest

from meadhall.match.record import parse_record
from meadhall.match.replay import replay
from tests.server.clients import eventually, friends
from tests.server.helheim_table import GM, act, gather, kinds, nation, settle


def pass_time(server, seat, seconds):
    def make_earlier(table):
        table.clock.extend(-seconds)
        if table.clock.paused_at:
            table.clock.paused_at -= seconds

    server.run(server.tables.change(seat.table, make_earlier))
    seat.do("/name", name="Ann")  # Any change has the server look at the clock.
    settle(server, seat)


def left(seat):
    table = seat.look()
    return pytest.approx(table["seats"][table["seat"]]["due"] - time.time(), abs=20)


def play_until(server, people, phase):
    while people[0].look()["view"]["phase"] != phase:
        for seat in people:
            act(seat, "ready")
        settle(server, people[0])


@pytest.mark.parametrize(
    ("schedule", "times"),
    [("live", [600, 60, 60, 300]), ("correspondence", [48 * 3600, 43_200, 43_200, 86_400])],
)
def test_each_step_has_its_time_and_a_reminder_at_a_quarter_left(server, schedule, times):
    (ann,) = gather(server, "diplomacy", [0], schedule)
    for seconds in times:
        own = ann.look()["seats"][0]
        assert left(ann) == seconds
        assert own["due"] - own["reminder"] == pytest.approx(seconds / 4)
        ann.play("ready")
        settle(server, ann)


def test_a_table_takes_one_of_its_games_schedules_or_a_deadline(client):
    seats = ["human"] + ["caretaker"] * 7
    for change in [
        {"schedule": "brisk"},
        {"deadline": {"seconds": 60}},
        {"game": "valhalla", "seats": seats[:2]},
    ]:
        new = {"game": "helheim", "seats": seats, "schedule": "live"} | change
        assert "schedule" in client.post("/api/tables", json=new).json()["detail"]


def test_at_the_deadline_the_saved_draft_runs_without_its_unfinished_order(server):
    (ann,) = gather(server, "mobilization", [0], "live")
    act(ann, "march", "at:a1", "at:b1", "count:1", "march", "at:a2")

    pass_time(server, ann, 300)

    view = ann.look()["view"]
    armies = {land["id"]: land["armies"] for land in view["territories"]}
    assert (view["round"], "excuse" in kinds(ann)) == (2, False)
    assert [armies[land][0]["seat"] for land in ("a1", "a2", "b1")] == [0, 0, 0]


def test_running_out_of_time_in_an_unseen_step_is_told_to_nobody_else(server):
    ann, bo = gather(server, "supply", [0, 1], "live")
    act(bo, "ready")

    pass_time(server, ann, 60)

    assert ["time-out" in kinds(seat) for seat in (ann, bo, bo.spectator)] == [True, False, False]
    table = bo.look()
    assert (table["view"]["phase"], table["seats"][0]["replaceable_at"]) == ("mobilization", None)


def test_a_first_miss_extends_and_two_running_bring_the_caretaker_until_the_return(server):
    ann, bo = gather(server, "mobilization", [0, 1], "live")
    act(bo, "ready")

    pass_time(server, bo, 300)
    assert (left(ann), "time-out" in kinds(bo)) == (150, False)
    pass_time(server, bo, 150)
    assert (bo.look()["view"]["round"], bo.look()["seats"][0]["away"]) == (2, False)

    play_until(server, [ann, bo], "mobilization")
    act(bo, "ready")
    pass_time(server, bo, 300)
    table = bo.look()
    assert (table["view"]["round"], kinds(bo).count("excuse")) == (3, 1)
    assert (table["seats"][0]["away"], table["seats"][0]["replaceable_at"]) == (True, 0)
    assert (ann.look()["prompt"], ann.post("/undo").status_code) == (None, 409)

    pass_time(server, bo, 590)
    ann.do("/return")
    assert (bo.look()["waiting"], bo.look()["seats"][0]["replaceable_at"]) == ([0, 1], None)
    assert (left(ann), left(bo)) == (300, 300)


def test_misses_count_only_when_they_are_running(server):
    ann, bo = gather(server, "mobilization", [0, 1], "live")
    server.run(server.tables.change(ann.table, lambda table: table.clock.misses.update({0: 1})))

    act(ann, "ready")

    assert server.store.load(bo.table).clock.misses == {}


def test_a_game_that_everybody_has_left_is_paused(server):
    (ann,) = gather(server, "mobilization", [0], "live")
    server.run(server.tables.change(ann.table, lambda table: table.clock.misses.update({0: 1})))

    for seconds in (300, 150):
        pass_time(server, ann, seconds)

    assert (ann.look()["paused"], ann.look()["view"]["round"]) == (True, 1)
    ann.do("/return")
    ann.do("/motions", kind="resume")
    assert left(ann) == 300


def test_the_automatic_game_master_covers_a_missed_step(server):
    ann, gm = gather(server, "diplomacy", [0, GM], "live")
    act(ann, "ready")

    pass_time(server, ann, 600)

    assert ("gift" in kinds(gm), gm.look()["view"]["phase"]) == (True, "convoys")


def test_a_unanimous_vote_pauses_resumes_and_cancels(server):
    ann, bo, cy = gather(server, "diplomacy", [0, 1, 2], "live")

    def carry(kind, answers=(True, True)):
        ann.do("/motions", kind=kind)
        proposal = ann.look()["proposal"]["id"]
        for voter, agree in zip((bo, cy), answers, strict=True):
            table = voter.do("/votes", proposal=proposal, agree=agree)
        return table

    assert not carry("pause", (True, False))["paused"]
    pass_time(server, ann, 100)
    table = carry("pause")
    pass_time(server, ann, 5000)
    assert (table["paused"], table["seats"][2]["due"]) == (True, None)
    assert cy.send(table["prompt"]["id"], "ready").json()["detail"] == "The game is paused."
    assert (carry("resume")["paused"], left(cy)) == (False, 500)

    assert carry("cancel")["result"]["scores"] == [0.5] * 8
    assert replay(parse_record(ann.request("GET", "/record").content)).state.over


def test_the_game_master_pauses_extends_replaces_and_hands_over(server):
    ann, bo, gm = gather(server, "diplomacy", [0, 1, GM], "live")

    gm.do("/motions", kind="pause")
    assert ann.look()["paused"]
    gm.do("/motions", kind="resume")
    gm.do("/extension", seconds=120)
    assert left(ann) == 720
    gm.do("/seats/1/hand-over", player="heuristic")
    assert bo.request("GET").status_code == 403
    gm.do(f"/seats/{GM}/hand-over", player="heuristic")

    assert eventually(lambda: ann.look()["waiting"] == [0])
    assert {"pause", "resume", "extension", "seat-change"} <= set(kinds(ann))


def test_every_correction_on_offer_can_be_made_and_only_its_reason_is_announced(server):
    ann, gm = gather(server, "diplomacy", [0, GM])

    for form in gm.get("/corrections"):
        words = [str(b.get("most") or next(iter(b["choices"]))) for b in form["blanks"]]
        gm.do("/corrections", text=f"{form['verb']} {' '.join(words)}: A slip.")

    told = [event["text"] for event in ann.look()["log"] if event["kind"] == "correction"]
    assert told == ["The Game Master makes a correction: A slip."] * 4
    assert ann.look()["view"]["powers"][0]["private"]["stock"]["food"] == 999
    assert gm.post("/corrections", text="stock nowhere food 1: A slip.").status_code == 422


def test_only_the_game_master_may_use_its_routes(server, client):
    ann, _ = gather(server, "diplomacy", [0, GM], "live")
    text = f"stock {nation(ann).removeprefix('nation:')} gold 99: Mine."

    answers = [
        ann.post("/extension", seconds=60),
        ann.post("/corrections", text=text),
        ann.request("GET", "/corrections"),
        ann.post(f"/seats/{GM}/hand-over", player="random"),
        friends(client, "valhalla")[1].post("/extension", seconds=60),
    ]

    assert [answer.status_code for answer in answers] == [403] * 5
