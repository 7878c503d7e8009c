"""The text picture tells a player what is needed for the choice at hand."""

from tests.games.midgard.scenario import A, B, Scenario, game, in_fight, village


def picture(scenario, viewer=A):
    return scenario.state.game.picture(scenario.view(viewer))


def test_the_leaders_powers_are_shown_while_they_are_picked():
    scenario = Scenario(game(2).new()).deal()
    scenario.answer(B, "leader:gylfir")
    assert "Gylfir the Seaworthy: The Merchant Ship costs you 1 Coin less. (Bear)" in picture(
        scenario
    )


def test_prices_and_feeding_are_shown_before_a_worker_is_placed():
    text = picture(village())
    assert "Karve*: Holds 6. Costs 2 Wood and 1 Coin to build." in text
    assert "Worker Huts: the price is 5 Coins." in text
    assert (text.count("1 Food feeds 2 warriors"), text.count("1 Food feeds 1 warrior;")) == (2, 1)


def test_a_peeked_journey_is_explained_to_the_peeker_alone():
    scenario = village().lay_journey(2, "whirlpool")
    scenario.answer(A, "place:sages-house", "peek:2")
    assert "Whirlpool: The ship loses 1 warrior." in picture(scenario)
    assert "Whirlpool" not in picture(scenario, B)


def test_the_dice_are_added_up_before_a_reroll():
    scenario = in_fight("t6", favor=1, sword=3)  # Attack 3.
    scenario.roll("double", "shield", "blank")
    assert "they deal 2 damage, and 2 warriors will fall" in picture(scenario)
