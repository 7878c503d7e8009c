"""The acceptance scenarios. A holds the marker, and no power or reroll applies unless named."""

import pytest

import meadhall
from tests.games.midgard.scenario import CAST, A, B, C, D, Table, at_sea, at_war, village


def prepared(players):
    table = Table(meadhall.load("midgard", players=players, marker="wolf").new()).deal()
    pickers = []
    for leader in CAST[:players]:
        pickers.append(table.asked[0])
        table.answer(pickers[-1], f"leader:{leader}")
    return table.deal(), pickers


def test_1_two_players_are_set_up():
    table, _ = prepared(2)
    view = table.view()

    for seat in (A, B):
        assert table.has(seat, "food", "wood", "coin", "favor", "sword") == (1, 1, 1, 1, 1)
        assert (table.player(seat)["workers"], table.player(seat)["destiny_count"]) == (4, 1)
    assert view["supply"] == {"sword": 9, "spear": 11, "axe": 9}
    decks = {"troll": 15, "draugr": 19, "monster": 33, "journey": 15}
    assert view["decks"] == decks | {"rune": 8, "destiny": 10, "merchant": 7}
    assert len(table.state.stalls) == 2
    assert [post["id"] for post in view["posts"]][3:] == ["shore-1", "shore-2", "shore-3"]


def test_2_four_players_are_set_up():
    table, pickers = prepared(4)
    view, cards = table.view(), table.state.game.reference()["cards"]

    assert pickers == [D, C, B, A]
    assert [player["workers"] for player in view["players"]] == [3] * 4
    stalls = [cards[place["id"]]["kind"] for place in view["locations"][-4:]]
    assert stalls == ["military stall"] * 2 + ["economic stall"] * 2
    assert [bool(post["enemy"] and post["journey"]) for post in view["posts"][3:]] == [True] * 4
    assert (view["ships_on_sale"], view["supply"]["sword"]) == (["p1", "p2", "p3", "p4"], 7)
    assert table.asked == (A, "place")


def test_2_no_leader_is_picked_twice():
    table = Table(meadhall.load("midgard", marker="wolf").new()).deal()
    table.answer(B, "leader:ullr")
    assert "Another player" in table.refusal(A, "leader:ullr").reason


def test_3_a_taken_location_is_refused_and_begging_is_open():
    table = village()
    table.answer(A, "place:smokehouse")

    assert "already there" in table.refusal(B, "place:smokehouse").reason
    assert table.asked == (B, "place")
    table.answer(B, "place:begging")

    assert (table.has(B, "food", "blame"), table.player(B)["idle"]) == ((2, 1), 3)


def test_4_dice_that_do_not_fit_go_to_the_supply():
    table = village(sword=7).stock("crafted", spear=3).stock("supply", spear=5)
    table.answer(A, "place:hafter")

    assert table.has(A, "sword", "spear") == (7, 1)
    assert (table.view()["crafted"]["spear"], table.view()["supply"]["spear"]) == (0, 7)


def test_5_the_longhouse_gives_the_marker_without_a_sword():
    table = village(3).stock("supply", sword=0).wait(A)
    table.answer(B, "place:longhouse")

    assert (table.view()["marker"], table.has(B, "sword"), table.asked) == (B, 1, (C, "place"))


def test_6_the_church_takes_only_its_own_prices():
    table = village(coin=7)
    table.answer(A, "place:stave-church")

    assert "for that price" in table.refusal(A, "pay:2").reason
    assert "do not have the Coins" in table.refusal(A, "pay:10").reason
    table.answer(A, "pay:6")

    assert table.has(A, "coin", "favor") == (1, 4)


def test_7_the_market_keeps_the_sum():
    """One swap at a time (R23): a third Wood would take a fourth Food."""
    table = village(food=3, wood=0, coin=1)
    table.answer(A, "place:market", "swap:food:wood", "swap:food:wood", "swap:food:coin")

    table.refusal(A, "swap:food:wood")
    assert (table.has(A, "food", "wood", "coin"), table.asked) == ((0, 2, 2), (B, "place"))


def test_8_gylfir_pays_nothing_and_picks_the_warrior_that_fits():
    table = village(leader="gylfir", coin=0, sword=7).lay_merchant("s7")
    swords = table.view()["supply"]["sword"]
    table.answer(A, "place:merchant-ship")
    assert table.options(A) == ["take:sword", "take:spear"]
    table.answer(A, "take:spear")

    assert table.has(A, "sword", "spear", "wood", "coin") == (7, 1, 2, 0)
    assert (table.view()["supply"]["sword"], table.asked) == (swords, (B, "place"))


