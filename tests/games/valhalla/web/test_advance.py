"""The board's `advance` agrees with the true position after each event."""

import meadhall
from tests.advancing import advanced


def fleets(view, *fields):
    return [[side[field] for field in fields] for side in view["sides"]]


def test_the_die_and_the_ships_follow_the_events():
    frames = advanced(meadhall.load("valhalla"), seed=3, viewer=0)
    for event, drawn, true in frames:
        assert [drawn[key] for key in ("status", "throw")] == [true["status"], true["throw"]]
        assert fleets(drawn, "waiting", "ships", "home") == fleets(true, "waiting", "ships", "home")
        assert bool(drawn["no_move"]) == bool(true["no_move"])
        # A blockade is drawn at an event of its own, after the move that made it.
        if event["kind"] == "turn":
            assert fleets(drawn, "blockades") == fleets(true, "blockades")
    moves = [event["data"] for event, _, _ in frames if event["kind"] == "move"]
    assert all(any(move[effect] for move in moves) for effect in ("swaps", "damages", "damaged"))
    assert any(event["kind"] == "blockade" for event, _, _ in frames)
