"""The acceptance scenarios. A holds the marker, and no power or reroll applies unless named."""

import pytest

import meadhall
from tests.games.midgard.scenario import LEADERS, A, B, C, D, Scenario, at_sea, in_fight, village


def prepared(players):
    scenario = Scenario(meadhall.load("midgard", players=players, marker="wolf").new()).deal()
    pickers = []
    for leader in LEADERS[:players]:
        pickers.append(scenario.asked[0])
        scenario.answer(pickers[-1], f"leader:{leader}")
    return scenario.deal(), pickers


def test_1_two_players_are_set_up():
    scenario, _ = prepared(2)
    view = scenario.view()

    for seat in (A, B):
        assert scenario.has(seat, "food", "wood", "coin", "favor", "sword") == (1, 1, 1, 1, 1)
        assert (scenario.player(seat)["workers"], scenario.player(seat)["destiny_count"]) == (4, 1)
    assert view["supply"] == {"sword": 9, "spear": 11, "axe": 9}
    decks = {"troll": 15, "draugr": 19, "monster": 33, "journey": 15}
    assert view["decks"] == decks | {"rune": 8, "destiny": 10, "merchant": 7}
    assert len(scenario.state.stalls) == 2
    assert [post["id"] for post in view["posts"]][3:] == ["shore-1", "shore-2", "shore-3"]


def test_2_four_players_are_set_up():
    scenario, pickers = prepared(4)
    view, cards = scenario.view(), scenario.state.game.reference()["cards"]

    assert pickers == [D, C, B, A]
    assert [player["workers"] for player in view["players"]] == [3] * 4
    stalls = [cards[place["id"]]["kind"] for place in view["locations"][-4:]]
    assert stalls == ["military stall"] * 2 + ["economic stall"] * 2
    assert [bool(post["enemy"] and post["journey"]) for post in view["posts"][3:]] == [True] * 4
    assert (view["ships_on_sale"], view["supply"]["sword"]) == (["p1", "p2", "p3", "p4"], 7)
    assert scenario.asked == (A, "place")


def test_2_no_leader_is_picked_twice():
    scenario = Scenario(meadhall.load("midgard", marker="wolf").new()).deal()
    scenario.answer(B, "leader:ullr")
    assert "Another player" in scenario.refusal(A, "leader:ullr").reason


def test_3_a_taken_location_is_refused_and_begging_is_open():
    scenario = village()
    scenario.answer(A, "place:smokehouse")

    assert "already there" in scenario.refusal(B, "place:smokehouse").reason
    assert scenario.asked == (B, "place")
    scenario.answer(B, "place:begging")

    assert (scenario.has(B, "food", "blame"), scenario.player(B)["idle"]) == ((2, 1), 3)


def test_4_dice_that_do_not_fit_go_to_the_supply():
    scenario = village(sword=7).stock("crafted", spear=3).stock("supply", spear=5)
    scenario.answer(A, "place:hafter")

    assert scenario.has(A, "sword", "spear") == (7, 1)
    assert (scenario.view()["crafted"]["spear"], scenario.view()["supply"]["spear"]) == (0, 7)


def test_5_the_longhouse_gives_the_marker_without_a_sword():
    scenario = village(3).stock("supply", sword=0).wait(A)
    scenario.answer(B, "place:longhouse")

    assert (scenario.view()["marker"], scenario.has(B, "sword"), scenario.asked) == (
        B,
        1,
        (C, "place"),
    )


def test_6_the_church_takes_only_its_own_prices():
    scenario = village(coin=7)
    scenario.answer(A, "place:stave-church")

    assert "for that price" in scenario.refusal(A, "pay:2").reason
    assert "do not have the Coins" in scenario.refusal(A, "pay:10").reason
    scenario.answer(A, "pay:6")

    assert scenario.has(A, "coin", "favor") == (1, 4)


def test_7_the_market_keeps_the_sum():
    """One swap at a time (R23): a third Wood would take a fourth Food."""
    scenario = village(food=3, wood=0, coin=1)
    scenario.answer(A, "place:market", "swap:food:wood", "swap:food:wood", "swap:food:coin")

    scenario.refusal(A, "swap:food:wood")
    assert (scenario.has(A, "food", "wood", "coin"), scenario.asked) == ((0, 2, 2), (B, "place"))


def test_8_gylfir_pays_nothing_and_picks_the_warrior_that_fits():
    scenario = village(leader="gylfir", coin=0, sword=7).lay_merchant("s7")
    swords = scenario.view()["supply"]["sword"]
    scenario.answer(A, "place:merchant-ship")
    assert scenario.options(A) == ["take:sword", "take:spear"]
    scenario.answer(A, "take:spear")

    assert scenario.has(A, "sword", "spear", "wood", "coin") == (7, 1, 2, 0)
    assert (scenario.view()["supply"]["sword"], scenario.asked) == (swords, (B, "place"))


