"""Orders (§5), voyages (§6), fights and hunts (§7), and the clean-up."""

import pytest

from tests.games.midgard.scenario import A, B, C, at_sea, in_fight, village


@pytest.mark.parametrize(
    ("kind", "sixths"),
    [
        ("sword", {"blank": 2, "shield": 1, "hit": 2, "double": 1}),
        ("spear", {"blank": 1, "shield": 1, "hit": 3, "double": 1}),
        ("axe", {"blank": 2, "hit": 2, "double": 2}),
    ],
)
def test_each_die_has_its_faces(kind, sixths):
    chance = in_fight("t1", **{kind: 1}).state.chance
    odds = {chance.key(face): round(share * 6) for face, share in chance.outcomes()}
    assert odds == {f"roll:{face}": count for face, count in sixths.items()}


def test_damage_builds_up_and_spare_shields_lapse():
    scenario = in_fight("d4-red", spear=3)  # Attack 1, defense 3.
    scenario.roll("shield", "shield", "hit")
    assert (scenario.crew("draugr-left"), scenario.view()["fight"]["damage"]) == ({"spear": 3}, 1)
    scenario.roll("blank", "blank", "hit")
    assert scenario.crew("draugr-left") == {"spear": 2}
    scenario.roll("blank", "hit")

    assert scenario.has(A, "spear", "glory", "coin") == (1, 4, 1 + 2)


def test_a_fight_can_be_won_with_no_survivors():
    scenario = in_fight("d3-red", axe=1)  # Attack 2, defense 2.
    scenario.roll("double")

    assert (scenario.has(A, "axe", "glory"), scenario.player(A)["defeated"]) == ((0, 3), ["d3-red"])
    assert scenario.view()["supply"]["axe"] == 9


def test_the_owner_picks_the_losses_whatever_they_rolled():
    scenario = in_fight("d3-red", sword=1, spear=1, axe=1)
    scenario.roll("blank", "blank", "double")
    assert "none of those" in scenario.refusal(A, "lose:food").reason
    scenario.answer(A, "lose:axe", "lose:spear")

    assert scenario.has(A, "sword", "spear", "axe") == (1, 0, 0)


def test_a_monster_that_survives_heals_and_its_coins_go_to_whoever_slays_it():
    scenario = in_fight("m1-red", axe=1)  # Attack 2, defense 3.
    scenario.roll("double")
    scenario.deal()
    assert [scenario.post(f"shore-{shore}")["coins"] for shore in (1, 2, 3)] == [1, 1, 1]
    assert scenario.has(A, "blame") == 1  # For the Troll alone.

    scenario.lay_journey(1, "all-quiet").set(A, axe=2, food=1, coin=0)
    scenario.answer(A, "place:small-longship", "sail:1")
    scenario.end_placement().order(A, {"shore-1": {"axe": 2, "food": 1}})
    assert scenario.view()["fight"]["damage"] == 0
    scenario.roll("double", "hit")

    assert scenario.has(A, "glory", "favor", "coin") == (7, 1, 1)
    assert scenario.post("shore-1")["coins"] == 0


def test_each_favor_rerolls_any_dice_and_only_the_last_faces_count():
    scenario = in_fight("t1", favor=2, sword=3)
    scenario.roll("double", "blank", "blank")
    assert "First pick" in scenario.refusal(A, "reroll").reason
    scenario.answer(A, "pick:sword:blank", "pick:sword:blank", "pick:sword:double")
    assert "No die" in scenario.refusal(A, "pick:sword:blank").reason
    assert "undo" in scenario.refusal(A, "stand").reason
    scenario.answer(A, "reroll")
    scenario.roll("hit", "shield", "blank")
    scenario.answer(A, "pick:sword:blank", "reroll")
    scenario.roll("blank")

    assert (scenario.view()["fight"]["damage"], scenario.has(A, "favor", "glory")) == (1, (0, 0))
    assert (scenario.asked, scenario.crew("troll")) == ("sword roll", {"sword": 3})


def test_a_hunt_brings_at_most_six_food_and_may_be_rerolled():
    scenario = village(sword=0, axe=4, food=0)
    scenario.answer(A, "place:hunting-grounds")
    scenario.end_placement().roll("double", "double", "double", "blank")
    scenario.answer(A, "pick:axe:blank", "reroll")
    scenario.roll("double")

    assert scenario.has(A, "food", "axe", "favor") == (6, 4, 0)


def test_only_warriors_left_at_home_hunt_and_their_food_misses_the_ship():
    scenario = village(sword=3, food=0, favor=0).lay_journey(1, "all-quiet")
    scenario.answer(A, "place:hunting-grounds")
    scenario.wait(B).answer(A, "place:small-longship", "sail:1")
    scenario.end_placement().order(A, {"shore-1": {"sword": 2}}).roll("double")

    assert (scenario.has(A, "food", "sword"), scenario.is_preparing()) == ((2, 1), True)


