"""Orders (§5), voyages (§6), fights and hunts (§7), and the clean-up."""

import pytest

from tests.games.midgard.scenario import A, B, C, at_sea, at_war, village


@pytest.mark.parametrize(
    ("kind", "sixths"),
    [
        ("sword", {"blank": 2, "shield": 1, "hit": 2, "double": 1}),
        ("spear", {"blank": 1, "shield": 1, "hit": 3, "double": 1}),
        ("axe", {"blank": 2, "hit": 2, "double": 2}),
    ],
)
def test_each_die_has_its_faces(kind, sixths):
    chance = at_war("t1", **{kind: 1}).state.chance
    odds = {chance.key(face): round(share * 6) for face, share in chance.outcomes()}
    assert odds == {f"roll:{face}": count for face, count in sixths.items()}


def test_damage_builds_up_and_spare_shields_lapse():
    table = at_war("d4-red", spear=3)  # Attack 1, defense 3.
    table.roll("shield", "shield", "hit")
    assert (table.crew("draugr-left"), table.view()["fight"]["damage"]) == ({"spear": 3}, 1)
    table.roll("blank", "blank", "hit")
    assert table.crew("draugr-left") == {"spear": 2}
    table.roll("blank", "hit")

    assert table.has(A, "spear", "glory", "coin") == (1, 4, 1 + 2)


def test_a_fight_can_be_won_with_no_survivors():
    table = at_war("d3-red", axe=1)  # Attack 2, defense 2.
    table.roll("double")

    assert (table.has(A, "axe", "glory"), table.player(A)["defeated"]) == ((0, 3), ["d3-red"])
    assert table.view()["supply"]["axe"] == 9


def test_the_owner_picks_the_losses_whatever_they_rolled():
    table = at_war("d3-red", sword=1, spear=1, axe=1)
    table.roll("blank", "blank", "double")
    assert "none of those" in table.refusal(A, "lose:food").reason
    table.answer(A, "lose:axe", "lose:spear")

    assert table.has(A, "sword", "spear", "axe") == (1, 0, 0)


def test_a_monster_that_survives_heals_and_its_coins_go_to_whoever_slays_it():
    table = at_war("m1-red", axe=1)  # Attack 2, defense 3.
    table.roll("double")
    table.deal()
    assert [table.post(f"shore-{shore}")["coins"] for shore in (1, 2, 3)] == [1, 1, 1]
    assert table.has(A, "blame") == 1  # For the Troll alone.

    table.lay_journey(1, "all-quiet").set(A, axe=2, food=1, coin=0)
    table.answer(A, "place:small-longship", "sail:1")
    table.end_placement().order(A, {"shore-1": {"axe": 2, "food": 1}})
    assert table.view()["fight"]["damage"] == 0
    table.roll("double", "hit")

    assert table.has(A, "glory", "favor", "coin") == (7, 1, 1)
    assert table.post("shore-1")["coins"] == 0


def test_each_favor_rerolls_any_dice_and_only_the_last_faces_count():
    table = at_war("t1", favor=2, sword=3)
    table.roll("double", "blank", "blank")
    assert "First pick" in table.refusal(A, "reroll").reason
    table.answer(A, "pick:sword:blank", "pick:sword:blank", "pick:sword:double")
    assert "No die" in table.refusal(A, "pick:sword:blank").reason
    assert "undo" in table.refusal(A, "stand").reason
    table.answer(A, "reroll")
    table.roll("hit", "shield", "blank")
    table.answer(A, "pick:sword:blank", "reroll")
    table.roll("blank")

    assert (table.view()["fight"]["damage"], table.has(A, "favor", "glory")) == (1, (0, 0))
    assert (table.asked, table.crew("troll")) == ("sword roll", {"sword": 3})


def test_a_hunt_brings_at_most_six_food_and_may_be_rerolled():
    table = village(sword=0, axe=4, food=0)
    table.answer(A, "place:hunting-grounds")
    table.end_placement().roll("double", "double", "double", "blank")
    table.answer(A, "pick:axe:blank", "reroll")
    table.roll("double")

    assert table.has(A, "food", "axe", "favor") == (6, 4, 0)


