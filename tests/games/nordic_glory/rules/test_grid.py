"""Setup, the geometry of the battlefield, and how it closes up (§3, §4)."""

import pytest

from meadhall.games.nordic_glory.game import NordicGlory
from tests.games.nordic_glory.position_builder import (
    blank,
    on_picked_shield,
    ritual,
    scenario,
    side,
    small_pack,
)
from tests.games.nordic_glory.scenario import BLUE, RED, SLOTS, Scenario, drawn

SLAY = ritual("choose up to 3 victims from any shield\ndestroy victims")


def opening(first):
    letters = "abcdefghijklmnopqrstuvwx"
    deck = {"shields": dict.fromkeys(letters, 1), "rituals": {"heart": 45}}
    pack = small_pack({name: {} for name in [*letters, "heart"]}, deck)
    table = Scenario(NordicGlory.load(pack, None, {}).new())
    table.draw("a b c d e f")
    table.draw("m n o p q r")
    table.draw("heart " * 7 + "g h i")
    table.draw("heart " * 7 + "s t u")
    table.chance(f"first:{first}")
    return table


def test_scenario_17_setup_deals_two_rows_and_a_hand_of_ten():
    """§3."""
    table = opening(first=RED)
    assert table.board(RED) == drawn("""
        row 1:  a  b  c
        row 2:  d  e  f
        row 3:  .  .  .
    """)
    assert table.hand(RED) == "g h " + "heart " * 7 + "i"
    assert table.side(RED)["ritual_deck"]["count"] == 38
    assert table.side(RED)["shield_deck"]["count"] == 15


@pytest.mark.parametrize("first", [RED, BLUE])
def test_r3_turn_one_has_a_draw_and_the_opening_six_may_swap(first):
    table = opening(first)
    for seat in (first, 1 - first):
        table.answer(seat, "draw:ritual")
        table.draw("heart")
    assert "swap:r1c1-r1c2" in table.options(first)


def test_the_opening_is_logged_in_a_few_lines():
    assert opening(first=BLUE).log(None) == [
        "Red lines up a, b, c, d, e and f.",
        "Red draws a hand of 10.",
        "Blue lines up m, n, o, p, q and r.",
        "Blue draws a hand of 10.",
        "Turn 1: Blue goes first.",
        "Draw",
    ]
    assert opening(first=BLUE).log(RED)[1].startswith("Red draws g, h, Heart, ")


@pytest.mark.parametrize(("letter", "neighbours"), [("e", "bdfh"), ("b", "ace"), ("a", "bd")])
def test_scenario_17_neighbours_share_an_edge_on_one_side(letter, neighbours):
    """§4 "Adjacent"."""
    splash = on_picked_shield("damage any shield where adjacent to it by 1")
    table = scenario(side("a b c / d e f / g h i", splash=splash))
    table.play(RED, "splash", letter)
    hurt = [name for name, piece in table.pieces().items() if piece["damage"]]
    assert hurt == list(neighbours)


@pytest.mark.parametrize(("ice", "pinned"), [("a", "z"), ("b", "y"), ("c", "x")])
def test_scenario_17_column_one_faces_column_three(ice, pinned):
    """§4; R15."""
    table = scenario(side("a b c", **{ice: blank(enhancement="ice")}))
    assert [name for name, piece in table.pieces().items() if piece["pinned"]] == [pinned]


@pytest.mark.parametrize(
    ("choice", "after"), [("left", "a d c / . . f / . . g"), ("right", "a g c / d . f")]
)
def test_scenario_23_the_owner_picks_who_fills_the_centre(choice, after):
    """§4 "No gaps, ever"."""
    board = """
        row 1:  a  b  c
        row 2:  d  .  f
        row 3:  .  .  g
    """
    table = scenario(side("u v w", slay=SLAY), side(board))
    table.play(RED, "slay", "b", "done")
    assert table.options(BLUE) == ["fill:left", "fill:right"]
    table.answer(BLUE, f"fill:{choice}")
    assert table.board(BLUE) == drawn(after)


