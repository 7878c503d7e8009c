"""Typed dice in the games that have dice of their own kind, or secret ones."""

import pytest

from meadhall import IllegalMove
from meadhall.match.history import log_for
from meadhall.match.match import Match
from tests.games.positions import game_of

HUNT = 'phase = "resolution"\nwolf = { placed = ["Hunting Grounds"], goods = { spear = 2 } }'
# Two of Ĉiaro's armies stay in Aldermark March without leave, which makes them attack.
INVASION = """
phase = "mobilization"
ciaro.armies = [{ at = "Aldermark March", infantry = 2 }]
"""
ALDERMARK, GALDOVIA, MASTER = 0, 1, 7


def typed(game, fields, people):
    loaded = game_of(game)
    players = ["human" if seat in people else "caretaker" for seat in range(loaded.seats)]
    text = f'format = 1\ngame = "{loaded.id}"\n{fields}'
    return Match.start(loaded, players, seed=1, position=text, typed_dice=True)


def answer(match, seat, *keys):
    for key in keys:
        match.answer(seat, match.prompt_id(seat), key)


def numbered(prompt):
    return {option["preview"].get("number"): option["label"] for option in prompt["options"]}


def invaded(people):
    match = typed("helheim", INVASION, people)
    for seat in people:
        answer(match, seat, "ready")
    return match


def test_a_throw_is_typed_as_what_its_rune_is_worth():
    match = typed("valhalla", "", [0, 1])
    assert [numbered(match.prompt(0))[number] for number in (0, 4)] == ["0: Blank", "4: Gebo"]

    answer(match, 0, "roll:0")
    assert match.prompt(1)["text"] == "Throw Blue's die. What does it show?"


def test_a_warriors_faces_are_numbered_and_decide_the_hunt():
    match = typed("midgard for two", HUNT, [0])
    assert numbered(match.prompt(0))[4] == "4: Double"
    with pytest.raises(IllegalMove, match="roll:blank, roll:shield, roll:hit, roll:double"):
        answer(match, 0, "roll:4")

    answer(match, 0, "roll:double", "roll:hit")
    assert match.state.view(0)["players"][0]["goods"]["food"] == 3


def test_jack_asks_for_the_discard_that_is_taken_at_random():
    hands = 'jack.hand = ["s11"]\ngraidon.hand = []'
    match = typed("jack", f'line = ["g5"]\ndiscard = ["j1", "Robin"]\n{hands}', [0])
    answer(match, 0, next(o["key"] for o in match.prompt(0)["options"] if "g5" in o["key"]))
    assert numbered(match.prompt(0))[2] == "2: Robin (11)"


def test_a_game_master_types_every_die_and_may_undo_one():
    match = invaded([ALDERMARK, MASTER])
    answer(match, MASTER, "roll:6")
    match.undo(MASTER)
    assert match.prompt(MASTER)["text"] == (
        "Roll Tutregna Ĉiaro's die 1 of 2, for volley 1 in Aldermark March. What does it show?"
    )

    answer(match, MASTER, "roll:1", "roll:4", "roll:1")
    assert "Tutregna Ĉiaro captures Aldermark March." in [
        e.text for e in log_for(match.moves, None)
    ]


def test_without_a_game_master_a_die_is_asked_only_of_those_who_fight():
    """§12: nobody else learns of it, not even by who is awaited."""
    fighting, watching = invaded([GALDOVIA, ALDERMARK]), invaded([GALDOVIA])

    assert (fighting.waiting, fighting.awaited()) == ((ALDERMARK,), ())
    assert watching.state.round == 2