def test_hunts_go_from_the_marker_and_then_the_fights_from_the_left():
    scenario = village(sword=5, food=2, favor=0).set(B, favor=0)
    scenario.lay("troll", "t1").lay("draugr-left", "d1-red").lay("draugr-right", "d1-blue")
    scenario.lay_journey(1, "all-quiet").lay_journey(2, "all-quiet").state.players[A].idle = 6
    scenario.answer(A, "place:large-longship", "sail:2")
    scenario.answer(B, "place:longhouse")
    scenario.answer(A, "place:small-longship", "sail:1")
    scenario.answer(B, "place:hunting-grounds")
    scenario.state.players[B].idle = 0
    scenario.answer(
        A, "place:draugr-right", "place:draugr-left", "place:troll", "place:hunting-grounds"
    )
    posts = ["troll", "draugr-left", "draugr-right", "shore-1", "shore-2"]
    scenario.set(A, sword=6).order(A, {p: {"sword": 1, "food": int("shore" in p)} for p in posts})

    fought = []
    while scenario.asked == "sword roll":
        fought.append((scenario.view()["fight"]["seat"], scenario.view()["fight"]["post"]))
        scenario.roll("blank")
    assert fought == [(B, None), (B, None), (A, None), *((A, post) for post in posts)]


def test_favor_from_one_fight_can_be_spent_in_the_next():
    scenario = village(sword=0, axe=4, food=2, favor=0).lay("shore-1", "m1-red")
    scenario.lay_journey(1, "all-quiet").lay_journey(2, "all-quiet")
    scenario.answer(A, "place:small-longship", "sail:1")
    scenario.wait(B).answer(A, "place:large-longship", "sail:2")
    scenario.end_placement().order(A, {f"shore-{n}": {"axe": 2, "food": 1} for n in (1, 2)})
    scenario.roll("double", "double", "blank", "blank")

    assert scenario.asked == (A, "reroll")


def test_a_troll_that_wins_or_is_left_unfought_blames_everyone():
    lost = in_fight("t2", players=3, sword=1)
    lost.roll("blank")
    idle = village(3)
    idle.answer(A, "place:troll")
    idle.end_placement().order(A, {})

    for scenario in (lost, idle):
        assert [scenario.has(seat, "blame") for seat in (A, B, C)] == [1, 1, 1]
        assert scenario.is_preparing()


@pytest.mark.parametrize(("key", "blame"), [("blame:bear", [1, 1]), ("pass", [2, 0])])
def test_the_trolls_slayer_may_pass_on_a_blame(key, blame):
    scenario = in_fight("t1", sword=1).set(A, blame=2)
    scenario.roll("double")
    assert scenario.options(A) == ["blame:bear", "pass"]
    scenario.answer(A, key)

    assert [scenario.has(seat, "blame") for seat in (A, B)] == blame


def test_an_order_names_only_its_own_posts_and_no_food_goes_by_land():
    scenario = village()
    scenario.answer(A, "place:troll")
    scenario.answer(B, "place:draugr-left")
    scenario.end_placement()

    assert "no worker" in scenario.refusal(A, "send:draugr-left:sword").reason
    assert "only loaded on ships" in scenario.refusal(A, "send:troll:food").reason


def test_a_player_with_nothing_to_send_is_not_asked():
    scenario = village(sword=0)
    scenario.answer(A, "place:troll")
    assert scenario.end_placement().is_preparing()


def test_an_order_is_shown_its_hunger_bans_room_and_odds():
    scenario = (
        village(sword=0, spear=1, axe=4).lay("shore-1", "m4-red").lay("draugr-left", "d1-red")
    )
    scenario.answer(A, "place:small-longship", "sail:1")
    scenario.wait(B).answer(A, "place:draugr-left")
    scenario.end_placement().send(A, "shore-1", axe=3, food=1).send(A, "draugr-left", spear=1)
    order = scenario.view(A)["order"]
    draugr, ship = order["posts"]

    assert order["left"] == {"sword": 0, "spear": 0, "axe": 1, "food": 0}
    assert (ship["room"], ship["unfed"], ship["banned"], ship["chance"]) == (1, 1, 3, 0)
    # Of the five faces of a spear that end the fight, four hit.
    assert draugr["chance"] == 0.8


@pytest.mark.parametrize(
    ("journey", "picks", "fighters"),
    [
        ("all-quiet", [], {"sword": 2, "axe": 2}),
        ("no-wind", ["lose:sword", "lose:axe"], {"sword": 1, "axe": 1}),
        ("whirlpool", ["lose:axe"], {"sword": 2, "axe": 1}),
        ("storm", ["lose:sword"], {"sword": 1, "axe": 2}),
        ("storm", ["lose:food", "lose:sword", "lose:sword"], {"axe": 2}),
        ("lost", ["lose:axe", "lose:sword"], {"sword": 1, "axe": 1}),
        ("lost", ["lose:axe", "lose:food", "lose:axe"], {"sword": 2}),
    ],
)
def test_each_journey_takes_its_toll_before_the_crew_eats(journey, picks, fighters):
    scenario = at_sea(journey, sword=2, axe=2, food=2)
    scenario.answer(A, *picks)

    assert (scenario.crew("shore-1"), scenario.view()["fight"]["enemy"]) == (fighters, "m1-red")