@pytest.mark.parametrize("leader", sorted(set(LEADERS) - {"gylfir"}))
def test_8_any_other_leader_must_pay(leader):
    assert "Coins" in village(leader=leader, coin=0).refusal(A, "place:merchant-ship").reason


def test_9_dagrun_with_true_vision_sees_four_destinies():
    drawn = ["prepared", "runemaster", "prosperous", "troll-slayer"]
    others = ["master-of-flames", "monster-hunter", "odins-favored", "earth-smasher"]
    scenario = village(leader="dagrun").give_runes(A, "true-vision").lay_journey(2, "storm")
    scenario.lay_deck("destiny", *drawn, *others)

    scenario.answer(A, "place:sages-house", "peek:2", "rune:true-vision")
    scenario.chance(*(f"draw:{card}" for card in drawn))
    assert (scenario.view(A)["offer"], scenario.view(B)["offer"]) == (drawn, [])
    scenario.answer(A, "keep:prosperous")

    assert (scenario.player(A)["destiny_count"], scenario.view()["decks"]["destiny"]) == (2, 7)
    assert scenario.view(A)["put_back"] == ["prepared", "runemaster", "troll-slayer"]
    assert scenario.view(B)["put_back"] == []
    assert [scenario.journey(2, viewer) for viewer in (A, B, None)] == ["storm", None, None]


def test_10_a_private_longship_sails_free_to_an_empty_shore():
    scenario = village(wood=2, coin=1)
    scenario.answer(A, "place:shipwright")
    assert (scenario.player(A)["ship"], scenario.has(A, "wood", "coin")) == ("p1", (0, 0))
    scenario.answer(B, "place:small-longship", "sail:1")

    scenario.answer(A, "place:own-longship")
    assert "already bound" in scenario.refusal(A, "sail:1").reason
    scenario.answer(A, "sail:2")

    assert (scenario.post("shore-2")["ship"], scenario.has(A, "coin")) == ("p1", 0)
    scenario.end_placement().order(A, {}).order(B, {}).deal().set(A, wood=9, coin=9)
    assert "only one longship" in scenario.refusal(A, "place:shipwright").reason


def test_11_orders_are_sealed_and_final():
    scenario = village(3).lay("troll", "t2").lay("draugr-left", "d2-red")
    for seat, location in enumerate(["troll", "draugr-left", "hunting-grounds"]):
        scenario.answer(seat, f"place:{location}")
    scenario.end_placement()
    assert scenario.state.waiting == (A, B)
    before = [scenario.view(A), scenario.view(C)]

    scenario.order(B, {"draugr-left": {"sword": 1}})

    for view in before:
        view["players"][B]["sealed"] = True
    assert [scenario.view(A), scenario.view(C)] == before
    assert "final" in scenario.refusal(B, "send:draugr-left:sword").reason
    scenario.order(A, {"troll": {"sword": 1}})
    assert scenario.crew("troll") == scenario.crew("draugr-left") == {"sword": 1}
    assert (scenario.asked, scenario.state.chance.seat) == ("sword roll", C)


def test_12_an_order_keeps_to_bans_capacity_and_what_is_held():
    def ordering():
        scenario = village(sword=3, axe=2, food=3).lay("troll", "t3").lay_journey(1, "all-quiet")
        scenario.answer(A, "place:small-longship", "sail:1")
        scenario.wait(B).answer(A, "place:troll")
        return scenario.end_placement()

    assert "that kind of warrior" in ordering().refusal(A, "send:troll:axe").reason
    full = ordering().send(A, "shore-1", sword=3, food=2)
    assert "full" in full.refusal(A, "send:shore-1:food").reason
    spent = ordering().send(A, "troll", sword=2).send(A, "shore-1", sword=1)
    assert "no more" in spent.refusal(A, "send:shore-1:sword").reason

    scenario = ordering().order(A, {"troll": {"sword": 3}, "shore-1": {"axe": 2, "food": 1}})
    assert (scenario.crew("troll"), scenario.crew("shore-1")) == (
        {"sword": 3},
        {"axe": 2, "food": 1},
    )


def test_13_svanhildr_hunts():
    scenario = village(leader="svanhildr", sword=2, spear=1, food=0, favor=0)
    scenario.answer(A, "place:hunting-grounds")
    scenario.end_placement().roll("hit", "double", "shield")

    assert scenario.has(A, "food", "sword", "spear") == (5, 2, 1)


def test_14_the_trolls_slayer_blames_a_rival():
    scenario = in_fight("t2", players=3, sword=3)
    scenario.roll("double", "shield", "blank")
    scenario.answer(A, "blame:bear")

    assert scenario.has(A, "sword", "glory", "wood") == (2, 4, 2)
    assert scenario.player(A)["defeated"] == ["t2"]
    assert [scenario.has(seat, "blame") for seat in (A, B, C)] == [0, 1, 0]