def test_only_warriors_left_at_home_hunt_and_their_food_misses_the_ship():
    table = village(sword=3, food=0, favor=0).lay_journey(1, "all-quiet")
    table.answer(A, "place:hunting-grounds")
    table.wait(B).answer(A, "place:small-longship", "sail:1")
    table.end_placement().order(A, {"shore-1": {"sword": 2}}).roll("double")

    assert (table.has(A, "food", "sword"), table.is_preparing()) == ((2, 1), True)


def test_hunts_go_from_the_marker_and_then_the_fights_from_the_left():
    table = village(sword=5, food=2, favor=0).set(B, favor=0)
    table.lay("troll", "t1").lay("draugr-left", "d1-red").lay("draugr-right", "d1-blue")
    table.lay_journey(1, "all-quiet").lay_journey(2, "all-quiet").state.players[A].idle = 6
    table.answer(A, "place:large-longship", "sail:2")
    table.answer(B, "place:longhouse")
    table.answer(A, "place:small-longship", "sail:1")
    table.answer(B, "place:hunting-grounds")
    table.state.players[B].idle = 0
    table.answer(
        A, "place:draugr-right", "place:draugr-left", "place:troll", "place:hunting-grounds"
    )
    posts = ["troll", "draugr-left", "draugr-right", "shore-1", "shore-2"]
    table.set(A, sword=6).order(A, {p: {"sword": 1, "food": int("shore" in p)} for p in posts})

    fought = []
    while table.asked == "sword roll":
        fought.append((table.view()["fight"]["seat"], table.view()["fight"]["post"]))
        table.roll("blank")
    assert fought == [(B, None), (B, None), (A, None), *((A, post) for post in posts)]


def test_favor_from_one_fight_can_be_spent_in_the_next():
    table = village(sword=0, axe=4, food=2, favor=0).lay("shore-1", "m1-red")
    table.lay_journey(1, "all-quiet").lay_journey(2, "all-quiet")
    table.answer(A, "place:small-longship", "sail:1")
    table.wait(B).answer(A, "place:large-longship", "sail:2")
    table.end_placement().order(A, {f"shore-{n}": {"axe": 2, "food": 1} for n in (1, 2)})
    table.roll("double", "double", "blank", "blank")

    assert table.asked == (A, "reroll")


def test_a_troll_that_wins_or_is_left_unfought_blames_everyone():
    lost = at_war("t2", players=3, sword=1)
    lost.roll("blank")
    idle = village(3)
    idle.answer(A, "place:troll")
    idle.end_placement().order(A, {})

    for table in (lost, idle):
        assert [table.has(seat, "blame") for seat in (A, B, C)] == [1, 1, 1]
        assert table.is_preparing()


@pytest.mark.parametrize(("key", "blame"), [("blame:bear", [1, 1]), ("pass", [2, 0])])
def test_the_trolls_slayer_may_pass_on_a_blame(key, blame):
    table = at_war("t1", sword=1).set(A, blame=2)
    table.roll("double")
    assert table.options(A) == ["blame:bear", "pass"]
    table.answer(A, key)

    assert [table.has(seat, "blame") for seat in (A, B)] == blame


def test_an_order_names_only_its_own_posts_and_no_food_goes_by_land():
    table = village()
    table.answer(A, "place:troll")
    table.answer(B, "place:draugr-left")
    table.end_placement()

    assert "no worker" in table.refusal(A, "send:draugr-left:sword").reason
    assert "only loaded on ships" in table.refusal(A, "send:troll:food").reason


def test_a_player_with_nothing_to_send_is_not_asked():
    table = village(sword=0)
    table.answer(A, "place:troll")
    assert table.end_placement().is_preparing()


def test_an_order_is_shown_its_hunger_bans_room_and_odds():
    table = village(sword=0, spear=1, axe=4).lay("shore-1", "m4-red").lay("draugr-left", "d1-red")
    table.answer(A, "place:small-longship", "sail:1")
    table.wait(B).answer(A, "place:draugr-left")
    table.end_placement().send(A, "shore-1", axe=3, food=1).send(A, "draugr-left", spear=1)
    order = table.view(A)["order"]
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
    table = at_sea(journey, sword=2, axe=2, food=2)
    table.answer(A, *picks)

    assert (table.crew("shore-1"), table.view()["fight"]["enemy"]) == (fighters, "m1-red")


