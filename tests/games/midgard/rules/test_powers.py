"""Each leader (§2), Rune (§8) and Destiny (§9)."""

import pytest

from tests.games.midgard.scenario import A, B, C, at_sea, at_war, village


def hunting(leader=None, runes=(), **goods):
    table = village(leader=leader, **({"sword": 0, "food": 0, "favor": 0} | goods))
    table.give_runes(A, *runes).answer(A, "place:hunting-grounds")
    return table.end_placement()


def test_asmundr_scores_a_favor_spent_on_a_hunt():
    table = hunting("asmundr", sword=1, favor=1)
    table.roll("blank")
    table.answer(A, "pick:sword:blank", "reroll")
    assert table.has(A, "glory", "favor") == (2, 0)


def test_dagrun_draws_two_destinies_and_keeps_one():
    table = village(leader="dagrun").give_destinies(A)
    table.answer(A, "place:sages-house", "peek:1")
    table.chance("draw:prepared", "draw:runemaster")
    assert "that you drew" in table.refusal(A, "keep:prosperous").reason
    table.answer(A, "keep:runemaster")

    assert [destiny["card"] for destiny in table.player(A)["destinies"]] == ["runemaster"]
    assert table.view(A)["put_back"] == ["prepared"]


def test_gylfir_keeps_his_coin_at_the_merchant_ship_but_not_for_a_longship():
    table = village(leader="gylfir")
    table.answer(A, "place:merchant-ship")
    assert table.has(A, "coin") == 1
    table.wait(B).answer(A, "place:large-longship", "sail:1")
    assert table.has(A, "coin") == 0


def test_svanhildrs_swords_alone_hit_harder():
    table = at_war("m12-red", "svanhildr", ["reaction"], favor=1, sword=4, spear=1, axe=1)
    table.roll("hit", "double", "blank", "shield", "hit", "double")
    assert table.view()["fight"]["showing"]["damage"] == 2 + 3 + 1 + 2

    table.answer(A, "stand", "rune:reaction")
    assert table.view()["fight"]["damage"] == 8 + 1  # R17.


def test_ullr_scores_in_each_round_even_of_a_lost_fight_but_only_for_final_dice():
    table = at_war("m12-red", "ullr", favor=1, axe=5)  # Attack 4, defense 7.
    table.roll("double", *["blank"] * 4)
    table.answer(A, "pick:axe:double", "reroll")
    table.roll("hit")
    assert table.has(A, "glory") == 0
    table.roll("double")
    assert (table.has(A, "glory"), table.player(A)["defeated"]) == (1, [])


def test_ullr_scores_nothing_on_a_hunt():
    table = hunting("ullr", axe=1)
    table.roll("double")
    assert table.has(A, "food", "glory") == (2, 0)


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
    table = village().give_runes(A, "gifts")
    table.answer(A, "rune:gifts")
    assert table.options(A) == ["take:food", "take:wood", "take:coin"]
    table.answer(A, "take:food", "take:coin", "take:coin", "take:wood")

    assert (table.has(A, "food", "wood", "coin"), table.asked) == ((2, 2, 3), (A, "place"))


@pytest.mark.parametrize(("before", "after"), [(0, 0), (3, 6), (5, 10), (9, 14)])
def test_wealth_doubles_up_to_five_coins(before, after):
    table = village(coin=before).give_runes(A, "wealth")
    table.answer(A, "rune:wealth")
    assert table.has(A, "coin") == after


def test_knowledge_shows_the_journeys_on_the_shores_to_its_owner():
    table = village().give_runes(A, "knowledge").lay_journey(2, "lost").lay_journey(3, "kraken")
    table.answer(A, "rune:knowledge")

    assert [table.journey(shore, A) for shore in (1, 2, 3)] == ["all-quiet", "lost", "kraken"]
    assert [table.journey(shore, B) for shore in (1, 2, 3)] == [None] * 3