def test_15_a_troll_that_nobody_fights_blames_everyone_once():
    scenario = village(3).end_placement()
    assert [scenario.has(seat, "blame") for seat in (A, B, C)] == [1, 1, 1]

    scenario.chance("draw:t6")
    assert (scenario.view()["round"], scenario.post("troll")["enemy"]) == (2, "t6")


def test_16_asmundr_scores_his_reroll():
    scenario = in_fight("d2-red", "asmundr", favor=1, spear=2)
    scenario.roll("hit", "blank")
    scenario.answer(A, "pick:spear:blank", "reroll")
    scenario.roll("hit")

    assert scenario.has(A, "favor", "spear", "glory", "coin") == (0, 1, 2 + 3, 1 + 2)


def test_17_ullr_scores_once_for_two_doubles():
    scenario = in_fight("m2-red", "ullr", axe=4)
    scenario.roll("double", "double", "blank", "blank")

    assert scenario.has(A, "axe", "glory", "favor") == (2, 8 + 1, 1)


@pytest.mark.parametrize(("shore", "fighters"), [(1, 4), (3, 2)])
def test_18_the_unfed_starve(shore, fighters):
    scenario = at_sea("storm", shore, sword=5, food=3)
    scenario.answer(A, "lose:food")

    assert (scenario.crew(f"shore-{shore}"), scenario.asked) == ({"sword": fighters}, "sword roll")
    scenario.roll(*["double"] * fighters)
    assert scenario.has(A, "food", "sword") == (0, fighters - 2)


def test_19_the_kraken_pays_glory_and_no_card():
    scenario = village(sword=0, axe=3, food=2, favor=0).lay("shore-2", "m1-red")
    scenario.lay_journey(2, "kraken").answer(A, "place:small-longship", "sail:2")
    scenario.end_placement().order(A, {"shore-2": {"axe": 3, "food": 2}})

    scenario.roll("double", "hit", "blank")
    assert (scenario.crew("shore-2"), scenario.has(A, "glory")) == ({"axe": 1}, 3)
    scenario.roll("double")

    assert (scenario.has(A, "axe", "glory"), scenario.player(A)["defeated"]) == ((0, 3), [])
    assert (scenario.post("shore-2")["enemy"], scenario.view()["fight"]) == ("m1-red", None)


def test_20_three_runes_in_one_combat_round():
    scenario = in_fight("m7-red", runes=["reaction", "healing", "glory"], sword=3)
    scenario.roll("double", "hit", "shield")
    scenario.answer(A, "rune:reaction", "rune:healing", "rune:glory")

    assert scenario.has(A, "sword", "glory", "favor") == (3, 11 + 5, 1)
    assert scenario.player(A)["sheet"]["runes"] == 6
    assert "only once" in scenario.deal().refusal(A, "rune:glory").reason


def test_21_free_runes_cost_no_turn():
    scenario = village(coin=7).set(B, coin=10).give_runes(A, "wealth", "success")
    scenario.give_destinies(A, "prosperous").answer(A, "rune:wealth", "rune:success")

    assert (scenario.has(A, "coin", "glory"), scenario.asked) == ((12, 5), (A, "place"))
    for viewer in (B, None):
        assert [d["card"] for d in scenario.view(viewer)["players"][A]["destinies"]] == [
            "prosperous"
        ]


@pytest.mark.parametrize(("blame", "total"), [(4, 54), (7, 43)])
def test_22_the_final_score(blame, total):
    scenario = village(glory=40, food=2, favor=2, coin=8, blame=blame).set(B, food=2)
    scenario.give_slain(A, "d1-red", "m1-red", "d1-yellow", "d1-blue", "d2-blue", "m1-blue")
    scenario.give_destinies(A, "crusher-of-ice", "prepared").give_ship(A, "p1")
    scenario.give_runes(A, "gifts", spent=True).end_game()

    items = {"earned": 40, "destinies": 6 + 2, "sets": 5, "runes": 2, "ship": 3, "favor": 4}
    penalty = {4: -10, 7: -21}[blame]
    assert scenario.player(A)["sheet"] == items | {"coins": 2, "blame": penalty, "total": total}


@pytest.mark.parametrize(("monsters", "result"), [(4, (1, 0)), (5, (0.5, 0.5))])
def test_23_a_tie_goes_to_the_most_enemies(monsters, result):
    scenario = village(glory=48).set(B, glory=48).give_destinies(A).give_destinies(B)
    scenario.give_slain(A, "t1", "t2", "t3", "d1-red", "d2-red")
    scenario.give_slain(B, *[f"m{number}-red" for number in range(1, monsters + 1)]).end_game()

    assert [scenario.player(seat)["sheet"]["total"] for seat in (A, B)] == [50, 50]
    assert scenario.state.result == result
