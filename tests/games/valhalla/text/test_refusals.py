"""An illegal key gets its true reason, and the rule behind it."""

import pytest

from meadhall.games.valhalla.text import refusals
from tests.games.valhalla.scenario import BLUE, RED, throw


@pytest.mark.parametrize(
    ("face", "red", "blue", "key", "reason"),
    [
        (2, "w5 2", "w6", "done", refusals.MUST_MOVE),
        (2, "w5 2", "w6", "enter", refusals.ENTRY_IS_TAKEN),
        (2, "w5 9", "2", "enter", refusals.ENTRY_IS_TAKEN),
        (2, "9", "w6", "enter", refusals.NONE_WAITING),
        (2, "9", "w6", "9-7", refusals.MUST_GO_FORWARD),
        (2, "9", "w6", "9-12", refusals.WRONG_DISTANCE),
        (2, "9", "w6", "9-20", refusals.WRONG_DISTANCE),
        (2, "9", "w6", "9-9", refusals.WRONG_DISTANCE),
        (2, "9", "w6", "10-12", refusals.NO_SHIP),
        (2, "9", "w6", "36-off", refusals.NO_SHIP),
        (2, "9", "10", "10-12", refusals.ENEMY_SHIP),
        (2, "9 11", "w6", "9-11", refusals.OWN_SHIP),
        (2, "9 27", "29", "27-29", refusals.IN_HARBOUR),
        (2, "9 17", "19d", "17-19", refusals.YARD_IS_HELD),
        (2, "9 17", "19 19", "17-19", refusals.YARD_IS_HELD),
        (2, "9 29 29", "31", "29-31", refusals.SWAP_FROM_STACK),
        (2, "9 25", "26 27", "25-27", refusals.BLOCKADED),
        (3, "9 25", "26 27", "25-28", refusals.BLOCKADED),
        (3, "25", "26 27", "25-28", refusals.BLOCKADED),
        (2, "9 35", "w6", "35-off", refusals.SHIP_IN_FIRST_ROW),
        (2, "w1 35", "w6", "35-off", refusals.SHIP_IS_WAITING),
        (2, "33", "w6", "33-off", refusals.SHORT_OF_GATE),
        (2, "20", "w6", "20-off", refusals.SHORT_OF_GATE),
        (2, "9 19d", "w6", "19d-21", refusals.NEEDS_GEBO),
        (2, "9 19d", "w6", "19d-23", refusals.NEEDS_GEBO),
        (2, "9 19d", "w6", "19-21", refusals.NEEDS_GEBO),
        (4, "9 19d", "w6", "19d-15", refusals.NEEDS_GEBO),
        (4, "9 19d", "w6", "19-23", refusals.WRITE_DAMAGED),
        (4, "19", "w6", "19d-23", refusals.NONE_DAMAGED),
        (4, "18", "w6", "18d-22", refusals.ONLY_IN_SHIPYARD),
        (2, "34", "w6", "34-36", refusals.WRITE_OFF),
        (4, "34", "w6", "34-38", refusals.WRITE_OFF),
        (2, "w6", "w6", "0-2", refusals.WRITE_ENTER),
        (2, "w6", "w6", "enter-3", refusals.WRITE_ENTER),
        (2, "2", "w6", "2-0", refusals.OFF_THE_TRACK),
    ],
)
def test_an_illegal_key_is_explained(face, red, blue, key, reason):
    refusal = throw(face, red, blue).refusal(RED, key)
    assert (refusal.reason, refusal.rule) == (reason.sentence, reason.rule)


def test_a_compulsory_remainder_cannot_be_declined():
    assert throw(4, "20 34").play("34-off").refusal(RED, "done").rule == "R10"


@pytest.mark.parametrize("key", ["", "sail", "09-11", "9-11 ", "9d"])
def test_what_is_no_key_is_named(key):
    assert "has no move called" in throw(2, "9").refusal(RED, key).reason


def test_a_seat_cannot_move_out_of_turn():
    assert throw(2, "9", "20").refusal(BLUE, "20-22").reason == "It is not your move."
