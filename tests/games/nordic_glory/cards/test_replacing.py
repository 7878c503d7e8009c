"""Cards that replace a placing, a move, a discard or a roll (R55)."""

import pytest

from meadhall.games.nordic_glory.cards.text.card import make_text
from tests.games.nordic_glory.cards.idea_pack import table_of
from tests.games.nordic_glory.cards.test_interactions import played
from tests.games.nordic_glory.cards.text.lines import parsed
from tests.games.nordic_glory.position_builder import blank, ritual, side
from tests.games.nordic_glory.scenario import BLUE, RED, drawn


def watching(trigger, **more):
    """Blue's side, whose x has this trigger."""
    return side("x y z", x=blank(trigger=trigger), **more)


def reloaded(table):
    """The table, after its game has been saved and opened again."""
    game = table.state.game
    table.state = game.decode(game.encode(table.state))
    return table


@pytest.mark.parametrize(
    ("action", "board", "hand", "valhalla"),
    [
        ("cancel it", "a b c", "", "g"),
        ("return that card to hand", "a b c", "g", ""),
        ("damage enemy jarl by 1", "a b c / g . .", "", ""),
    ],
)
def test_a_placement_is_replaced_and_spent(action, board, hand, valhalla):
    blue = watching(f"when enemy would place a shield: you may {action}")
    table = table_of(side("a b c", hand="g"), blue, at="movement")
    table.answer(RED, "place:g:c1")
    reloaded(table).answer(BLUE, "accept")
    assert (table.board(RED), table.hand(RED), table.valhalla(RED)) == (
        drawn(board),
        hand,
        valhalla,
    )
    assert table.state.view(RED)["asking"]["placed"]


def test_a_placing_is_tested_by_what_is_printed_and_can_be_answered():
    ambush = ritual(trigger="answer when enemy would place a shield where attack is 9: cancel it")
    blue = side("x y z", ambush=ambush)
    table = played("place 2 from hand", blue=blue, hand="g h", h=blank(attack=9))
    table.answer(RED, "card:g", "column:c1", "card:h", "column:c2")
    assert table.state.view(BLUE)["asking"]["text"] == "You may answer the arrival of Red's h."
    reloaded(table).play(BLUE, "ambush")
    assert (table.board(RED), table.valhalla(RED)) == (drawn("a b c / g . ."), "h")


def test_a_cancelled_token_is_not_made_and_a_stolen_shield_goes_to_its_owner():
    blue = watching("when enemy would place a shield: cancel it", valhalla="p")
    table = played("create 1 wolf token\nplace 1 from enemy valhalla", "column:c1", blue=blue)
    table.answer(RED, "card:p", "column:c1")
    assert (table.board(RED), table.valhalla(RED), table.valhalla(BLUE)) == (
        drawn("a b c"),
        "",
        "p",
    )


def test_a_shield_whose_column_has_filled_meanwhile_goes_to_the_hand():
    a = blank(trigger="when you would place a shield: create 1 wolf token")
    table = table_of(side("a b c / d . .", hand="g", a=a), at="movement")
    table.answer(RED, "place:g:c1", "column:c1")
    assert (table.board(RED), table.hand(RED)) == (drawn("a b c / d . . / wolf . ."), "g")


@pytest.mark.parametrize(
    ("action", "board"),
    [
        ("cancel it", "a b c / d e f"),
        ("cage it", "a b c / d e f"),
        ("return it to hand", "a e c / d . f"),
        ("damage it by 1", "b a c / d e f"),
    ],
)
def test_a_swap_needs_both_shields_to_go_ahead(action, board):
    blue = watching(f"when enemy shield where column is 2 would move: you may {action}")
    table = table_of(side("a b c / d e f"), blue, at="movement")
    table.answer(RED, "swap:r1c1-r1c2")
    reloaded(table).answer(BLUE, "accept")
    assert table.board(RED) == drawn(board)
    assert table.state.view(RED)["asking"]["swapped"]


def test_rows_swap_in_the_columns_where_no_move_is_cancelled():
    e = blank(trigger="when this would move: you may cancel it\nwhen own shield moves: draw 0")
    table = played("swap own rows 1 and 2", board="a b c / d e f", e=e)
    reloaded(table).answer(RED, "accept")
    assert table.board(RED) == drawn("d b f / a e c")
    assert table.log(RED).count("Red's e acts.") == 1 + 4


@pytest.mark.parametrize(
    ("count", "action", "picks", "hand"),
    [
        ("2", "cancel it", "", "p q r"),
        ("2", "prevent 1", "p", "q r"),
        ("all", "prevent 1", "p q", "r"),
        ("1", "change amount to 2", "p q", "r"),
        ("all", "heal own jarl by amount", "", ""),
    ],
)
def test_a_discard_is_replaced_before_its_cards_are_picked(count, action, picks, hand):
    blue = watching(f"when you would discard by enemy cards: you may {action}", hand="p q r")
    table = played(f"have enemy discard {count} from hand", blue=blue)
    reloaded(table).answer(BLUE, "accept", *(f"card:{card}" for card in picks.split()))
    assert (table.hand(BLUE), table.asked) == (hand, (RED, "rituals"))


@pytest.mark.parametrize(
    ("action", "dice"),
    [
        ("change amount to 9", [6, 4, 5]),
        ("prevent 3", [1, 4, 5]),
        ("cancel it", [4, 5]),
    ],
)
def test_a_roll_is_replaced(action, dice):
    a = blank(trigger=f"when you would roll a 2: you may {action}")
    table = table_of(side("a b c", a=a), at="battle")
    table.roll(2, 4, 5)
    reloaded(table).answer(RED, "accept")
    assert table.side(RED)["dice"] == dice


def test_a_cancelled_re_roll_leaves_the_old_face_and_sets_off_nothing():
    lines = "after the first roll: re-roll enemy dice then you may draw 0"
    blue = watching("when you would roll a 1: cancel it\nwhen you roll a 1: damage own jarl by 5")
    table = table_of(side("a b c", a=blank(trigger=lines)), blue, at="battle")
    table.roll(3, 3, 3, 4, 5, 6, 2, 1, 3)
    assert (table.side(BLUE)["dice"], table.jarl_defense(BLUE)) == ([2, 5, 3], 40)
    assert "Blue's x stops Blue's roll of 1." in table.log(RED)


@pytest.mark.parametrize(
    ("trigger", "text"),
    [
        (
            "when enemy would place a shield: return that card to hand",
            "Whenever the enemy would put a shield into play,"
            " return that card to its player's hand, with no effect.",
        ),
        ("when this would move: cancel it", "Whenever this shield would move, cancel that move."),
        (
            "when you would discard by enemy cards: change amount to 1",
            "Whenever you would discard from hand because of an enemy card,"
            " change that discard to a card.",
        ),
        (
            "when you would roll a 1: change amount to 6",
            "Whenever you would roll a 1 on a battle die, change that roll to 6.",
        ),
    ],
)
def test_their_text(trigger, text):
    assert make_text(parsed(trigger=trigger), "shield") == text