def test_a_whirlpool_cannot_be_paid_with_food():
    scenario = at_sea("whirlpool", sword=1, axe=1, food=2)
    assert "cannot be paid" in scenario.refusal(A, "lose:food").reason


@pytest.mark.parametrize(
    ("journey", "cargo"),
    [
        ("no-wind", {"sword": 1}),
        ("whirlpool", {"food": 1}),
        ("lost", {"sword": 1, "food": 1}),
        ("kraken", {"food": 2}),
        ("storm", {}),
    ],
)
def test_a_journey_takes_what_there_is_without_asking(journey, cargo):
    scenario = at_sea(journey, **cargo)

    assert (scenario.is_preparing(), scenario.has(A, "sword", "food")) == (True, (0, 0))
    assert scenario.view()["discards"]["journeys"] == [journey]


def test_losing_to_the_kraken_loses_the_food():
    scenario = at_sea("kraken", sword=2, food=3)
    scenario.roll("hit", "hit")
    assert (scenario.has(A, "sword", "food", "glory"), scenario.is_preparing()) == ((0, 0, 0), True)


def test_banned_warriors_fight_the_kraken_and_may_starve_but_never_face_the_monster():
    scenario = at_sea("kraken", enemy="m4-red", sword=2, axe=4, food=1)  # It bans axes.
    scenario.roll("shield", "shield", "double", "hit", "blank", "blank")
    scenario.answer(A, "lose:axe", "lose:axe", "lose:axe", "lose:sword")

    assert (scenario.crew("shore-1"), scenario.view()["fight"]["enemy"]) == ({"sword": 1}, "m4-red")


def test_the_clean_up_keeps_monsters_and_unseen_journeys_and_recalls_the_rest():
    scenario = (
        village(sword=0, food=0).lay("troll", "t6").lay_journey(1, "lost").lay_journey(2, "storm")
    )
    scenario.lay("draugr-left", "d7-red").lay("draugr-right", "d7-blue").lay("shore-1", "m12-red")
    scenario.answer(A, "place:small-longship", "sail:1")
    scenario.answer(B, "place:sages-house", "peek:2")
    view = scenario.deal().end_placement().view()

    assert view["discards"]["enemies"] == ["t6", "d7-red", "d7-blue"]
    assert (view["discards"]["journeys"], scenario.journey(2, B)) == (["lost"], "storm")
    shore = scenario.post("shore-1")
    assert (shore["enemy"], shore["seat"], shore["ship"]) == ("m12-red", None, None)
    assert [place for place in view["locations"] if place["workers"]] == []
    assert [player["idle"] for player in view["players"]] == [4, 4]


def test_an_empty_journey_deck_is_made_anew_from_the_discards():
    scenario = at_sea("storm").lay_deck("journey")
    scenario.chance("draw:t1", "draw:d7-red", "draw:d7-blue")

    assert [scenario.state.chance.key(card) for card in scenario.state.chance.faces] == [
        "draw:storm"
    ]
    assert scenario.view()["discards"]["journeys"] == []


def test_coins_pile_up_on_a_monster():
    scenario = village().end_placement().deal().end_placement()
    assert scenario.post("shore-1")["coins"] == 2


def test_the_kraken_does_not_pay_the_monsters_coins():
    scenario = at_sea("kraken", axe=2)
    scenario.state.edit_post(3).coins = 4
    scenario.roll("double", "double")
    assert (scenario.has(A, "glory", "coin"), scenario.post("shore-1")["coins"]) == ((3, 0), 5)


def test_the_trolls_blame_is_settled_before_the_draugr_are_fought():
    scenario = village().lay("draugr-left", "d1-red")
    scenario.answer(A, "place:draugr-left")
    scenario.end_placement().order(A, {"draugr-left": {"sword": 1}})
    assert (scenario.asked, scenario.has(B, "blame")) == ("sword roll", 1)


def test_the_blame_cannot_go_to_an_empty_seat():
    scenario = in_fight("t1", sword=1)
    scenario.roll("double")
    assert scenario.options(A) == ["blame:bear", "pass"]


def test_each_ship_has_its_own_room():
    scenario = village(sword=4, food=7)
    scenario.answer(A, "place:large-longship", "sail:1")
    scenario.wait(B).answer(A, "place:small-longship", "sail:2")
    scenario.end_placement().send(A, "shore-1", food=6).send(A, "shore-2", sword=4, food=1)

    assert [post["room"] for post in scenario.view(A)["order"]["posts"]] == [4, 0]


@pytest.mark.parametrize(("shore", "fed"), [(1, 4), (2, 4), (3, 2), (4, 2)])
def test_food_goes_half_as_far_at_the_far_shores(shore, fed):
    scenario = at_sea("all-quiet", shore, players=4, sword=5, food=2)
    assert scenario.crew(f"shore-{shore}") == {"sword": fed}


def test_every_banned_warrior_is_lost():
    scenario = at_sea("all-quiet", enemy="m4-red", sword=1, axe=3, food=2)
    assert scenario.crew("shore-1") == {"sword": 1}
