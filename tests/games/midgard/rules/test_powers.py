"""Each leader (§2), Rune (§8) and Destiny (§9)."""

import pytest

from tests.games.midgard.scenario import A, B, C, at_sea, in_fight, village


def hunting(leader=None, runes=(), **goods):
    scenario = village(leader=leader, **({"sword": 0, "food": 0, "favor": 0} | goods))
    scenario.give_runes(A, *runes).answer(A, "place:hunting-grounds")
    return scenario.end_placement()


def test_asmundr_scores_a_favor_spent_on_a_hunt():
    scenario = hunting("asmundr", sword=1, favor=1)
    scenario.roll("blank")
    scenario.answer(A, "pick:sword:blank", "reroll")
    assert scenario.has(A, "glory", "favor") == (2, 0)


def test_dagrun_draws_two_destinies_and_keeps_one():
    scenario = village(leader="dagrun").give_destinies(A)
    scenario.answer(A, "place:sages-house", "peek:1")
    scenario.chance("draw:prepared", "draw:runemaster")
    assert "that you drew" in scenario.refusal(A, "keep:prosperous").reason
    scenario.answer(A, "keep:runemaster")

    assert [destiny["card"] for destiny in scenario.player(A)["destinies"]] == ["runemaster"]
    assert scenario.view(A)["put_back"] == ["prepared"]


def test_gylfir_keeps_his_coin_at_the_merchant_ship_but_not_for_a_longship():
    scenario = village(leader="gylfir")
    scenario.answer(A, "place:merchant-ship")
    assert scenario.has(A, "coin") == 1
    scenario.wait(B).answer(A, "place:large-longship", "sail:1")
    assert scenario.has(A, "coin") == 0


def test_svanhildrs_swords_alone_hit_harder():
    scenario = in_fight("m12-red", "svanhildr", ["reaction"], favor=1, sword=4, spear=1, axe=1)
    scenario.roll("hit", "double", "blank", "shield", "hit", "double")
    assert scenario.view()["fight"]["showing"]["damage"] == 2 + 3 + 1 + 2

    scenario.answer(A, "stand", "rune:reaction")
    assert scenario.view()["fight"]["damage"] == 8 + 1  # R17.


def test_ullr_scores_in_each_round_even_of_a_lost_fight_but_only_for_final_dice():
    scenario = in_fight("m12-red", "ullr", favor=1, axe=5)  # Attack 4, defense 7.
    scenario.roll("double", *["blank"] * 4)
    scenario.answer(A, "pick:axe:double", "reroll")
    scenario.roll("hit")
    assert scenario.has(A, "glory") == 0
    scenario.roll("double")
    assert (scenario.has(A, "glory"), scenario.player(A)["defeated"]) == (1, [])


def test_ullr_scores_nothing_on_a_hunt():
    scenario = hunting("ullr", axe=1)
    scenario.roll("double")
    assert scenario.has(A, "food", "glory") == (2, 0)


@pytest.mark.parametrize(
    ("rune", "glory"),
    {
        "gifts": 2,
        "wealth": 3,
        "knowledge": 3,
        "success": 1,
        "true-vision": 2,
        "journey": 2,
        "potential": 3,
        "reaction": 3,
        "healing": 2,
        "glory": 1,
    }.items(),
)
def test_a_rune_is_worth_its_glory_played_or_not(rune, glory):
    for spent in (False, True):
        assert village().give_runes(A, rune, spent=spent).player(A)["sheet"]["runes"] == glory


def test_gifts_gives_any_four_goods():
    scenario = village().give_runes(A, "gifts")
    scenario.answer(A, "rune:gifts")
    assert scenario.options(A) == ["take:food", "take:wood", "take:coin"]
    scenario.answer(A, "take:food", "take:coin", "take:coin", "take:wood")

    assert (scenario.has(A, "food", "wood", "coin"), scenario.asked) == ((2, 2, 3), (A, "place"))


@pytest.mark.parametrize(("before", "after"), [(0, 0), (3, 6), (5, 10), (9, 14)])
def test_wealth_doubles_up_to_five_coins(before, after):
    scenario = village(coin=before).give_runes(A, "wealth")
    scenario.answer(A, "rune:wealth")
    assert scenario.has(A, "coin") == after


def test_knowledge_shows_the_journeys_on_the_shores_to_its_owner():
    scenario = village().give_runes(A, "knowledge").lay_journey(2, "lost").lay_journey(3, "kraken")
    scenario.answer(A, "rune:knowledge")

    assert [scenario.journey(shore, A) for shore in (1, 2, 3)] == ["all-quiet", "lost", "kraken"]
    assert [scenario.journey(shore, B) for shore in (1, 2, 3)] == [None] * 3


