"""The board's `advance` agrees with the true position after each event."""

import pytest

import meadhall
from tests.advancing import advanced

NEW_FIELDS = ("moved", "piece", "ids", "elements")


def pieces(view, *fields):
    return [
        [piece and [piece[field] for field in fields] for piece in side["grid"]]
        for side in view["sides"]
    ]


def stocks(view):
    return [
        [side["jarl"], side["valhalla"]["count"]]
        + [side[deck]["count"] for deck in ("shield_deck", "ritual_deck")]
        for side in view["sides"]
    ]


def hands(view):
    counts = [pile["count"] for side in view["sides"] for pile in side["hand"].values()]
    return counts, [sorted(pile["cards"]) for pile in view["sides"][view["seat"]]["hand"].values()]


@pytest.mark.parametrize(
    ("decks", "seed", "viewer"),
    [(["thegn", "drang"], 1, 0), pytest.param(["seid", "varg"], 3, 1, marks=pytest.mark.slow)],
)
def test_pieces_cards_and_dice_follow_the_events(decks, seed, viewer):
    frames = advanced(meadhall.load("nordic-glory", decks=decks), seed, viewer)
    for event, drawn, true in frames:
        kind, text = event["kind"], event["text"]
        for field in ("turn", "phase", "first", "rune", "battle"):
            assert drawn[field] == true[field], text
        assert pieces(drawn, "id", "slot", "damage") == pieces(true, "id", "slot", "damage"), text
        assert stocks(drawn) == stocks(true), text
        if kind in ("draw", "play", "place", "phase"):
            assert hands(drawn) == hands(true), text
        if kind in ("battle", "turn"):
            for field in ("dice", "sheet") if kind == "battle" else ("dice",):
                assert [s[field] for s in drawn["sides"]] == [s[field] for s in true["sides"]]
    assert {event["kind"] for event, _, _ in frames} >= {"place", "leave", "move", "settle", "jarl"}


@pytest.mark.slow
def test_events_that_were_stored_without_the_boards_fields_still_show_the_battle():
    frames = advanced(meadhall.load("nordic-glory"), 1, 0, without=NEW_FIELDS)

    assert [drawn["battle"] for _, drawn, _ in frames] == [true["battle"] for _, _, true in frames]