@pytest.mark.parametrize(("rivals_trolls", "glory"), [([], 6), (["t2"], 3), (["t2", "t3"], 0)])
def test_success_uses_the_hidden_piles_and_the_destiny_scores_again(rivals_trolls, glory):
    table = village().give_runes(A, "success").give_destinies(A, "troll-slayer", "runemaster")
    table.give_slain(A, "t1").give_slain(B, *rivals_trolls).answer(A, "rune:success")
    assert "do not have" in table.refusal(A, "show:prepared").reason
    table.answer(A, "show:troll-slayer")

    assert table.log(B)[-1] == f"Wolf shows Troll Slayer, and gains {glory} Glory."
    assert [d["card"] for d in table.view(B)["players"][A]["destinies"]] == ["troll-slayer"]
    sheet = table.end_game().player(A)["sheet"]
    assert (sheet["earned"], sheet["destinies"]) == (glory, glory + 4)


def test_true_vision_draws_three_and_may_be_saved():
    table = village().give_runes(A, "true-vision")
    table.answer(A, "place:sages-house", "peek:1", "rune:true-vision")
    assert len(table.deal().options(A)) == 3

    table = village().give_runes(A, "true-vision")
    table.answer(A, "place:sages-house", "peek:1", "pass")
    assert table.deal().asked == (B, "place")
    assert table.player(A)["runes"] == [{"card": "true-vision", "spent": False}]


def test_the_journey_rune_replaces_a_journey_before_it_takes_effect():
    table = at_sea("lost", runes=["journey"], sword=3, food=2)
    table.answer(A, "rune:journey")
    table.chance("draw:whirlpool")

    assert (table.crew("shore-1"), table.journey(1, None)) == ({"sword": 2}, "whirlpool")
    assert table.view()["discards"]["journeys"] == ["lost"]


def test_the_journey_rune_cannot_draw_the_card_that_it_discards():
    table = at_sea("lost", runes=["journey"], sword=1).lay_deck("journey")
    table.state.journey_discards = (table.number("journeys", "storm"),)
    table.answer(A, "rune:journey")

    assert [table.state.chance.key(card) for card in table.state.chance.faces] == ["draw:storm"]


def test_potential_rerolls_the_blanks_of_a_hunt_for_no_favor():
    table = hunting("asmundr", ["potential"], sword=4)
    table.roll("blank", "shield", "blank", "hit")
    assert table.options(A) == ["rune:potential", "stand"]
    table.answer(A, "rune:potential")
    table.roll("double", "blank")

    assert table.has(A, "food", "glory") == (3, 0)


def test_potential_can_follow_a_reroll():
    table = at_war("t1", runes=["potential"], favor=1, sword=1)
    table.roll("hit")
    assert table.refusal(A, "rune:potential").rule == "R24"
    table.answer(A, "pick:sword:hit", "reroll")
    table.roll("blank")
    assert table.options(A) == ["rune:potential", "stand"]


def test_reaction_lasts_one_round_and_its_shields_still_block():
    table = at_war("d4-red", runes=["reaction"], spear=2)  # Attack 1, defense 3.
    table.roll("shield", "shield")
    table.answer(A, "rune:reaction")
    table.roll("shield", "shield")

    assert (table.view()["fight"]["damage"], table.crew("draugr-left")) == (2, {"spear": 2})


def test_healing_lasts_one_round_and_is_not_offered_against_hunger():
    table = at_sea("all-quiet", runes=["healing"], axe=5, food=2)
    assert table.crew("shore-1") == {"axe": 4}
    table.roll(*["blank"] * 4)
    table.answer(A, "rune:healing")
    table.roll(*["blank"] * 4)

    assert table.crew("shore-1") == {"axe": 2}


def test_the_glory_rune_rounds_down_works_on_the_kraken_and_ignores_ullr():
    table = at_sea("kraken", leader="ullr", runes=["glory"], axe=2)
    table.roll("double", "hit")
    table.answer(A, "rune:glory")
    assert table.has(A, "glory") == 3 + 1 + 1


