"""The cards of Seid and Varg whose lines are the least like their text do what the text says."""

import pytest

from tests.games.nordic_glory.position_builder import CARDS, FILES, blank, ritual, scenario, side
from tests.games.nordic_glory.scenario import BLUE, RED

SHARED = {card: {} for card in ("wolf", "great-wolf", "litter", "thorns")}
SEER = blank(tags=["seer"], symbol="pole")
SMITE = ritual("damage enemy jarl by 7")
WOLVES = ritual("create 2 wolf tokens")


def number(card, name):
    return CARDS[card]["numbers"][name]


def table_of(red, blue=None):
    names = {"tags": FILES["pack"]["names"]["tags"]}
    return scenario(red, blue, names=names, more_cards=SHARED, ritual_plays=3)


def with_two_wolves(card, blue=None):
    table = table_of(side("a b c", hand=card, wolves=WOLVES), blue)
    table.play(RED, "wolves", "column:c1", "column:c2")
    return table


def cards_on(table, seat):
    return [piece["card"] for piece in table.side(seat)["grid"] if piece]


@pytest.mark.parametrize(("dice", "winner", "margin"), [((1, 2), BLUE, 4), ((6, 3), RED, 2)])
def test_feigned_retreat_shrinks_a_loss_or_turns_it_into_a_win(dice, winner, margin):
    table = table_of(side("a b c", hand="feigned-retreat"))
    table.play(RED, "feigned-retreat")
    table.fight(lead=-7)
    table.play(RED, "feigned-retreat")
    table.roll(*dice)
    victim = "x" if winner == RED else "a"
    table.target(victim)
    assert table.piece(victim)["damage"] == margin


def test_sudden_fog_takes_more_off_for_each_pole():
    table = table_of(side("a b c", a=SEER, hand="sudden-fog"))
    table.fight(lead=-14)
    table.play(RED, "sudden-fog")
    table.target("b")
    taken_off = number("sudden-fog", "less") + number("sudden-fog", "more")
    assert table.piece("b")["damage"] == 14 - taken_off


def test_without_a_seer_no_answer_from_the_hand_is_asked_for():
    """R56: a built deck might hold any of the pack's answers, and is not slowed by these."""
    table = table_of(side("a b c", hand="sudden-fog false-trail break-of-day"))
    table.fight(lead=-14)
    assert table.state.waiting == (BLUE,)


def test_tangled_tongue_cancels_the_next_ritual():
    table = table_of(side("a b c", hand="tangled-tongue"), side("x y z", smite=SMITE))
    table.play(RED, "tangled-tongue", "done")
    table.play(BLUE, "smite")
    table.play(RED, "tangled-tongue")
    left = 40 - number("tangled-tongue", "harm")
    assert (table.jarl_defense(RED), table.jarl_defense(BLUE)) == (40, left)


def test_empty_larder_counts_the_cards_that_the_enemy_is_short_of():
    table = table_of(side("a b c", hand="empty-larder"), side("x y z", hand="idle idle"))
    table.play(RED, "empty-larder")
    short = number("empty-larder", "full") - 2
    assert table.item(RED, 8) == short * number("empty-larder", "bonus")


def test_last_of_the_litter_trades_two_tokens_for_a_great_wolf():
    table = with_two_wolves("last-of-the-litter")
    table.play(RED, "last-of-the-litter", "pick:own-r2c1", "pick:own-r2c2", "column:c3")
    assert (cards_on(table, RED), table.valhalla(RED)) == (["a", "b", "c", "great-wolf"], "")


def test_scapegoat_gives_up_a_token_in_place_of_one_hit_on_the_jarl():
    table = with_two_wolves("scapegoat", side("x y z", hand="smite smite", smite=SMITE))
    table.play(RED, "scapegoat", "done")
    table.play(BLUE, "smite")
    table.pick(RED, "pick:own-r2c1")
    assert (table.jarl_defense(RED), cards_on(table, RED).count("wolf")) == (40, 1)
    table.play(BLUE, "smite")
    assert table.jarl_defense(RED) == 33


def test_slip_the_fetter_spends_all_the_fury():
    fury = ritual("put 5 fury counters on own jarl")
    table = table_of(side("a b c", hand="slip-the-fetter slip-the-fetter", fury=fury))
    table.play(RED, "fury", "play:slip-the-fetter")
    assert table.jarl_defense(BLUE) == 40 - 5 - number("slip-the-fetter", "more")
    assert table.options(RED) == ["done"]


def test_a_wolfskin_cloak_leaves_a_wolf_when_its_host_falls():
    doom = ritual("destroy own shield where attached")
    table = table_of(side("a b c / d e f", hand="wolfskin-cloak", doom=doom))
    table.play(RED, "wolfskin-cloak", "a", "play:doom", "column:c1")
    assert cards_on(table, RED).count("wolf") == number("wolfskin-cloak", "wolves")
