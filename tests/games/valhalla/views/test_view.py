"""What a player is shown: the view, the labels, the log and the text view."""

import pytest

from tests.games.valhalla.scenario import BLUE, RED, throw


def course(table, key):
    return next(course for course in table.view["courses"] if course["key"] == key)


@pytest.mark.parametrize(
    ("face", "red", "blue", "key", "rests", "label"),
    [
        (3, "w6", "w6", "enter", 3, "Enter on 3"),
        (4, "13", "17", "13-17", 17, "Sail from 13 to 17: swaps Blue to 13"),
        (3, "25", "26 27", "25-22", 22, "Sail back from 25 to 22"),
        (3, "27", "w6", "27-30", 19, "Sail from 27 to 30: runs aground, damaged and sent to 19"),
        (3, "27", "1 19", "27-30", 2, "Sail from 27 to 30: runs aground, sent back to 2"),
        (4, "19d", "w6", "19d-23", 23, "Sail from 19 to 23: repaired"),
        (4, "25 28", "w6", "25-29", 29, "Sail from 25 to 29: safe in harbour, forms a blockade"),
        (2, "25 26", "w6", "26-28", 28, "Sail from 26 to 28: opens your blockade"),
        (
            2,
            "26",
            "25 28",
            "26-28",
            28,
            "Sail from 26 to 28: swaps Blue to 26, gives Blue a blockade",
        ),
        (4, "20 34", "w6", "34-off", 36, "Bear off from 34: 2 left to play"),
        (4, "34", "w6", "34-off", 36, "Bear off from 34: wins the game"),
    ],
)
def test_a_move_is_previewed(face, red, blue, key, rests, label):
    table = throw(face, red, blue)
    assert table.state.label(RED, table.state.game.option(key)) == label
    assert course(table, key)["rests"] == rests
    assert ", ".join(course(table, key)["sequel"]) == label.partition(": ")[2]
    assert table.fleets == (red, blue)


def test_the_view_says_why_a_ship_cannot_move():
    table = throw(3, "19d 25", "26 27")
    rules = {c["key"]: c["refusal"] and c["refusal"]["rule"] for c in table.view["courses"]}
    assert rules == {"19d-23": "R15", "25-28": "§6.3", "25-22": None}
    assert "no ship can go forward" in table.view["asking"]["text"]


def test_the_view_says_why_the_gate_is_shut():
    red, blue = throw(1, "13 35", "12").view["sides"]
    assert (red["gate_is_shut"], blue["gate_is_shut"]["rule"]) == (None, "§5.4")


@pytest.mark.parametrize(
    ("face", "red", "blue", "rule", "words", "stopped"),
    [
        (0, "w5 7", "w6", "R4", "A blank", []),
        (3, "w5 25", "3 26 27", "R6", "entry space is taken", ["enter", "25-28"]),
        (1, "19d", "w6", "R15", "Gebo", ["19d-23"]),
        (4, "19d 19d", "23", "R4", "No ship can move", ["19d-23"]),
        (2, "27", "25 26 28 29", "R4", "No ship can move", ["27-29"]),
    ],
)
def test_a_turn_with_no_move_says_why(face, red, blue, rule, words, stopped):
    table = throw(face, red, blue)
    no_move = table.view["no_move"]
    assert no_move["reason"]["rule"] == rule
    assert [course["key"] for course in no_move["courses"] if course["refusal"]] == stopped
    assert table.log(BLUE)[-1].startswith("Red has no move.")
    assert words in table.log(BLUE)[-1]


def test_the_next_throw_clears_that_explanation():
    table = throw(0, "w5 7")
    table.roll(1)
    assert table.view["no_move"] is None
    assert table.view["throw"] == {"seat": BLUE, "face": 1, "rune": "hagalaz"}


@pytest.mark.parametrize(
    ("red", "blue", "key", "ending"),
    [
        ("w6", "w6", "enter", "enters a ship on 3."),
        ("13", "16", "13-16", "from 13 to 16, and swaps Blue's ship to 13."),
        ("25", "26 27", "25-22", "sails back from 25 to 22. No ship could go forward."),
        ("27", "w6", "27-30", "runs aground. The ship goes to the shipyard, damaged."),
        ("27", "19", "27-30", "runs aground. Blue has the shipyard, so it goes to 1."),
        ("22 26", "w6", "22-25", "has a blockade on 25 and 26."),
    ],
)
def test_the_log_describes_a_move(red, blue, key, ending):
    assert throw(3, red, blue).play(key).log(None)[-1].endswith(ending)


def test_the_log_describes_blockades_and_remainders():
    table = throw(4, "19d 34 35").play("34-off", "35-off")
    assert table.log(None) == [
        "Turn 1: Red throws Gebo (4).",
        "Red bears off from 34, with 2 left over: 4 of 6 in Valhalla.",
        "Red's blockade on 34 and 35 ends.",
        "Red bears off from 35, with 1 left over: 5 of 6 in Valhalla. That uses the 2 left over.",
        "Red loses the 1 left over. A damaged ship moves only forward, on a throw of Gebo (4).",
    ]


def test_the_picture_winds_and_marks_stacks_damage_and_blockades():
    table = throw(1, "w1 1 19 19d 29 29", "13 26 27")
    lines = [line.split() for line in table.state.game.picture(table.view).splitlines()]
    assert lines[5] == ["<", *map(str, range(24, 12, -1)), "<"]
    assert [" ".join(lines[row]) for row in (3, 6, 9)] == [
        "R . . . . . . . . . . .",
        ". . . . . R2d1 . . . . . B",
        ". [B] [B] . R2 . . . . . . .",
    ]
