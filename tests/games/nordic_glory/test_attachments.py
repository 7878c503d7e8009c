"""Rituals that stay on the battlefield: attachments and trolls (§9)."""

import pytest

from tests.games.nordic_glory.scenario import blank, on_one, ritual, scenario, side
from tests.games.nordic_glory.table import BLUE, RED, drawn

CHARM = ritual("attach to any shield", standing="raise attack of host by 1")
SERPENT = "jormungandr-the-destroyer"
# Strong enough to tie with a troll and two blanks.
GIANT = side("x y z", z=blank(attack=30))


def with_carved_teeth():
    boon = on_one("raise attack of it by 2")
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
    red = side("a b c", charm=CHARM, slay=on_one("destroy it"))
    table = scenario(red, side("x y z", charm=CHARM), first=BLUE, ritual_plays=2)
    table.play(BLUE, "charm", "a", "done")
    table.play(RED, "charm")
    assert table.refusal(RED, table.key(RED, "a")).rule == "R43"
    table.pick(RED, "b")
    table.play(RED, "slay", "a")
    assert (table.discard(RED), table.discard(BLUE)) == ("slay", "charm")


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
    table = scenario(side("a b c", charm=charm, slay=on_one("destroy it")))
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


def test_scenario_37_a_gift_troll_fights_for_its_side_and_goes_home_unpaid():
    """§9; R46."""
    red = side("a b c", a=blank(attack=30), hand="heart-troll", elements="heart")
    table = scenario(red, side("x y z / r . ."))
    table.play(RED, "heart-troll", "x")
    assert (table.board(BLUE), table.valhalla(BLUE)) == (drawn("T y z / r . ."), "x")
    assert (table.item(BLUE, 1), table.side(BLUE)["dice_due"]) == (30 + 10, 3)
    table.fight(lead=0)
    assert (table.board(BLUE), table.discard(RED)) == (drawn("r y z"), "heart-troll")
    assert (table.hand(BLUE), table.discard(BLUE)) == ("", "")


def test_r46_a_troll_must_take_a_row_one_shield_of_either_side():
    table = scenario(side("S b c / d . .", hand="heart-troll idle"))
    table.play(RED, "heart-troll")
    assert table.pickable(RED) == "b c x y z"
    table.pick(RED, "b")
    assert table.options(RED) == ["done"]


def test_r46_with_no_row_one_shield_a_troll_is_spent():
    table = scenario(side(". . .", hand="heart-troll"), side(". S ."))
    table.play(RED, "heart-troll")
    assert (table.discard(RED), table.board(RED)) == ("heart-troll", drawn(". . ."))


def test_scenario_38_a_group_with_a_troll_is_a_pair_at_most():
    """§9."""
    heart = blank(element="heart")
    assert scenario(side("T b c", b=heart, c=heart)).item(RED, 5) == 3
    assert scenario(side("T b c", b=heart)).item(RED, 5) == 3


def test_r47_nothing_that_says_shield_reaches_a_troll():
    card = on_one("double attack of every shield\ndamage every shield by 99\ndestroy every shield")
    red = side("T S c", c=blank(defense=99), card=card, jarl="liza-bladewind", elements="heart")
    table = scenario(red, side(". . ."))
    assert table.items(RED) == [65, *[0] * 9]
    table.play(RED, "card")
    assert table.refusal(RED, table.key(RED, "T")).rule == "R47"
    table.pick(RED, "c")
    assert (table.board(RED), table.item(RED, 1)) == (drawn("T S ."), 60)


def test_r47_a_troll_never_moves():
    table = scenario(side("T b c", c=blank(enhancement="raven")), at="movement")
    for key in ("swap:r1c1-r1c2", "swap:r1c1-r2c1", "raven:r1c3-r1c1"):
        assert table.refusal(RED, key).rule == "R47"


@pytest.mark.parametrize(("choice", "stone", "defense"), [("upkeep:r1c1", 2, 30), ("done", 3, 31)])
def test_scenario_39_upkeep_is_paid_before_the_jarl_acts(choice, stone, defense):
    """§9."""
    e = blank(element="stone")
    red = side("S b c / d e .", e=e, jarl="warden", elements="stone " * 3, defense=30)
    table = scenario(red, GIANT)
    table.fight(lead=0)
    table.answer(RED, choice)
    assert table.side(RED)["jarl"]["elements"] == {"stone": stone}
    assert table.jarl_defense(RED) == defense


def test_r48_each_troll_costs_its_own_matching_element_every_turn():
    red = side("T T S", hand="a", elements="heart sky")
    table = scenario(red, side("x y z", x=blank(attack=80)))
    table.fight(lead=0)
    assert table.options(RED) == ["upkeep:r1c1", "upkeep:r1c2", "done"]
    table.answer(RED, "upkeep:r1c2")
    assert (table.board(RED), table.discard(RED)) == (
        drawn(". T ."),
        "heart heart-troll stone-troll",
    )


def test_r48_a_paid_troll_is_due_again_next_turn():
    table = scenario(side("T b c", elements="heart heart"), GIANT)
    for _ in range(2):
        table.pass_to("resolution")
        table.answer(RED, "upkeep:r1c1")
    assert (table.discard(RED), table.board(RED)) == ("heart heart", drawn("T b c"))


def test_r48_unpaid_trolls_leave_together():
    """Had `T` left alone, `f` would have crossed to column 1."""
    table = scenario(side("T S c / . . f"), side("x y z", x=blank(attack=55)))
    table.fight(lead=0)
    assert table.board(RED) == drawn(". f c")
