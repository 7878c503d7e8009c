"""The battle calculator, against the rulebook's examples and against counting every roll."""

from collections import Counter
from itertools import product

import pytest

from meadhall import InputError
from meadhall.games.nordic_glory.game import NordicGlory
from meadhall.games.nordic_glory.tools.calculator import Query, answer, before_dice
from tests.games.nordic_glory.samples import GAME, PACK

FULL_SCORE = {"jarl": "liza", "elements": {"blood": 2}, "row1": [*"pqr"], "row2": ["s"]}


def entry(base=None, rolled=None, gems=None, **more):
    return {"items": [base, *[None] * 4, gems, *[None] * 3, rolled]} | more


def ask(first, second, target=None, **layout):
    return answer(GAME, Query(sides=[first, second], target=target or {}, layout=layout))


def hit(margin, target, gems=None, **layout):
    """The blow when Red wins by this much, against a Blue whose shields score nothing."""
    blue = {"items": [0, 0, 0, 0, 0, gems, 0, 0, 0, 0]}
    found = ask(entry(margin, 0), blue, target, **layout)["outcome"]["hit"]
    return found["net"], found["destroyed"], found["overflow"]


@pytest.mark.parametrize(
    ("totals", "dice", "doublings"),
    [((25, 20), (3, 2), (0, 0)), ((4, 9), (2, 0), (0, 0)), ((-3, 2), (2, 2), (1, 0))],
)
def test_the_odds_are_those_of_counting_every_roll(totals, dice, doublings):
    leads = Counter()
    for faces in product(range(1, 7), repeat=sum(dice)):
        own, other = sum(faces[: dice[0]]) << doublings[0], sum(faces[dice[0] :]) << doublings[1]
        leads[totals[0] + own - totals[1] - other] += 1
    every = 6 ** sum(dice)

    odds = before_dice(GAME, totals, dice, doublings)

    assert odds["spread"] == [{"lead": n, "chance": leads[n] / every} for n in sorted(leads)]
    assert odds["win"] == sum(leads[n] for n in leads if n > 0) / every
    assert odds["tie"] == leads[0] / every
    assert odds["loss"] == sum(leads[n] for n in leads if n < 0) / every
    assert odds["mean"] == sum(leads.elements()) / every


@pytest.mark.parametrize(("total", "certain"), [(21, "win"), (20, "tie"), (19, "loss")])
def test_without_dice_the_result_is_certain(total, certain):
    assert before_dice(GAME, (total, 20), (0, 0), (0, 0))[certain] == 1


@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ([(10_000, 0), (3, 3), (0, 0)], "A total is from -9,999 to 9,999, not 10000"),
        ([(0, 0), (3, -1), (0, 0)], "dice is from 0 to 100, not -1"),
        ([(0, 0), (101, 3), (0, 0)], "dice is from 0 to 100, not 101"),
        ([(0, 0), (3, 3), (0, 4)], "doublings is from 0 to 3, not 4"),
    ],
)
def test_numbers_past_the_limits_are_refused(numbers, message):
    with pytest.raises(InputError, match=message):
        before_dice(GAME, *numbers)


def test_only_the_scoring_values_that_are_marked_are_called_stand_ins():
    marked = {name: {"value": 7, "stand_in": True} for name in ("attack_gem_pair", "turn_limit")}
    heading = PACK["pack"] | {"numbers": PACK["pack"]["numbers"] | marked}
    game = NordicGlory.load(PACK | {"pack": heading}, None, {})

    assert before_dice(game, (0, 0), (0, 0), (0, 0))["stand_ins"] == {"attack_gem_pair": 7}


def test_scenario_20_picked_shields_are_scored():
    red, _ = ask(entry(rolled=9), entry(), red=FULL_SCORE, rune="courage")["sides"]

    assert (red["values"], red["total"]) == ([15, 4, 4, 4, 3, 2, 8, 0, 7, 9], 54)


def test_scenario_21_the_enemys_peace_regroups_them():
    blue = {"row1": [*"abt"]}
    red, _ = ask(entry(rolled=9), entry(), red=FULL_SCORE, blue=blue, rune="peace")["sides"]

    assert (red["values"], red["total"]) == ([15, 2, 0, 1, 0, 2, 8, 0, 0, 9], 35)


def test_a_typed_item_replaces_a_scored_one_and_the_pawn_skips_defense_gems():
    """§6.1, §6.3."""
    found = ask(entry(1, gems=50), entry(20), red=FULL_SCORE)

    assert found["leads"] == [-19, -15, -11, -7, -4, -4, 4, 4, 4, 4]


def test_the_dice_follow_the_front_line_and_strength():
    """§6.2: two shields and Strength roll three dice, against one."""
    found = ask(entry(0), entry(0), red={"row1": [*"av"]}, blue={"row1": ["a"]}, rune="strength")

    assert [found["odds"]["spread"][end]["lead"] for end in (0, -1)] == [3 - 6, 18 - 1]


def test_once_one_side_has_rolled_the_odds_are_of_the_others_dice():
    """Red's 2 is doubled, and Blue's one die beats that only with a 5 or a 6."""
    found = ask(entry(0, 2, doublings=1), entry(0, dice=1))

    assert (found["odds"]["loss"], found["odds"]["tie"], found["outcome"]) == (2 / 6, 1 / 6, None)


@pytest.mark.parametrize(
    ("margin", "target", "expected"),
    [
        (14, {"defense": 9, "has_gem": True}, (12, True, 3)),
        (14, {"defense": 9}, (14, True, 5)),
        (12, {"defense": 12}, (12, True, 0)),
        (10, {"defense": 9, "other_dr": 2, "cap": 3}, (3, False, 0)),
        (1, {"defense": 9, "has_gem": True}, (0, False, 0)),
        (35, {"defense": 10}, (35, True, 25)),
        (24, {"defense": 0, "other_dr": 5}, (24, False, 24)),
    ],
)
def test_scenarios_1_to_3_19_and_36_the_damage_to_a_typed_target(margin, target, expected):
    assert hit(margin, target, gems=2) == expected


def test_a_picked_target_has_its_own_damage_gems_and_love():
    blue = {"row1": ["w", {"card": "q", "damage": 1}, "r"]}

    assert hit(14, {"slot": "r1c2"}, blue=blue) == (12, True, 3)
    assert hit(14, {"slot": "r1c2"}, gems=5, blue=blue) == (9, True, 0)
    assert hit(14, {"slot": "r1c1"}, blue=blue, rune="love") == (8, False, 0)


def test_a_troll_cannot_be_named_and_protection_reaches_back():
    """R33, R34."""
    blue = {"row1": ["heart-troll", "a", "b"], "row2": ["c", "u"]}

    def targets(**rune):
        return ask(entry(99, 3), entry(rolled=3), blue=blue, **rune)["outcome"]["targets"]

    assert targets() == ["r1c2", "r1c3"]
    assert targets(rune="protection") == ["r1c2", "r1c3", "r2c2"]
    assert hit(7, {}, blue={"row1": ["heart-troll"]}) == (7, False, 7)


def test_either_side_may_win_and_a_tie_deals_nothing():
    def outcome(blue):
        found = ask(entry(5, 4), entry(blue, dice=0), {"defense": 1})["outcome"]
        return found["winner"], found["margin"], found["hit"] and found["hit"]["overflow"]

    assert [outcome(6), outcome(9), outcome(11)] == [(0, 3, 2), (None, 0, None), (1, 2, 1)]
