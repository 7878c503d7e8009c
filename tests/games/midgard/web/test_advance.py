"""The board's `advance` agrees with the true position after each event."""

import pytest

import meadhall
from tests.advancing import advanced

TABLE = ("status", "marker", "crafted", "supply", "rune_spaces", "merchant", "ships_on_sale")
PLAYER = ("leader", "goods", "workers", "idle", "ship", "defeated")


def seen(view):
    """What the board draws of a view."""
    return {
        **{field: view[field] for field in (*TABLE, "voyage", "fight")},
        "workers": [site["workers"] for site in view["locations"]],
        "players": [[player[field] for field in PLAYER] for player in view["players"]],
        "runes": [
            {rune["card"]: rune["spent"] for rune in player["runes"]} for player in view["players"]
        ],
        "posts": [
            [post["enemy"], post["coins"], post["ship"], post["crew"]] for post in view["posts"]
        ],
        "journeys": [post["journey"] and post["journey"]["face_up"] for post in view["posts"]],
    }


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (4, 2)])
def test_the_pieces_follow_the_events(players, seed):
    frames = advanced(meadhall.load("midgard", players=players), seed, viewer=0)
    for event, drawn, true in frames:
        # The rules move all the crews before the first is logged, and a beggar after it is.
        if event["kind"] != "assign" and event["data"] != {"location": "begging"}:
            assert seen(drawn) == seen(true), event
    kinds = {event["kind"] for event, _, _ in frames}
    assert kinds >= {"sail", "buy", "rune", "reroll", "lose", "victory", "journey", "blame"}


def test_older_events_move_less_and_break_nothing():
    added = ("laid", "ship", "crew", "held", "dice", "showing", "picked")
    frames = advanced(meadhall.load("midgard", players=2), 1, viewer=0, without=added)
    assert all(drawn["status"] == true["status"] for _, drawn, true in frames)
