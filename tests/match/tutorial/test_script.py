"""What an author is told about a faulty `tutorial.toml`."""

import pytest

from meadhall import InputError
from meadhall.games import registration
from meadhall.match.tutorial.file import parse_tutorial
from meadhall.match.tutorial.script import Script

SOUND = """
opening = ["roll:3"]

[[step]]
title = "Set out"
text = "A throw enters a ship."
task = "Enter one."
picks = ["enter"]
then = ["roll:1", "enter", "roll:2"]

[closing]
title = "Done"
text = "Play on."
"""


def load(raw, game="valhalla"):
    return Script(registration(game), parse_tutorial(raw))


def test_a_file_saved_on_windows_is_read():
    script = load(SOUND.replace("\n", "\r\n").encode("utf-8-sig"))

    assert [scripted.key for scripted in script.opening] == ["roll:3"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('title = "Done"', "title = Done", "(?s)cannot be read.*title = Done"),
        ('task = "Enter one."', "", "needs a value for: step, 1, task"),
        ("opening", "openning", 'Did you mean "opening"'),
        ("A throw enters a ship.", "Long. " * 40, "step, 1, text\n.*1 to 170 characters, not 239"),
        ("opening", "seat = 2\nopening", "seat\nThe seats are 0 to 1, not 2"),
        ("opening", "players = 3\nopening", "is for 2 players, not 3"),
        ("opening", "options = { fog = true }\nopening", 'no option "fog"'),
        ('"roll:3"', '"roll:5"', "opening, entry 1\n.*chance .throw., with: roll:0, roll:1"),
        ('"roll:3"', "", "opening\nIt must end with the learner alone to move"),
        ('["enter"]', '["entre"]', 'step 1, picks\n.*Did you mean "enter"'),
        ('["enter"]', '["enter", "3-4"]', '"3-4" is not the learner\'s to pick'),
        (', "enter", "roll:2"', "", "step 1, then\n.*waits for seat 1, with: enter"),
        ('"roll:2"', '"roll:2", "3-5"', "then, entry 4\nThe learner has a choice"),
        ('["enter"]', '["a", "b", "c", "d", "e", "f", "g"]\nany_order = true', "At most 5 picks"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, message):
    with pytest.raises(InputError, match=message) as fault:
        load(SOUND.replace(old, new).encode())

    assert str(fault.value).startswith("tutorial.toml")


def test_picks_whose_order_matters_cannot_be_in_any_order():
    text = (registration("jack").home / "tutorial.toml").read_text(encoding="utf-8")
    picks = 'picks = ["place:j10:left", "place:j7:left", "end"]\nany_order = true'

    with pytest.raises(InputError, match="Their order changes the result"):
        load(text.replace('picks = ["place:j10:left"]', picks).encode(), "jack")
