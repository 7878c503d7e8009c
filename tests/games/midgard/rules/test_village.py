"""Placement (§4): each location and stall, and the limits on them."""

import pytest

import meadhall
from meadhall import InputError
from tests.games.midgard.scenario import A, B, C, Scenario, village

HOLDINGS = ("sword", "spear", "axe", "food", "wood", "coin", "favor", "glory", "blame")


def change(scenario, *keys):
    """What A gains and loses by these moves."""
    before = scenario.has(A, *HOLDINGS)
    scenario.answer(A, *keys)
    after = scenario.has(A, *HOLDINGS)
    return {good: b - a for good, a, b in zip(HOLDINGS, before, after, strict=True) if a != b}


@pytest.mark.parametrize(
    ("stall", "picks", "expected"),
    [
        ("folk-warriors", [], {"food": -1, "sword": 2}),
        ("raiders", [], {"wood": -1, "spear": 2}),
        ("jomsvikings", [], {"coin": -2, "sword": 1, "axe": 1}),
        ("varyags", [], {"coin": -3, "sword": 1, "spear": 1, "axe": 1}),
        ("aumingi", ["pay:1"], {"food": -1, "favor": 1}),
        ("aumingi", ["pay:2"], {"food": -2, "favor": 2}),
        ("aumingi", ["pay:3"], {"food": -3, "favor": 3}),
        ("generous-merchant", [], {"food": 1, "wood": 1}),
        ("skald", [], {"glory": 2}),
        ("wealthy-stranger", [], {"coin": 2}),
    ],
)
def test_each_stall_makes_its_trade_for_one_worker(stall, picks, expected):
    scenario = village(food=5, coin=5).set(B, food=5, coin=5).lay_stall(stall)

    assert change(scenario, f"place:{stall}", *picks) == expected
    assert "already there" in scenario.refusal(B, f"place:{stall}").reason


def test_a_stall_that_was_not_drawn_is_closed():
    assert "not in this game" in village().lay_stall("skald").refusal(A, "place:raiders").reason


@pytest.mark.parametrize(
    ("card", "goods"),
    [
        ("s1", {"food": 4}),
        ("s2", {"wood": 3}),
        ("s3", {"food": 2, "wood": 2}),
        ("s4", {"sword": 3}),
        ("s5", {"spear": 2}),
        ("s6", {"axe": 2}),
        ("s7", {"sword": 1, "spear": 1, "wood": 1}),
        ("s8", {"axe": 1, "food": 2}),
    ],
)
def test_the_merchant_ship_sells_its_whole_card_for_a_coin(card, goods):
    assert change(village().lay_merchant(card), "place:merchant-ship") == goods | {"coin": -1}


@pytest.mark.parametrize(("coins", "favor"), [(1, 1), (3, 2), (6, 3), (10, 4)])
def test_the_church_sells_favor(coins, favor):
    expected = {"coin": -coins, "favor": favor}
    assert change(village(coin=12), "place:stave-church", f"pay:{coins}") == expected


@pytest.mark.parametrize(
    ("crafter", "good"),
    [("swordsmith", "sword"), ("hafter", "spear"), ("blacksmith", "axe"), ("smokehouse", "food")],
)
def test_what_a_crafter_makes_piles_up_until_it_is_taken(crafter, good):
    scenario = village().end_placement().deal()

    assert change(scenario, f"place:{crafter}") == {good: 2}
    assert scenario.view()["crafted"][good] == 0


@pytest.mark.parametrize(
    "location",
    ["runesmith", "stave-church", "merchant-ship", "worker-huts", "shipwright", "large-longship"],
)
def test_a_location_cannot_be_blocked_without_paying(location):
    assert village(wood=0, coin=0).refusal(A, f"place:{location}").rule == "R2"


def test_a_smith_is_emptied_by_a_player_with_no_room():
    scenario = village(sword=8)

    assert change(scenario, "place:blacksmith") == {}
    assert (scenario.view()["crafted"]["axe"], scenario.view()["supply"]["axe"]) == (0, 10)


def test_a_short_supply_gives_what_it_has_before_the_limit_applies():
    """R5: with no sword on offer, the one free place goes to the spear, unasked."""
    scenario = village(sword=7).lay_merchant("s7").stock("supply", sword=0)

    assert change(scenario, "place:merchant-ship") == {"coin": -1, "spear": 1, "wood": 1}
    assert scenario.asked == (B, "place")


def test_a_smith_is_not_restocked_from_an_empty_supply():
    scenario = village().stock("supply", axe=0).end_placement().deal()
    assert scenario.view()["crafted"] == {"sword": 2, "spear": 2, "axe": 1, "food": 2}