@pytest.mark.parametrize("leader", sorted(set(CAST) - {"gylfir"}))
def test_8_any_other_leader_must_pay(leader):
    assert "Coins" in village(leader=leader, coin=0).refusal(A, "place:merchant-ship").reason


def test_9_dagrun_with_true_vision_sees_four_destinies():
    drawn = ["prepared", "runemaster", "prosperous", "troll-slayer"]
    others = ["master-of-flames", "monster-hunter", "odins-favored", "earth-smasher"]
    table = village(leader="dagrun").give_runes(A, "true-vision").lay_journey(2, "storm")
    table.lay_deck("destiny", *drawn, *others)

    table.answer(A, "place:sages-house", "peek:2", "rune:true-vision")
    table.chance(*(f"draw:{card}" for card in drawn))
    assert (table.view(A)["offer"], table.view(B)["offer"]) == (drawn, [])
    table.answer(A, "keep:prosperous")

    assert (table.player(A)["destiny_count"], table.view()["decks"]["destiny"]) == (2, 7)
    assert table.view(A)["put_back"] == ["prepared", "runemaster", "troll-slayer"]
    assert table.view(B)["put_back"] == []
    assert [table.journey(2, viewer) for viewer in (A, B, None)] == ["storm", None, None]


def test_10_a_private_longship_sails_free_to_an_empty_shore():
    table = village(wood=2, coin=1)
    table.answer(A, "place:shipwright")
    assert (table.player(A)["ship"], table.has(A, "wood", "coin")) == ("p1", (0, 0))
    table.answer(B, "place:small-longship", "sail:1")

    table.answer(A, "place:own-longship")
    assert "already bound" in table.refusal(A, "sail:1").reason
    table.answer(A, "sail:2")

    assert (table.post("shore-2")["ship"], table.has(A, "coin")) == ("p1", 0)
    table.end_placement().order(A, {}).order(B, {}).deal().set(A, wood=9, coin=9)
    assert "only one longship" in table.refusal(A, "place:shipwright").reason


def test_11_orders_are_sealed_and_final():
    table = village(3).lay("troll", "t2").lay("draugr-left", "d2-red")
    for seat, location in enumerate(["troll", "draugr-left", "hunting-grounds"]):
        table.answer(seat, f"place:{location}")
    table.end_placement()
    assert table.state.waiting == (A, B)
    before = [table.view(A), table.view(C)]

    table.order(B, {"draugr-left": {"sword": 1}})

    for view in before:
        view["players"][B]["sealed"] = True
    assert [table.view(A), table.view(C)] == before
    assert "final" in table.refusal(B, "send:draugr-left:sword").reason
    table.order(A, {"troll": {"sword": 1}})
    assert table.crew("troll") == table.crew("draugr-left") == {"sword": 1}
    assert (table.asked, table.state.chance.seat) == ("sword roll", C)


def test_12_an_order_keeps_to_bans_capacity_and_what_is_held():
    def ordering():
        table = village(sword=3, axe=2, food=3).lay("troll", "t3").lay_journey(1, "all-quiet")
        table.answer(A, "place:small-longship", "sail:1")
        table.wait(B).answer(A, "place:troll")
        return table.end_placement()

    assert "that kind of warrior" in ordering().refusal(A, "send:troll:axe").reason
    full = ordering().send(A, "shore-1", sword=3, food=2)
    assert "full" in full.refusal(A, "send:shore-1:food").reason
    spent = ordering().send(A, "troll", sword=2).send(A, "shore-1", sword=1)
    assert "no more" in spent.refusal(A, "send:shore-1:sword").reason

    table = ordering().order(A, {"troll": {"sword": 3}, "shore-1": {"axe": 2, "food": 1}})
    assert (table.crew("troll"), table.crew("shore-1")) == ({"sword": 3}, {"axe": 2, "food": 1})


def test_13_svanhildr_hunts():
    table = village(leader="svanhildr", sword=2, spear=1, food=0, favor=0)
    table.answer(A, "place:hunting-grounds")
    table.end_placement().roll("hit", "double", "shield")

    assert table.has(A, "food", "sword", "spear") == (5, 2, 1)


def test_14_the_trolls_slayer_blames_a_rival():
    table = at_war("t2", players=3, sword=3)
    table.roll("double", "shield", "blank")
    table.answer(A, "blame:bear")

    assert table.has(A, "sword", "glory", "wood") == (2, 4, 2)
    assert table.player(A)["defeated"] == ["t2"]
    assert [table.has(seat, "blame") for seat in (A, B, C)] == [0, 1, 0]


