"""Playing rituals: allowances, conditions, picks and timing (§5.3, §9)."""

import pytest

from tests.games.nordic_glory.position_builder import (
    blank,
    on_picked_shield,
    ritual,
    scenario,
    side,
)
from tests.games.nordic_glory.scenario import BLUE, RED, drawn


@pytest.mark.parametrize("order", [["idle", "sky"], ["sky", "idle"]])
def test_r38_one_ritual_and_one_element_in_either_order(order):
    table = scenario(side("a b c", hand="d idle idle sky sky"))
    table.play(RED, order[0])
    assert table.options(RED) == [f"play:{order[1]}", "done"]
    table.play(RED, order[1])
    assert table.options(RED) == ["done"]
    assert (table.discard(RED), table.side(RED)["jarl"]["elements"]) == ("idle", {"sky": 1})


def test_r38_raises_add_up_and_unused_plays_lapse():
    more = ritual("raise own ritual plays by 2")
    table = scenario(side("a b c", hand="more more", more=more))
    table.play(RED, "more")
    table.play(RED, "more")
    assert table.plays_left() == (3, 1)
    table.answer(RED, "done")
    assert table.plays_left() == (1, 1)
    table.pass_to("rituals")
    assert table.plays_left() == (1, 1)


def test_scenario_15_the_seers_word_raises_only_the_ritual_allowance_next_turn():
    """§5.3."""
    table = scenario(side("a b c", hand="the-seers-word idle idle sky sky"))
    table.play(RED, "the-seers-word", "predict:higher")
    table.fight(lead=1)
    table.target("x")
    table.pass_to("rituals")
    table.answer(RED, "play:idle", "play:idle", "play:sky")
    assert table.options(RED) == ["done"]
    table.pass_to("rituals")
    assert table.plays_left() == (1, 1)


def test_a_bonus_for_next_turn_waits_for_it():
    table = scenario(side("a b c", later=ritual("raise own total by 4 next turn")))
    table.play(RED, "later")
    bonuses = [table.item(RED, 8)]
    for _ in range(2):
        table.pass_to("draw")
        bonuses.append(table.item(RED, 8))
    assert bonuses == [0, 4, 0]


def test_scenario_41_a_false_condition_costs_nothing_and_a_lack_of_targets_does():
    """§9; R39."""
    cards = {
        "iffy": ritual("require own shield where damaged\nraise own total by 1"),
        "slay": ritual("choose it from enemy shield where damaged\ndestroy it"),
    }
    table = scenario(side("a b c", **cards))
    assert "one of your shields that is damaged" in table.refusal(RED, "play:iffy").reason
    table.play(RED, "slay")
    assert (table.hand(RED), table.discard(RED), table.plays_left()) == ("iffy", "slay", (0, 1))


def test_r39_a_later_test_never_blocks_the_play():
    table = scenario(side("a b c", card=ritual("stop unless you won\ndamage enemy jarl by 1")))
    table.play(RED, "card")
    assert (table.discard(RED), table.jarl_defense(BLUE)) == ("card", 40)


@pytest.mark.parametrize(
    ("first", "pickable"), [("halve", "x y z"), ("idle", "y z")], ids=["after", "before"]
)
def test_scenario_12_a_check_sees_only_what_was_played_before_it(first, pickable):
    """§9."""
    cards = {
        "halve": ritual("halve attack of enemy shield where column is 1"),
        "hit": ritual("choose it from enemy shield where attack at most 7\ndamage it by 1"),
    }
    blue = side("x y z", x=blank(attack=9))
    table = scenario(side("a b c", hand="idle", **cards), blue, ritual_plays=2)
    table.play(RED, first)
    table.play(RED, "hit")
    assert table.pickable(RED) == pickable
    assert table.piece("x")["attack"] == (5 if first == "halve" else 9)


def test_scenario_14_discarding_your_hand_spares_the_card_until_it_is_done():
    """§9."""
    purge = ritual("discard all from hand\nroll a die")
    table = scenario(side("a b c", hand="idle sea sky", purge=purge))
    table.play(RED, "purge")
    assert (table.hand(RED), table.discard(RED)) == ("", "idle sea sky")
    table.roll(1)
    assert table.discard(RED) == "idle purge sea sky"


def test_a_shield_discarded_from_hand_or_deck_is_lost_to_valhalla():
    purge = ritual("discard all shields from hand\ndiscard 5 from shield deck")
    table = scenario(side(". . .", hand="d idle", purge=purge))
    table.play(RED, "purge")
    table.draw("s t")
    assert (table.valhalla(RED), table.hand(RED), table.state.result) == ("d s t", "idle", (0, 1))