def test_two_of_three_new_warriors_are_picked_one_at_a_time():
    scenario = village(sword=6, coin=3).lay_stall("varyags")
    scenario.answer(A, "place:varyags", "take:axe")

    assert "on offer" in scenario.refusal(A, "take:axe").reason
    scenario.answer(A, "take:spear")
    assert (scenario.has(A, "sword", "spear", "axe"), scenario.asked) == ((6, 1, 1), (B, "place"))


def test_the_markers_holder_passes_it_on_and_the_new_holder_opens_the_next_round():
    scenario = village(3)

    assert change(scenario, "place:longhouse") == {"sword": 1}
    assert (scenario.view()["marker"], scenario.asked) == (B, (B, "place"))
    assert scenario.wait(B).end_placement().deal().asked == (B, "place")


def test_the_marker_is_drawn_unless_an_option_names_a_seat():
    scenario = Scenario(meadhall.load("midgard", players=3).new())
    while scenario.asked == "stall draw":
        scenario.chance(scenario.state.chance.key(scenario.state.chance.faces[0]))
    assert scenario.state.chance.outcomes() == [(seat, 1 / 3) for seat in range(3)]
    scenario.chance("marker:bear")
    assert scenario.asked == (A, "leader")

    assert Scenario(meadhall.load("midgard", players=3, marker="raven").new()).deal().asked[0] == B
    with pytest.raises(InputError, match="larger game"):
        meadhall.load("midgard", marker="raven")


def test_a_face_up_rune_leaves_a_gap_until_the_next_round():
    scenario = village()
    bought, other = scenario.view()["rune_spaces"]

    assert change(scenario, "place:runesmith", f"buy:{bought}") == {"wood": -1}
    assert scenario.view()["rune_spaces"] == [None, other]
    scenario.state.players[A].unspent = 0  # So that no window opens for it.
    assert None not in scenario.end_placement().deal().view()["rune_spaces"]


def test_a_rune_bought_unseen_is_shown_to_all():
    scenario = village()
    scenario.answer(A, "place:runesmith")
    assert "not face up" in scenario.refusal(A, "buy:wealth").reason
    scenario.answer(A, "buy-unseen")
    scenario.chance("draw:wealth")

    assert scenario.view()["players"][A]["runes"] == [{"card": "wealth", "spent": False}]


def test_runes_run_out():
    scenario = village().lay_deck("rune")
    scenario.answer(A, "place:runesmith")
    assert scenario.refusal(A, "buy-unseen").rule == "R10"

    scenario = village().lay_deck("rune")
    scenario.state.rune_spaces = (-1, -1)
    assert scenario.refusal(A, "place:runesmith").rule == "R4"


def test_a_short_destiny_deck_gives_what_it_has():
    scenario = village(leader="dagrun").lay_deck("destiny", "prepared")
    scenario.answer(A, "place:sages-house", "peek:1")
    scenario.chance("draw:prepared")
    assert (scenario.player(A)["destiny_count"], scenario.asked) == (2, (B, "place"))

    scenario = village().lay_deck("destiny")
    scenario.answer(A, "place:sages-house", "peek:1")
    assert (scenario.player(A)["destiny_count"], scenario.asked) == (1, (B, "place"))


def test_the_market_may_be_left_without_a_swap_and_never_swaps_back():
    assert change(village(), "place:market", "done") == {}

    scenario = village(food=2)
    scenario.answer(A, "place:market", "swap:food:wood")
    assert scenario.options(A) == ["swap:food:wood", "swap:food:coin", "swap:coin:wood", "done"]
    assert scenario.refusal(A, "swap:wood:coin").rule == "R23"


def test_workers_get_cheaper_and_each_player_buys_one():
    scenario = village(4, coin=9)
    paid = []
    for seat in range(4):
        scenario.set(seat, coin=9).wait(*range(seat)).answer(seat, "place:worker-huts")
        paid.append(9 - scenario.has(seat, "coin"))
        assert (scenario.player(seat)["workers"], scenario.player(seat)["idle"]) == (4, 3)
        scenario.end_placement().deal()

    assert paid == [5, 4, 3, 2]
    assert scenario.player(A)["idle"] == 4
    assert "only one worker" in scenario.set(A, coin=9).refusal(A, "place:worker-huts").reason


def test_players_with_no_workers_left_are_skipped_and_nobody_may_pass():
    scenario = village(3, coin=5)
    assert "must place" in scenario.refusal(A, "pass").reason
    scenario.answer(A, "place:worker-huts")
    scenario.wait(B, C, A, B, C, A, B, C)

    assert scenario.asked == (A, "place")
    assert scenario.wait(A).is_preparing()


