"""A check's moves are strict, and a failure says what was expected or on offer."""

import pytest

from tests.workshop.checks.running import failure, failures

# Two poles, so Cursing Pole deals 4.
POLE = """
Red hand: Cursing Pole, Battle Cry, Heart Troll
Red row 1: Old Scar, Kin Guard
Blue row 1: Oath Warden, Foster Father, Foster Father
Blue row 2: Hearth Keeper
"""
HIT = "Blue Oath Warden damage is 4"
TO_RUNE = "Finish Rituals; Finish Rituals"


@pytest.mark.parametrize(
    "moves",
    [
        "play Cursing Pole\npick Oath Warden",
        "Red: Play Cursing Pole; Red: Blue's Oath Warden (Row 1, column 1)",
        "play:cursing-pole; pick:enemy-r1c1",
        "1. PLAY  cursing pole.\r\n2. Blue\u2019s Oath Warden  # the weakest",
        "Cursing Pole; choose row 1 column 1",
    ],
)
def test_a_move_is_written_by_its_label_its_card_its_key_or_some_of_its_words(moves):
    assert failures(POLE, moves, HIT) == []


@pytest.mark.parametrize(
    ("moves", "word", "says"),
    [
        ("play Cursing Pole", None, "end too soon"),
        ("play Cursing Pole", None, "- Blue's Foster Father (Row 1, column 3)"),
        ("play Cursing Pole; Oath Warden; Oath Warden", "Oath Warden", "- Finish Rituals"),
        ("play Cursing Pole; Foster Father", "Foster Father", "several options"),
        ("play Cursing Pole; row 2", "row 2", "not on offer"),
        ("play Cursing Pole; Blue: Oath Warden", "Blue", "not this side's move"),
        ("play Cursing Poll", "Cursing Poll", 'Did you mean "Cursing Pole"?'),
        ("play Heart", "play Heart", "This is refused."),
        ("play Cursing Pole; Hearth Keeper", "Hearth Keeper", "- Blue's Oath Warden"),
        ("roll 3", "roll 3", "not on offer"),
        (f"{TO_RUNE}; roll 9", "9", "one of: 1, 2, 3, 4, 5, 6, 7, 8."),
        (f"{TO_RUNE}; roll Courage, 1", None, "waits for chance for Red"),
        (f"{TO_RUNE}; roll 1; roll 6, 6, 6, 6, 6, 4", "4", "left over"),
        ("stop here; play Battle Cry", "stop here", "No move may follow"),
    ],
)
def test_a_missing_leftover_or_unclear_move_fails_with_what_was_on_offer(moves, word, says):
    field, pointed, message = failure(POLE, moves, HIT)

    assert (field, pointed) == ("moves", word)
    assert says in message


def test_the_moves_may_end_at_an_open_pick_if_they_say_so():
    assert failures(POLE, "play Cursing Pole; stop here", "Red hand lacks Cursing Pole") == []


def test_a_refusal_must_be_of_a_real_move_and_for_the_reason_given():
    twice = "play Battle Cry; play Cursing Pole"
    assert failures(POLE, twice, "refused; Red hand has Cursing Pole") == []
    assert failures(POLE, twice, "refused: ritual") == []
    assert "but it is:" in failure(POLE, twice, "refused because it is raining")[2]
    assert "every move was allowed" in failure(POLE, "play Battle Cry", "refused")[2]
    assert failure(POLE, "play Battle Cri", "refused")[0] == "moves"
    assert failure(POLE, "play Cursing Pole; pick Berserker", "refused")[0] == "moves"


def test_the_log_can_be_searched():
    assert failures(POLE, "play Battle Cry", "log has battle cry; log lacks Cursing Pole") == []
    assert len(failures(POLE, "play Battle Cry", "log lacks battle cry; log has Cursing Pole")) == 2


def test_a_check_that_expects_nothing_fails():
    assert failure(POLE, "play Battle Cry", "# later")[0] == "expect"


def test_a_check_has_a_bounded_number_of_moves():
    turn = "Finish Movement;Finish Movement;Finish Rituals;Finish Rituals;roll 1;"
    no_decks = [f"{s} {deck} deck: empty" for s in ("Red", "Blue") for deck in ("shield", "ritual")]
    position = ";".join(["phase: movement; Red hand: Old Scar; Blue hand: Old Scar", *no_decks])

    assert failures(position, turn * 40, "turn is 41") == []
    assert "at most 200 moves" in failure(position, turn * 41, "turn is 42")[2]