def test_a_rune_is_refused_at_another_moment_or_in_another_hand():
    table = village().give_runes(A, "healing").give_runes(B, "gifts")
    assert "in a fight" in table.refusal(A, "rune:healing").reason
    assert "do not have" in table.refusal(A, "rune:gifts").reason


def test_free_runes_have_a_window_after_placement_and_another_before_scoring():
    table = village(3).give_runes(A, "wealth").give_runes(B, "healing").give_runes(C, "knowledge")
    table.state.marker = C
    table.end_game()
    asked = []
    while not table.state.over:
        asked.append((table.view()["phase"], table.asked[0]))
        table.answer(table.asked[0], "pass")

    assert asked == [("placement", C), ("placement", A), ("clean-up", C), ("clean-up", A)]


def _holding(measure):
    def give(table, seat, count):
        if measure == "runes":
            table.give_runes(seat, *["gifts", "glory"][:count], spent=True)
        elif measure[1].isdigit():
            table.give_slain(seat, *[measure] * count)
        else:
            table.set(seat, **{"sword": 0, measure: count})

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
        table = village(3).give_destinies(A, destiny)
        for seat, count in ((A, own), (B, 0), (C, rivals)):
            give(table, seat, count)
        return table.end_game().player(A)["sheet"]["destinies"]

    assert [score(2, 1), score(2, 2), score(1, 2), score(0, 0)] == [sole, shared, 0, 0]


@pytest.mark.parametrize(("blame", "glory"), list(enumerate([0, -1, -3, -6, -10, -15, -21, -21])))
def test_blame_costs_more_and_more(blame, glory):
    assert village(blame=blame).player(A)["sheet"]["blame"] == glory


def test_trolls_make_no_sets_and_each_enemy_is_in_one():
    slain = ["d1-red", "m1-red", "d1-blue", "d2-blue", "m2-blue", "t1", "m1-yellow", "m2-yellow"]
    assert village().give_slain(A, *slain).player(A)["sheet"]["sets"] == 10


def test_knowledge_reaches_the_fourth_shore_and_no_rival():
    table = village(4).give_runes(A, "knowledge").lay_journey(4, "storm")
    table.answer(A, "rune:knowledge")
    assert [table.journey(4, viewer) for viewer in (0, 1, 2, 3, None)] == ["storm", *[None] * 4]


def test_knowledge_before_scoring_passes_over_a_shore_whose_journey_is_gone():
    table = village().give_runes(A, "knowledge")
    table.answer(A, "place:small-longship", "sail:1")
    table.end_game().answer(A, "pass", "confirm", "rune:knowledge")

    looks = [line.partition(":")[0] for line in table.log(A) if "looks" in line]
    assert looks == [f"Wolf looks at the Journey to shore {shore}" for shore in (2, 3)]


@pytest.mark.parametrize(("face", "rune"), [("shield", "reaction"), ("hit", "healing")])
def test_reaction_needs_a_shield_and_healing_a_loss(face, rune):
    table = at_war("t1", runes=["reaction", "healing"], sword=1)  # Attack 1.
    table.roll(face)
    assert table.options(A) == [f"rune:{rune}", "pass"]


def test_potential_waits_while_dice_are_picked_for_a_reroll():
    table = at_war("t1", runes=["potential"], favor=1, sword=2)
    table.roll("blank", "shield")
    table.answer(A, "pick:sword:shield")
    assert "picked dice" in table.refusal(A, "rune:potential").reason


def test_a_total_can_be_below_zero():
    table = village(blame=4).give_destinies(A).end_game()
    assert table.player(A)["sheet"]["total"] == 2 - 10


def test_only_the_tied_leaders_piles_break_a_tie():
    table = village(3).give_slain(A, "t1", "t1").give_slain(B, "t2").give_slain(C, *["t3"] * 3)
    for seat, glory in ((A, 20), (B, 20), (C, 19)):
        table.set(seat, glory=glory).give_destinies(seat)
    assert table.end_game().state.result == (1, 0, 0)