def test_cards_that_were_looked_at_and_left_go_under_the_deck():
    peek = ritual("look at 1 from shield deck\ndraw 1 from ritual deck")
    table = scenario(side("a b c", peek=peek))
    table.play(RED, "peek")
    table.draw("s idle")
    assert table.side(RED)["shield_deck"] == {"count": 2, "top": [], "bottom": ["s"]}


PARTIAL = [
    "choose 2 them from any shield\ndestroy them",
    "choose 2 them from any shield\nheal them by 1",
    "choose 2 them from any shield\nmove them anywhere",
    "choose 2 them from any shield\nreturn them to hand",
    "discard 2 from hand",
    "return 2 from hand to top of deck",
    "return 2 from valhalla to hand",
]


def may_stop(card, **options):
    table = scenario(side("a b c", hand="d e", valhalla="f g", card=card), **options)
    table.play(RED, "card")
    assert table.asked[1].startswith("pick-")
    return "done" in table.options(RED)


@pytest.mark.parametrize("lines", PARTIAL)
def test_option_partial_effects_and_r40_the_cards_own_switch(lines):
    assert may_stop(ritual(lines))
    assert not may_stop(ritual(lines), partial_effects=False)
    assert not may_stop(ritual(lines, full_effect=True))
    assert may_stop(ritual(lines.replace("2", "up to 2")), partial_effects=False)


@pytest.mark.parametrize(
    "lines",
    [
        "choose it from any shield\ndamage it by 1",
        "choose it from any shield\nraise attack of it by 1",
        "attach to any shield",
        "place 1 from hand",
        "return all from hand to top of deck",
    ],
)
def test_r40_other_picks_are_compulsory(lines):
    assert not may_stop(ritual(lines))


def test_r40_stopping_short_acts_on_those_picked_so_far():
    table = scenario(side("a b c", slay=ritual(PARTIAL[0])))
    table.play(RED, "slay", "x")
    assert table.pickable(RED) == "a b c y z done"
    table.pick(RED, "done")
    assert (table.valhalla(BLUE), table.discard(RED)) == ("x", "slay")


def test_r40_a_full_effect_takes_as_many_as_there_are():
    slay = ritual("choose 3 them from enemy shield\ndestroy them")
    table = scenario(side("a b c", slay=slay), side("x y ."), partial_effects=False)
    table.play(RED, "slay", "x", "y")
    assert (table.valhalla(BLUE), table.asked) == ("x y", (RED, "rituals"))


def test_r41_a_delayed_effect_is_discarded_at_once_and_picks_from_the_later_board():
    late = ritual(
        "require enemy shield where damaged",
        trigger="in rituals\nchoose it from enemy shield where row is 1\ndamage it by 1",
    )
    table = scenario(side("a b c", late=late), side("x y z / r . .", x=blank(damage=1)))
    table.play(RED, "late")
    assert table.discard(RED) == "late"
    table.pass_to("movement")
    table.answer(RED, "done")
    table.answer(BLUE, "swap:r1c1-r2c1", "done")
    assert table.pickable(RED) == "r y z"
    table.pick(RED, "r")
    table.pass_to("rituals")
    assert table.asked == (RED, "rituals")


def test_scenario_16_the_next_two_movement_phases_are_the_next_two_turns():
    """§5; R42."""
    table = scenario(side("a b c", cage=on_picked_shield("cage it for 2 movement phases")), turn=3)
    table.play(RED, "cage", "a")
    free = []
    for turn in (4, 5, 6):
        table.pass_to("movement", turn)
        free.append("swap:r1c1-r1c2" in table.options(RED))
    assert free == [False, False, True]


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("", 1),
        ("this turn", 1),
        ("through next turn", 2),
        ("for 3 battle phases", 3),
        ("for good", 4),
    ],
)
def test_r42_durations(duration, turns):
    table = scenario(side("a b c", boon=on_picked_shield(f"raise attack of it by 1 {duration}")))
    table.play(RED, "boon", "a")
    attacks = []
    for _ in range(4):
        table.pass_to("battle")
        attacks.append(table.piece("a")["attack"])
    assert attacks == [6] * turns + [5] * (4 - turns)


def test_shields_move_in_the_order_in_which_they_were_picked():
    table = scenario(side("a b c / d . .", march=ritual(PARTIAL[2])))
    table.play(RED, "march", "d", "a", "b", "c")
    assert table.board(RED) == drawn("c d a / b . .")
