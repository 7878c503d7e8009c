"""The heuristic bot, and the odds that it plans by."""

import pytest

import meadhall
from meadhall.games.midgard.ai.destinies import forecast, forecast_draw
from meadhall.games.midgard.rules.odds import Odds
from tests.games.midgard.scenario import A, B, at_sea, game, in_fight, village


def let_bot_answer(scenario, until):
    """The bot answers for A while the question is of this kind."""
    bot, keys = meadhall.bot("heuristic", seed=1), []
    while scenario.asked == (A, until):
        keys.append(scenario.state.key(A, bot.choose(scenario.state, A)))
        scenario.answer(A, keys[-1])
    return keys


def test_the_odds_are_exact():
    odds = Odds(game(2).config)
    # One axe against attack 1 has one roll: a hit or a double for defense 1, a double for 2.
    assert [odds.fight((0, 0, 1), 0, 1, defense).win for defense in (1, 2, 3)] == pytest.approx(
        [4 / 6, 2 / 6, 0]
    )
    # Two axes against attack 1 and defense 1 fail only on three blanks running.
    assert odds.fight((0, 0, 2), 0, 1, 1).win == pytest.approx(1 - (1 / 3) ** 3)
    # Svanhildr's sword deals 2 on three faces, and rolls again on a shield.
    assert odds.fight((1, 0, 0), 1, 1, 2).win == pytest.approx(3 / 5)


@pytest.mark.parametrize(("shore", "mouths"), [(1, 2), (3, 1)])
def test_it_feeds_its_crew_and_leaves_banned_warriors_at_home(shore, mouths):
    scenario = village(sword=3, spear=2, axe=3, food=5).lay(f"shore-{shore}", "m4-red")
    scenario.answer(A, "place:large-longship", f"sail:{shore}")
    sent = [key.split(":")[-1] for key in let_bot_answer(scenario.end_placement(), "assign")]

    assert "axe" not in sent
    assert 3 <= sent.count("sword") + sent.count("spear") <= sent.count("food") * mouths


def test_it_shares_its_warriors_among_its_fights():
    scenario = village(sword=0, spear=6).lay("troll", "t2").lay("draugr-left", "d2-red")
    scenario.answer(A, "place:troll")
    scenario.wait(B).answer(A, "place:draugr-left")
    let_bot_answer(scenario.end_placement(), "assign")

    assert min(scenario.crew("troll")["spear"], scenario.crew("draugr-left")["spear"]) >= 2


def test_it_sends_nobody_to_a_fight_that_cannot_be_won():
    scenario = village(food=3).lay("shore-1", "m12-red")
    scenario.answer(A, "place:small-longship", "sail:1")
    assert let_bot_answer(scenario.end_placement(), "assign") == ["confirm"]


def test_it_pays_to_reroll_only_when_that_can_matter():
    short, enough = (in_fight("m3-red", favor=1, axe=3) for _ in range(2))  # Attack 3, defense 3.
    short.roll("double", "blank", "blank")
    enough.roll("double", "hit", "blank")

    assert let_bot_answer(short, "reroll") == ["pick:axe:blank", "pick:axe:blank", "reroll"]
    assert let_bot_answer(enough, "reroll") == ["stand"]


def test_it_gives_a_storm_its_spare_food():
    assert let_bot_answer(at_sea("storm", sword=2, food=2), "lose") == ["lose:food"]


def test_dagrun_keeps_the_destiny_that_she_can_score_and_not_the_largest():
    scenario = village(4, "dagrun").give_slain(A, "t1", "t2", "t4")
    scenario.lay_deck("destiny", "troll-slayer", "slayer-of-the-undead").state.round = 6
    scenario.answer(A, "place:sages-house", "peek:1")
    assert let_bot_answer(scenario.deal(), "keep-destiny") == ["keep:troll-slayer"]


@pytest.mark.parametrize(("leader", "weights"), [(None, (1, 1, 1)), ("dagrun", (0, 1, 2))])
def test_a_visit_to_the_sage_is_worth_the_best_card_that_it_would_draw(leader, weights):
    """Of the three pairs that Dagrun may draw, the best card is in two and the worst wins none."""
    cards = "monster-hunter", "earth-smasher", "leader-of-armies"
    scenario = village(4, leader).lay_deck("destiny", *cards)
    values = sorted(forecast(scenario.state, A, scenario.number("destinies", c)) for c in cards)
    expected = sum(weight * value for weight, value in zip(weights, values, strict=True)) / 3

    assert forecast_draw(scenario.state, A) == pytest.approx(expected)
    assert forecast_draw(scenario.lay_deck("destiny").state, A) == 0