def test_scenario_24_one_donor_fills_the_nearer_gap_first():
    """R8."""
    board = """
        row 1:  a  b  c
        row 2:  d  .  .
        row 3:  g  .  .
    """
    table = scenario(side(board, slay=SLAY))
    table.play(RED, "slay", "b", "c", "done")
    assert table.board(RED) == drawn("a g d")


@pytest.mark.parametrize("caged", ["d", "b"])
def test_scenario_25_a_trolls_column_lends_its_only_shield_even_if_caged(caged):
    """R10, R11."""
    table = scenario(
        side("T b c / d . .", slay=SLAY, cage=on_picked_shield("cage it")), ritual_plays=2
    )
    table.play(RED, "cage", caged)
    table.play(RED, "slay", "c", "done")
    assert table.board(RED) == drawn("T b d")


@pytest.mark.parametrize(
    ("before", "lost", "after"),
    [
        pytest.param("a b c / d . . / g . .", "a", "d b c / g . .", id="a column slides"),
        pytest.param("a b c / d . . / g . .", "ad", "g b c", id="by two rows"),
        pytest.param("a b c / d e .", "c", "a b e / d . .", id="the nearest lends"),
        pytest.param("a b c / . e f", "a", "e b c / . . f", id="the nearest lends leftward"),
        pytest.param("a b c / . . f", "a", "f b c", id="a far column lends"),
        pytest.param("a b c / . . f", "ab", ". f c", id="the nearer gap gets the only spare"),
        pytest.param("a b c / d . .", "ac", "d b .", id="sliding comes before lending"),
        pytest.param("a b c", "b", "a . c", id="nobody can spare one"),
    ],
)
def test_r8_settling(before, lost, after):
    table = scenario(side(before, slay=SLAY))
    table.play(RED, "slay", *lost, "done")
    assert table.board(RED) == drawn(after)


@pytest.mark.parametrize(
    ("before", "choice", "after"),
    [
        ("a b c / . e .", "left", "e b ."),
        ("a b c / . e .", "right", ". b e"),
        ("a b c / . e . / . h .", "right", "e b h"),
    ],
)
def test_r8_the_owner_picks_the_flank_that_the_centre_fills_first(before, choice, after):
    table = scenario(side(before, slay=SLAY))
    table.play(RED, "slay", "a", "c", "done")
    table.answer(RED, f"fill:{choice}")
    assert table.board(RED) == drawn(after)


def test_r9_the_board_settles_between_one_line_of_a_card_and_the_next():
    twice = ritual("destroy own shield where row is 1\ndamage own shield where row is 1 by 2")
    table = scenario(side("a b c / d e f", twice=twice))
    table.play(RED, "twice")
    assert table.each("damage", "def") == [2, 2, 2]


def test_r10_a_caged_shield_slides_forward():
    table = scenario(
        side("a b c / d . .", slay=SLAY, cage=on_picked_shield("cage it")), ritual_plays=2
    )
    table.play(RED, "cage", "d")
    table.play(RED, "slay", "a", "done")
    assert table.board(RED) == drawn("d b c")


def test_r11_a_troll_fills_a_slot_and_holds_its_column():
    table = scenario(side("T . c", hand="d"), at="movement")
    assert [key for key in table.options(RED) if key.startswith("place")] == ["place:d:c2"]

    room = ritual("require own filled slots less than 9\nraise own total by 1")
    table = scenario(side("T b c / d e f / g h i", room=room))
    assert table.refusal(RED, "play:room").rule == "R39"


@pytest.mark.parametrize("first", [RED, BLUE])
def test_r5_when_both_owe_a_choice_the_first_player_makes_it_first(first):
    cull = ritual("destroy every shield where column is 2")
    red, blue = side("a b c / d . f", cull=cull), side("j k l / m . o", cull=cull)
    table = scenario(red, blue, first=first)
    table.play(first, "cull")
    assert table.asked == (first, "fill")
    table.answer(first, "fill:left")
    assert table.asked == (1 - first, "fill")


def test_a_view_names_each_slot():
    table = scenario(side("a b c / d e f / g h i"))
    assert table.each("slot", "abcdefghi") == SLOTS