def test_a_player_who_can_only_beg_is_not_asked():
    scenario = village().set(B, food=0)
    for location in range(len(scenario.state.visitors)):
        scenario.state.visitors[location] = 0b11

    scenario.wait(A)

    assert scenario.has(B, "food") == 4


@pytest.mark.parametrize(
    ("ship", "cost", "capacity", "glory"),
    [
        ("p1", {"wood": -2, "coin": -1}, 6, 3),
        ("p2", {"wood": -3, "coin": -2}, 8, 5),
        ("p3", {"wood": -3}, 7, 4),
        ("p4", {"wood": -4, "coin": -3}, 10, 7),
    ],
)
def test_each_private_longship(ship, cost, capacity, glory):
    scenario = village(4, wood=4, coin=3)

    assert change(scenario, "place:shipwright", f"build:{ship}") == cost
    assert ship not in scenario.view()["ships_on_sale"]
    assert scenario.player(A)["sheet"]["ship"] == glory
    assert "not built" in scenario.refusal(B, "place:own-longship").reason
    scenario.wait(1, 2, 3).answer(A, "place:own-longship", "sail:4")
    assert scenario.end_placement().view(A)["order"]["posts"][0]["room"] == capacity


@pytest.mark.parametrize(("players", "ships"), [(2, ["p1", "p2"]), (3, ["p1", "p2", "p3"])])
def test_a_smaller_game_has_fewer_ships_and_no_fourth_shore(players, ships):
    scenario = village(players)
    assert scenario.view()["ships_on_sale"] == ships

    scenario.answer(A, "place:small-longship")
    assert scenario.refusal(A, "sail:4").rule == "R1"
    scenario.answer(A, "sail:1")
    scenario.answer(B, "place:sages-house")
    assert scenario.refusal(B, "peek:4").rule == "R1"


def test_the_last_free_shore_is_taken_unasked_and_then_no_ship_can_sail():
    scenario = village().give_ship(A, "p1").give_ship(B, "p2")
    assert change(scenario, "place:large-longship", "sail:1") == {"coin": -1}
    scenario.answer(B, "place:own-longship", "sail:3")
    scenario.answer(A, "place:own-longship")

    assert scenario.post("shore-2")["seat"] == A
    assert scenario.refusal(B, "place:small-longship").rule == "R4"


def test_every_player_may_hunt_with_one_worker():
    scenario = village()
    scenario.answer(A, "place:hunting-grounds")
    scenario.answer(B, "place:hunting-grounds")

    assert "already have a worker" in scenario.refusal(A, "place:hunting-grounds").reason


def test_the_view_says_why_a_location_is_closed():
    scenario = village(coin=0)
    places = {place["id"]: place for place in scenario.view(A)["locations"]}

    assert (
        places["stave-church"]["closed"]["reason"]
        == scenario.refusal(A, "place:stave-church").reason
    )
    assert (places["hafter"]["closed"], places["hafter"]["summary"]) == (None, "take 1 spear")


def test_a_player_who_can_only_beg_may_still_play_a_free_rune_first():
    scenario = village().give_runes(B, "wealth")
    for location in range(len(scenario.state.visitors)):
        scenario.state.visitors[location] = 0b11

    assert scenario.wait(A).options(B) == ["place:begging", "rune:wealth"]


def test_a_private_longship_sails_once_a_round_and_needs_a_free_shore():
    scenario = village(3).give_ship(A, "p1").give_ship(B, "p2")
    scenario.answer(A, "place:own-longship", "sail:1")
    scenario.answer(B, "place:small-longship", "sail:2")
    assert "already have a worker" in scenario.wait(C).refusal(A, "place:own-longship").reason

    scenario.answer(A, "place:large-longship")
    assert scenario.refusal(B, "place:own-longship").rule == "R4"


def test_a_runesmith_with_no_rune_face_up_sells_the_top_of_the_deck():
    scenario = village()
    scenario.state.rune_spaces = (-1, -1)
    scenario.answer(A, "place:runesmith")
    assert scenario.asked == "rune draw"


@pytest.mark.parametrize(("players", "military", "economic"), [(2, 1, 1), (3, 1, 2), (4, 2, 2)])
def test_the_stalls_are_all_different(players, military, economic):
    scenario = village(players)
    cards = scenario.state.game.reference()["cards"]
    stalls = {place["id"] for place in scenario.view()["locations"]} & cards.keys()
    kinds = [cards[stall]["kind"] for stall in stalls]
    assert (kinds.count("military stall"), kinds.count("economic stall")) == (military, economic)
