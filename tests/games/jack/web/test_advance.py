"""The board's `advance` agrees with the true position after each event."""

import pytest

import meadhall
from tests.advancing import advanced


def drawn_parts(view):
    line = [(p["card"], p["seat"], sorted(p["gear"]), p["stone"]) for p in view["line"]]
    sides = [
        (side["score"], side["curse"], sorted(side["kills"]), side["hand"]["count"])
        for side in view["sides"]
    ]
    hand = sorted(view["sides"][view["seat"]]["hand"]["cards"])
    return line, sides, hand, view["draw_pile"], sorted(view["discards"]), view["status"]


@pytest.mark.parametrize(("seed", "viewer"), [(1, 0), (3, 1)])
def test_the_line_the_hands_and_the_piles_follow_the_events(seed, viewer):
    frames = advanced(meadhall.load("jack"), seed, viewer)
    for event, drawn, true in frames:
        assert drawn_parts(drawn) == drawn_parts(true), event["text"]
        if event["kind"] in ("turn", "place", "equip", "attack"):
            assert drawn["actions"] == true["actions"], event["text"]
        if event["kind"] == "attack":
            assert drawn["attack"]["strikes"] == true["attack"]["strikes"]
    assert {event["kind"] for event, _, _ in frames} >= {"place", "equip", "kill", "closing"}


def test_events_that_were_stored_without_the_boards_fields_still_count_the_turns():
    frames = advanced(meadhall.load("jack"), 1, 0, without=["after"])

    assert [drawn["turn"] for _, drawn, _ in frames] == [true["turn"] for _, _, true in frames]