@pytest.mark.parametrize(("rivals_trolls", "glory"), [([], 6), (["t2"], 3), (["t2", "t3"], 0)])
def test_success_uses_the_hidden_piles_and_the_destiny_scores_again(rivals_trolls, glory):
    scenario = village().give_runes(A, "success").give_destinies(A, "troll-slayer", "runemaster")
    scenario.give_slain(A, "t1").give_slain(B, *rivals_trolls).answer(A, "rune:success")
    assert "do not have" in scenario.refusal(A, "show:prepared").reason
    scenario.answer(A, "show:troll-slayer")

    assert scenario.log(B)[-1] == f"Wolf shows Troll Slayer, and gains {glory} Glory."
    assert [d["card"] for d in scenario.view(B)["players"][A]["destinies"]] == ["troll-slayer"]
    sheet = scenario.end_game().player(A)["sheet"]
    assert (sheet["earned"], sheet["destinies"]) == (glory, glory + 4)


def test_true_vision_draws_three_and_may_be_saved():
    scenario = village().give_runes(A, "true-vision")
    scenario.answer(A, "place:sages-house", "peek:1", "rune:true-vision")
    assert len(scenario.deal().options(A)) == 3

    scenario = village().give_runes(A, "true-vision")
    scenario.answer(A, "place:sages-house", "peek:1", "pass")
    assert scenario.deal().asked == (B, "place")
    assert scenario.player(A)["runes"] == [{"card": "true-vision", "spent": False}]


def test_the_journey_rune_replaces_a_journey_before_it_takes_effect():
    scenario = at_sea("lost", runes=["journey"], sword=3, food=2)
    scenario.answer(A, "rune:journey")
    scenario.chance("draw:whirlpool")

    assert (scenario.crew("shore-1"), scenario.journey(1, None)) == ({"sword": 2}, "whirlpool")
    assert scenario.view()["discards"]["journeys"] == ["lost"]


def test_the_journey_rune_cannot_draw_the_card_that_it_discards():
    scenario = at_sea("lost", runes=["journey"], sword=1).lay_deck("journey")
    scenario.state.journey_discards = (scenario.number("journeys", "storm"),)
    scenario.answer(A, "rune:journey")

    assert [scenario.state.chance.key(card) for card in scenario.state.chance.faces] == [
        "draw:storm"
    ]


def test_potential_rerolls_the_blanks_of_a_hunt_for_no_favor():
    scenario = hunting("asmundr", ["potential"], sword=4)
    scenario.roll("blank", "shield", "blank", "hit")
    assert scenario.options(A) == ["rune:potential", "stand"]
    scenario.answer(A, "rune:potential")
    scenario.roll("double", "blank")

    assert scenario.has(A, "food", "glory") == (3, 0)


def test_potential_can_follow_a_reroll():
    scenario = in_fight("t1", runes=["potential"], favor=1, sword=1)
    scenario.roll("hit")
    assert scenario.refusal(A, "rune:potential").rule == "R24"
    scenario.answer(A, "pick:sword:hit", "reroll")
    scenario.roll("blank")
    assert scenario.options(A) == ["rune:potential", "stand"]


def test_reaction_lasts_one_round_and_its_shields_still_block():
    scenario = in_fight("d4-red", runes=["reaction"], spear=2)  # Attack 1, defense 3.
    scenario.roll("shield", "shield")
    scenario.answer(A, "rune:reaction")
    scenario.roll("shield", "shield")

    assert (scenario.view()["fight"]["damage"], scenario.crew("draugr-left")) == (2, {"spear": 2})


def test_healing_lasts_one_round_and_is_not_offered_against_hunger():
    scenario = at_sea("all-quiet", runes=["healing"], axe=5, food=2)
    assert scenario.crew("shore-1") == {"axe": 4}
    scenario.roll(*["blank"] * 4)
    scenario.answer(A, "rune:healing")
    scenario.roll(*["blank"] * 4)

    assert scenario.crew("shore-1") == {"axe": 2}


def test_the_glory_rune_rounds_down_works_on_the_kraken_and_ignores_ullr():
    scenario = at_sea("kraken", leader="ullr", runes=["glory"], axe=2)
    scenario.roll("double", "hit")
    scenario.answer(A, "rune:glory")
    assert scenario.has(A, "glory") == 3 + 1 + 1


def test_a_rune_is_refused_at_another_moment_or_in_another_hand():
    scenario = village().give_runes(A, "healing").give_runes(B, "gifts")
    assert "in a fight" in scenario.refusal(A, "rune:healing").reason
    assert "do not have" in scenario.refusal(A, "rune:gifts").reason