def test_15_a_troll_that_nobody_fights_blames_everyone_once():
    table = village(3).end_placement()
    assert [table.has(seat, "blame") for seat in (A, B, C)] == [1, 1, 1]

    table.chance("draw:t6")
    assert (table.view()["round"], table.post("troll")["enemy"]) == (2, "t6")


def test_16_asmundr_scores_his_reroll():
    table = at_war("d2-red", "asmundr", favor=1, spear=2)
    table.roll("hit", "blank")
    table.answer(A, "pick:spear:blank", "reroll")
    table.roll("hit")

    assert table.has(A, "favor", "spear", "glory", "coin") == (0, 1, 2 + 3, 1 + 2)


def test_17_ullr_scores_once_for_two_doubles():
    table = at_war("m2-red", "ullr", axe=4)
    table.roll("double", "double", "blank", "blank")

    assert table.has(A, "axe", "glory", "favor") == (2, 8 + 1, 1)


@pytest.mark.parametrize(("shore", "fighters"), [(1, 4), (3, 2)])
def test_18_the_unfed_starve(shore, fighters):
    table = at_sea("storm", shore, sword=5, food=3)
    table.answer(A, "lose:food")

    assert (table.crew(f"shore-{shore}"), table.asked) == ({"sword": fighters}, "sword roll")
    table.roll(*["double"] * fighters)
    assert table.has(A, "food", "sword") == (0, fighters - 2)


def test_19_the_kraken_pays_glory_and_no_card():
    table = village(sword=0, axe=3, food=2, favor=0).lay("shore-2", "m1-red")
    table.lay_journey(2, "kraken").answer(A, "place:small-longship", "sail:2")
    table.end_placement().order(A, {"shore-2": {"axe": 3, "food": 2}})

    table.roll("double", "hit", "blank")
    assert (table.crew("shore-2"), table.has(A, "glory")) == ({"axe": 1}, 3)
    table.roll("double")

    assert (table.has(A, "axe", "glory"), table.player(A)["defeated"]) == ((0, 3), [])
    assert (table.post("shore-2")["enemy"], table.view()["fight"]) == ("m1-red", None)


def test_20_three_runes_in_one_combat_round():
    table = at_war("m7-red", runes=["reaction", "healing", "glory"], sword=3)
    table.roll("double", "hit", "shield")
    table.answer(A, "rune:reaction", "rune:healing", "rune:glory")

    assert table.has(A, "sword", "glory", "favor") == (3, 11 + 5, 1)
    assert table.player(A)["sheet"]["runes"] == 6
    assert "only once" in table.deal().refusal(A, "rune:glory").reason


def test_21_free_runes_cost_no_turn():
    table = village(coin=7).set(B, coin=10).give_runes(A, "wealth", "success")
    table.give_destinies(A, "prosperous").answer(A, "rune:wealth", "rune:success")

    assert (table.has(A, "coin", "glory"), table.asked) == ((12, 5), (A, "place"))
    for viewer in (B, None):
        assert [d["card"] for d in table.view(viewer)["players"][A]["destinies"]] == ["prosperous"]


@pytest.mark.parametrize(("blame", "total"), [(4, 54), (7, 43)])
def test_22_the_final_score(blame, total):
    table = village(glory=40, food=2, favor=2, coin=8, blame=blame).set(B, food=2)
    table.give_slain(A, "d1-red", "m1-red", "d1-yellow", "d1-blue", "d2-blue", "m1-blue")
    table.give_destinies(A, "crusher-of-ice", "prepared").give_ship(A, "p1")
    table.give_runes(A, "gifts", spent=True).end_game()

    items = {"earned": 40, "destinies": 6 + 2, "sets": 5, "runes": 2, "ship": 3, "favor": 4}
    penalty = {4: -10, 7: -21}[blame]
    assert table.player(A)["sheet"] == items | {"coins": 2, "blame": penalty, "total": total}


@pytest.mark.parametrize(("monsters", "result"), [(4, (1, 0)), (5, (0.5, 0.5))])
def test_23_a_tie_goes_to_the_most_enemies(monsters, result):
    table = village(glory=48).set(B, glory=48).give_destinies(A).give_destinies(B)
    table.give_slain(A, "t1", "t2", "t3", "d1-red", "d2-red")
    table.give_slain(B, *[f"m{number}-red" for number in range(1, monsters + 1)]).end_game()

    assert [table.player(seat)["sheet"]["total"] for seat in (A, B)] == [50, 50]
    assert table.state.result == result
