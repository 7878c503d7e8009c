"""Rituals that stay on a shield (§9)."""

import pytest

from tests.games.nordic_glory.position_builder import (
    blank,
    on_picked_shield,
    ritual,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED

CHARM = ritual("attach to any shield", standing="raise attack of host by 1")
SERPENT = "jormungandr-the-destroyer"


def with_carved_teeth():
    boon = on_picked_shield("raise attack of it by 2")
    red = side("a b c / d . .", a=blank(attack=8), hand="carved-teeth", boon=boon)
    table = scenario(red, ritual_plays=2)
    table.play(RED, "carved-teeth", "a")
    return table


def test_scenario_10_a_condition_is_checked_once():
    """§9."""
    table = with_carved_teeth()
    table.play(RED, "boon", "a")
    assert table.piece("a")["attack"] >= 10
    assert table.attachment("a") == "carved-teeth"


@pytest.mark.parametrize(("swap", "stays"), [("r1c1-r2c1", False), ("r1c1-r1c2", True)])
def test_scenario_11_an_attachment_is_lost_with_its_staying_condition(swap, stays):
    """§9."""
    table = with_carved_teeth()
    table.pass_to("movement")
    table.answer(RED, f"swap:{swap}")
    assert table.discard(RED) == ("" if stays else "carved-teeth")
    assert (table.piece("a")["attack"] > 8) == stays


def test_scenario_40_a_shield_has_room_for_one_attachment_whoever_played_it():
    """§9."""
    red = side("a b c", charm=CHARM, slay=on_picked_shield("destroy it"))
    table = scenario(red, side("x y z", charm=CHARM), first=BLUE, ritual_plays=2)
    table.play(BLUE, "charm", "a", "done")
    table.play(RED, "charm")
    assert table.refusal(RED, table.key(RED, "a")).rule == "R43"
    table.pick(RED, "b")
    table.play(RED, "slay", "a")
    assert (table.discard(RED), table.discard(BLUE)) == ("slay", "charm")


def test_r43_a_lost_attachment_goes_to_whoever_played_it_even_the_second_player():
    table = scenario(blue=side("x y z", charm=ritual("attach to any shield\ndestroy host")))
    table.answer(RED, "done")
    table.play(BLUE, "charm", "u")
    assert (table.discard(RED), table.discard(BLUE)) == ("", "charm")


def test_r43_a_placement_can_break_a_staying_condition():
    lonely = ritual("attach to own shield", standing="stay while own filled slots at most 3")
    table = scenario(side("a b c", hand="d", lonely=lonely))
    table.play(RED, "lonely", "a")
    table.pass_to("movement")
    table.answer(RED, "place:d:c2")
    assert table.discard(RED) == "lonely"


def test_r43_with_no_host_the_card_is_spent():
    charm = ritual("attach to own shield where damaged\ndamage enemy jarl by 1")
    table = scenario(side("a b c", charm=charm))
    table.play(RED, "charm")
    assert (table.discard(RED), table.jarl_defense(BLUE)) == ("charm", 40)


def test_r43_a_staying_condition_is_read_after_the_board_has_settled():
    table = scenario(side("a b c", hand="carved-teeth"))
    table.play(RED, "carved-teeth", "a")
    table.pass_to("movement")
    table.answer(RED, "swap:r1c1-r2c1")
    assert table.attachment("a") == "carved-teeth"


def test_r43_you_is_whoever_played_it_and_the_card_follows_its_host():
    leech = ritual("attach to enemy shield", standing="raise own total by 3")
    table = scenario(side("a b c", leech=leech), side("x y z / r . ."))
    table.play(RED, "leech", "x")
    table.pass_to("movement")
    table.answer(RED, "done")
    table.answer(BLUE, "swap:r1c1-r2c1")
    assert (table.attachment("x"), table.item(RED, 8), table.item(BLUE, 8)) == ("leech", 3, 0)


def test_r42_what_an_attachment_gives_lasts_as_long_as_it_stays():
    charm = ritual("attach to own shield\nraise own total by 2\nraise attack of own shield by 1")
    table = scenario(side("a b c", charm=charm, slay=on_picked_shield("destroy it")))
    table.play(RED, "charm", "a")
    table.pass_to("rituals")
    assert (table.item(RED, 8), table.piece("b")["attack"]) == (2, 6)
    table.play(RED, "slay", "a")
    assert (table.item(RED, 8), table.piece("b")["attack"]) == (0, 5)


def test_r42_an_attachment_that_has_lost_its_host_gives_nothing():
    lines = "attach to own shield\ndestroy host\nraise own total by 2\nraise dr of own shield by 1"
    table = scenario(side("a b c", charm=ritual(lines)))
    table.play(RED, "charm", "a")
    assert (table.item(RED, 8), table.piece("b")["dr"], table.discard(RED)) == (0, 0, "charm")


def test_scenario_13_jormungandr_rolls_at_once_and_then_as_its_phase_opens():
    """§9; R44."""
    table = scenario(side("a b c", hand=SERPENT), turn=3)
    table.play(RED, SERPENT, "x")
    table.roll(2)
    table.pass_to("rituals", turn=4)
    table.roll(3)
    assert (table.piece("x")["damage"], table.asked) == (5, (RED, "rituals"))


def test_r44_attachments_skip_a_later_phase_of_their_first_turn_and_act_in_play_order():
    def tick(line):
        return ritual("attach to own shield", trigger=f"each turn during runes\n{line}")

    cards = {"older": tick("heal own jarl by 5"), "newer": tick("damage own jarl by 1")}
    table = scenario(side("a b c", **cards), ritual_plays=2)
    table.play(RED, "older", "c")
    table.play(RED, "newer", "a")
    for _ in range(2):
        table.pass_to("battle")
        assert table.jarl_defense(RED) == 39
    assert [line.data["card"] for line in table.lines if line.kind == "acts"] == [*cards] * 2


def test_r44_an_attachment_that_has_just_been_lost_does_not_act():
    cards = {
        "older": ritual(trigger="in draw\ndestroy own shield where column is 1"),
        "newer": ritual(
            "attach to own shield", trigger="each turn during draw\ndamage own jarl by 1"
        ),
    }
    table = scenario(side("a b c", **cards), ritual_plays=2)
    table.play(RED, "older")
    table.play(RED, "newer", "a")
    table.pass_to("draw")
    assert (table.valhalla(RED), table.jarl_defense(RED)) == ("a", 39)