def test_free_runes_have_a_window_after_placement_and_another_before_scoring():
    scenario = (
        village(3).give_runes(A, "wealth").give_runes(B, "healing").give_runes(C, "knowledge")
    )
    scenario.state.marker = C
    scenario.end_game()
    asked = []
    while not scenario.state.over:
        asked.append((scenario.view()["phase"], scenario.asked[0]))
        scenario.answer(scenario.asked[0], "pass")

    assert asked == [("placement", C), ("placement", A), ("clean-up", C), ("clean-up", A)]


def _holding(measure):
    def give(scenario, seat, count):
        if measure == "runes":
            scenario.give_runes(seat, *["gifts", "glory"][:count], spent=True)
        elif measure[1].isdigit():
            scenario.give_slain(seat, *[measure] * count)
        else:
            scenario.set(seat, **{"sword": 0, measure: count})

    return give


@pytest.mark.parametrize(
    ("destiny", "give", "sole", "shared"),
    [
        ("master-of-flames", _holding("d1-red"), 6, 3),
        ("earth-smasher", _holding("m1-yellow"), 6, 3),
        ("crusher-of-ice", _holding("d1-blue"), 6, 3),
        ("troll-slayer", _holding("t1"), 6, 3),
        ("slayer-of-the-undead", _holding("d2-red"), 7, 3),
        ("monster-hunter", _holding("m1-red"), 4, 2),
        ("leader-of-armies", _holding("axe"), 7, 3),
        ("prepared", _holding("food"), 5, 2),
        ("craftsman", _holding("wood"), 5, 2),
        ("prosperous", _holding("coin"), 5, 2),
        ("odins-favored", _holding("favor"), 4, 2),
        ("runemaster", _holding("runes"), 4, 2),
    ],
)
def test_each_destiny_scores_a_lead_of_at_least_one(destiny, give, sole, shared):
    def score(own, rivals):
        scenario = village(3).give_destinies(A, destiny)
        for seat, count in ((A, own), (B, 0), (C, rivals)):
            give(scenario, seat, count)
        return scenario.end_game().player(A)["sheet"]["destinies"]

    assert [score(2, 1), score(2, 2), score(1, 2), score(0, 0)] == [sole, shared, 0, 0]


@pytest.mark.parametrize(("blame", "glory"), list(enumerate([0, -1, -3, -6, -10, -15, -21, -21])))
def test_blame_costs_more_and_more(blame, glory):
    assert village(blame=blame).player(A)["sheet"]["blame"] == glory


def test_trolls_make_no_sets_and_each_enemy_is_in_one():
    slain = ["d1-red", "m1-red", "d1-blue", "d2-blue", "m2-blue", "t1", "m1-yellow", "m2-yellow"]
    assert village().give_slain(A, *slain).player(A)["sheet"]["sets"] == 10


def test_knowledge_reaches_the_fourth_shore_and_no_rival():
    scenario = village(4).give_runes(A, "knowledge").lay_journey(4, "storm")
    scenario.answer(A, "rune:knowledge")
    assert [scenario.journey(4, viewer) for viewer in (0, 1, 2, 3, None)] == ["storm", *[None] * 4]


def test_knowledge_before_scoring_passes_over_a_shore_whose_journey_is_gone():
    scenario = village().give_runes(A, "knowledge")
    scenario.answer(A, "place:small-longship", "sail:1")
    scenario.end_game().answer(A, "pass", "confirm", "rune:knowledge")

    looks = [line.partition(":")[0] for line in scenario.log(A) if "looks" in line]
    assert looks == [f"Wolf looks at the Journey to shore {shore}" for shore in (2, 3)]


@pytest.mark.parametrize(("face", "rune"), [("shield", "reaction"), ("hit", "healing")])
def test_reaction_needs_a_shield_and_healing_a_loss(face, rune):
    scenario = in_fight("t1", runes=["reaction", "healing"], sword=1)  # Attack 1.
    scenario.roll(face)
    assert scenario.options(A) == [f"rune:{rune}", "pass"]


def test_potential_waits_while_dice_are_picked_for_a_reroll():
    scenario = in_fight("t1", runes=["potential"], favor=1, sword=2)
    scenario.roll("blank", "shield")
    scenario.answer(A, "pick:sword:shield")
    assert "picked dice" in scenario.refusal(A, "rune:potential").reason


def test_a_total_can_be_below_zero():
    scenario = village(blame=4).give_destinies(A).end_game()
    assert scenario.player(A)["sheet"]["total"] == 2 - 10


def test_only_the_tied_leaders_piles_break_a_tie():
    scenario = village(3).give_slain(A, "t1", "t1").give_slain(B, "t2").give_slain(C, *["t3"] * 3)
    for seat, glory in ((A, 20), (B, 20), (C, 19)):
        scenario.set(seat, glory=glory).give_destinies(seat)
    assert scenario.end_game().state.result == (1, 0, 0)