def test_a_whirlpool_cannot_be_paid_with_food():
    table = at_sea("whirlpool", sword=1, axe=1, food=2)
    assert "cannot be paid" in table.refusal(A, "lose:food").reason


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
    table = at_sea(journey, **cargo)

    assert (table.is_preparing(), table.has(A, "sword", "food")) == (True, (0, 0))
    assert table.view()["discards"]["journeys"] == [journey]


def test_losing_to_the_kraken_loses_the_food():
    table = at_sea("kraken", sword=2, food=3)
    table.roll("hit", "hit")
    assert (table.has(A, "sword", "food", "glory"), table.is_preparing()) == ((0, 0, 0), True)


def test_banned_warriors_fight_the_kraken_and_may_starve_but_never_face_the_monster():
    table = at_sea("kraken", enemy="m4-red", sword=2, axe=4, food=1)  # It bans axes.
    table.roll("shield", "shield", "double", "hit", "blank", "blank")
    table.answer(A, "lose:axe", "lose:axe", "lose:axe", "lose:sword")

    assert (table.crew("shore-1"), table.view()["fight"]["enemy"]) == ({"sword": 1}, "m4-red")


def test_the_clean_up_keeps_monsters_and_unseen_journeys_and_recalls_the_rest():
    table = (
        village(sword=0, food=0).lay("troll", "t6").lay_journey(1, "lost").lay_journey(2, "storm")
    )
    table.lay("draugr-left", "d7-red").lay("draugr-right", "d7-blue").lay("shore-1", "m12-red")
    table.answer(A, "place:small-longship", "sail:1")
    table.answer(B, "place:sages-house", "peek:2")
    view = table.deal().end_placement().view()

    assert view["discards"]["enemies"] == ["t6", "d7-red", "d7-blue"]
    assert (view["discards"]["journeys"], table.journey(2, B)) == (["lost"], "storm")
    shore = table.post("shore-1")
    assert (shore["enemy"], shore["seat"], shore["ship"]) == ("m12-red", None, None)
    assert [place for place in view["locations"] if place["workers"]] == []
    assert [player["idle"] for player in view["players"]] == [4, 4]


def test_an_empty_journey_deck_is_made_anew_from_the_discards():
    table = at_sea("storm").lay_deck("journey")
    table.chance("draw:t1", "draw:d7-red", "draw:d7-blue")

    assert [table.state.chance.key(card) for card in table.state.chance.faces] == ["draw:storm"]
    assert table.view()["discards"]["journeys"] == []


def test_coins_pile_up_on_a_monster():
    table = village().end_placement().deal().end_placement()
    assert table.post("shore-1")["coins"] == 2


def test_the_kraken_does_not_pay_the_monsters_coins():
    table = at_sea("kraken", axe=2)
    table.state.edit(3).coins = 4
    table.roll("double", "double")
    assert (table.has(A, "glory", "coin"), table.post("shore-1")["coins"]) == ((3, 0), 5)


def test_the_trolls_blame_is_settled_before_the_draugr_are_fought():
    table = village().lay("draugr-left", "d1-red")
    table.answer(A, "place:draugr-left")
    table.end_placement().order(A, {"draugr-left": {"sword": 1}})
    assert (table.asked, table.has(B, "blame")) == ("sword roll", 1)


def test_the_blame_cannot_go_to_an_empty_seat():
    table = at_war("t1", sword=1)
    table.roll("double")
    assert table.options(A) == ["blame:bear", "pass"]


def test_each_ship_has_its_own_room():
    table = village(sword=4, food=7)
    table.answer(A, "place:large-longship", "sail:1")
    table.wait(B).answer(A, "place:small-longship", "sail:2")
    table.end_placement().send(A, "shore-1", food=6).send(A, "shore-2", sword=4, food=1)

    assert [post["room"] for post in table.view(A)["order"]["posts"]] == [4, 0]


@pytest.mark.parametrize(("shore", "fed"), [(1, 4), (2, 4), (3, 2), (4, 2)])
def test_food_goes_half_as_far_at_the_far_shores(shore, fed):
    table = at_sea("all-quiet", shore, players=4, sword=5, food=2)
    assert table.crew(f"shore-{shore}") == {"sword": fed}


def test_every_banned_warrior_is_lost():
    table = at_sea("all-quiet", enemy="m4-red", sword=1, axe=3, food=2)
    assert table.crew("shore-1") == {"sword": 1}
