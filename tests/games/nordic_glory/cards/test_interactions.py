"""How cards meet each other (R53 to R63), and the phrases that no idea uses."""

from random import Random

import pytest

from tests.games.nordic_glory.cards.idea_pack import IDEAS, idea, table_of
from tests.games.nordic_glory.position_builder import blank, on_picked_shield, ritual, side, strike
from tests.games.nordic_glory.scenario import BLUE, RED, drawn
from tests.games.nordic_glory.views.test_secrets import received

SMITE = ritual("damage enemy jarl by 7")


def played(lines, *picks, board="a b c", blue=None, sections=None, **more):
    table = table_of(side(board, card=ritual(lines, **sections or {}), **more), blue)
    table.play(RED, "card", *picks)
    return table


def acted(table):
    return [line.removesuffix(" acts.") for line in table.log(RED) if line.endswith(" acts.")]


def test_r54_simultaneous_triggers_go_rituals_then_jarls_then_pieces_first_player_first():
    heal = {"trigger": "when any jarl is damaged: heal own jarl by 0"}
    chief = {
        "kind": "jarl",
        "defense": 40,
        "abilities": [{"text": "."} | heal, *[{"text": "."}] * 2],
    }
    red = side(
        "a b c", b=blank(**heal), chief=chief, elements="sky", rite=ritual(**heal), smite=SMITE
    )
    table = table_of(red, side("x y z", x=blank(**heal), z=blank(**heal)), first=BLUE)
    table.answer(BLUE, "done")
    table.play(RED, "rite", "play:smite")
    assert acted(table) == ["Red's rite", "Red's chief", "Blue's x", "Blue's z", "Red's b"]


def test_r57_cards_that_feed_each_other_are_cut_at_twenty_deep():
    echo = blank(defense=99, trigger="when this is damaged: damage this by 1")
    table = played("damage own shield where column is 1 by 1", a=echo)
    assert table.piece("a")["damage"] == 20
    assert "The chain of cards is cut at 20 cards deep." in table.log(BLUE)


def test_r57_a_loop_is_cut_after_three_hundred_repetitions():
    table = table_of(
        side(
            "a b c", card=ritual("repeat 999 times: repeat 999 times: put 1 x counter on own jarl")
        )
    )
    table.state.play(RED, "play:card")
    assert table.side(RED)["counters"][0]["count"] == 301
    table = played("repeat 999 times: repeat 999 times: remember 1 as x")
    assert sum("is cut at 300" in line for line in table.log(RED)) == 1


def test_r55_each_replacement_applies_once_and_not_to_its_own_work():
    twice = blank(
        trigger="when own jarl would be damaged: instead damage own jarl by 2 times amount"
    )
    assert played("damage own jarl by 3", a=twice, b=twice).jarl_defense(RED) == 40 - 12


@pytest.mark.parametrize(
    ("lines", "left"), [("damage it by 14", 1), ("set defense of it to 0", None)]
)
def test_r55_a_saved_shield_keeps_one_defense_if_it_can(lines, left):
    stubborn = blank(trigger="when this would be destroyed: prevent it")
    table = table_of(side("a b c", a=stubborn, card=on_picked_shield(lines)))
    table.play(RED, "card", "a")
    assert table.pieces().get("a", {}).get("defense") == left


def test_r56_a_window_looks_the_same_whether_or_not_the_answer_is_held():
    told = []
    for hand, deck in [("card", "idle"), ("idle", "card")]:
        blue = side("x y z", card=idea(32), hand=hand, ritual_deck=deck)
        table = table_of(blue, side("a b c", smite=SMITE), first=BLUE)
        table.play(BLUE, "smite")
        told.append([received(table)])
        table.answer(RED, "done")
        told[-1].append(received(table))
    assert told[0] == told[1]


def test_r56_an_answer_can_be_answered_and_each_card_goes_to_its_own_discard():
    table = table_of(side("a b c", smite=SMITE, no=idea(32)), side("x y z", nay=idea(32)))
    assert table.refusal(RED, "play:no").rule == "R56"
    table.play(RED, "smite")
    table.play(BLUE, "nay")
    table.play(RED, "no")
    assert (table.jarl_defense(BLUE), table.discard(RED), table.discard(BLUE)) == (
        33,
        "no smite",
        "nay",
    )


def test_a_copied_attachment_or_troll_leaves_no_card_behind():
    pelt = ritual(
        "pay damage own jarl by 1\nattach to own shield", standing="raise attack of host by 2"
    )
    red = side(
        "a b c", pelt=pelt, hand="heart-troll", wipe=ritual("destroy enemy shield where row is 1")
    )
    table = table_of(red, side("x y z", card=idea(33), hand="card card"))
    table.play(RED, "pelt")
    table.play(BLUE, "card", "x")
    table.pick(RED, "a", "play:heart-troll")
    table.play(BLUE, "card", "y")
    table.pick(RED, "b")
    assert (table.each("attack", "ax"), table.jarl_defense(BLUE)) == ([7, 7], 40)
    table.play(RED, "wipe")
    assert (table.discard(BLUE), table.side(BLUE)["grid"][1]["token"]) == ("card card", True)


def test_a_nested_card_has_its_own_seen_cards():
    peek = blank(
        trigger="when this is placed: look at 1 from ritual deck then keep 1 from seen cards"
    )
    lines = "look at 2 from shield deck\nplace 1 from seen cards\nkeep all from seen cards"
    table = played(lines, shield_deck="d e f", d=peek)
    table.draw("d e")
    table.answer(RED, "card:d", "column:c1")
    table.draw("idle")
    assert (table.options(RED), table.side(RED)["set_aside"]["cards"]) == (
        ["card:idle", "done"],
        ["e"],
    )
    table.answer(RED, "card:idle")
    assert table.hand(RED) == "e idle"


def test_a_resample_keeps_to_what_was_seen_of_decks_and_face_down_cards():
    lines = "reveal 1 from shield deck\nshuffle all from seen cards into deck"
    more = {"trap": idea(35), "other": idea(36), "hand": "trap g sky", "shield_deck": "d e f"}
    table = played(lines, ritual_deck="other idle sea", **more)
    table.draw("e")
    table.play(RED, "trap")
    guesses = [
        table.state.resample(BLUE, Random(seed)).view(RED)["sides"][RED] for seed in range(20)
    ]
    assert {guess["face_down"]["cards"][0] for guess in guesses} == {"trap", "other"}
    assert {guess["hand"]["shields"]["cards"][0] for guess in guesses} == set("dfg")


def test_r62_a_search_that_could_find_nothing_is_asked_all_the_same():
    table = played(idea(41)["play"])
    assert table.options(RED) == ["done"]


def test_r62_a_hand_with_nothing_to_take_at_random_is_shown():
    table = played(idea(51)["play"], blue=side("x y z", hand="sky"))
    table.draw("sky")
    assert (table.hand(RED), table.log(RED)[-1]) == ("", "Blue shows Sky.")


def test_r62_searching_the_enemys_deck_shows_it():
    table = played("search enemy shield deck for 1 and place it as prize\ndamage prize by 1")
    assert table.state.view(RED)["sides"][BLUE]["shuffled_in"] == ["s", "t"]
    table.answer(RED, "card:s", "column:c1")
    assert [table.piece("s")[fact] for fact in ("seat", "owner", "damage")] == [RED, BLUE, 1]


def test_r61_a_borrowed_shield_with_no_room_at_home_returns_to_hand():
    lines = (
        "choose v from enemy shield\ntake control of v this turn\nhave enemy create 1 wolf token"
    )
    table = played(lines, "x", "column:c1", blue=side("x y z / p q r / l m n"))
    table.answer(BLUE, "column:c1")
    table.pass_to("draw")
    assert table.hand(BLUE) == "x"


def test_r61_tokens_do_not_keep_a_player_in_the_game():
    table = played("destroy own shield\ncreate 1 wolf token", "column:c1", shield_deck="")
    assert table.state.result == (0, 1)


def test_r60_an_ability_with_no_limit_is_used_ten_times_a_turn():
    table = table_of(side("a b c", a=blank(trigger="activate in rituals: damage enemy jarl by 1")))
    assert table.state.describe_options(RED)[0]["preview"] == {"card": "a", "slot": "r1c1"}
    table.answer(RED, *["ability:1"] * 10)
    assert (table.options(RED), table.jarl_defense(BLUE)) == (["done"], 30)


def test_r59_auras_do_not_feed_on_each_other():
    proud = blank(standing="raise attack of own shield where attack at most 5 by attack of this")
    assert table_of(side("a b c", a=proud, b=proud)).each("attack", "abc") == [15, 15, 15]


def test_an_element_has_lines_of_its_own():
    storm = IDEAS["storm"] | {"play": "damage enemy jarl by 2", "standing": "raise own total by 1"}
    table = table_of(side("a b c", storm=storm, hand="storm", card=ritual("burn 1 from own jarl")))
    table.play(RED, "storm")
    assert (table.jarl_defense(BLUE), table.item(RED, 7)) == (38, 1)
    table.play(RED, "card", "burn:storm")
    assert table.item(RED, 7) == 0


def test_a_destroyed_shield_can_be_brought_back():
    again = blank(trigger="when this is destroyed: bring back this to hand")
    lines = (
        "choose v from own shield\ndestroy own shield where column at most 2\nbring back v to play"
    )
    table = played(lines, "b", "column:c1", a=again)
    assert (table.hand(RED), table.board(RED)) == ("a", drawn("b . c"))


def test_bans_on_a_side_and_on_the_target():
    lines = (
        "each player: forbid you to place shields for good then forbid you to play "
        "elements\nforbid enemy shield to be the battle target"
    )
    table = played(lines, hand="d sky")
    assert table.refusal(RED, "play:sky").rule == "R55"
    table.fight(3)
    table.pass_to("movement")
    assert (table.jarl_defense(BLUE), table.refusal(RED, "place:d:c1").rule) == (37, "R55")


def test_a_cancelled_pick_is_lost_and_damage_can_go_to_a_jarl():
    slippery = blank(
        trigger=(
            "once a turn when this is picked: cancel it\nwhen this would be damaged: redirect"
            " it to own jarl"
        )
    )
    table = table_of(side("a b c", hit=strike(3), hand="hit hit"), side("x y z", x=slippery))
    table.play(RED, "hit", "x", "play:hit", "x")
    assert (table.piece("x")["damage"], table.jarl_defense(BLUE)) == (0, 37)


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("7 plus 3 minus 1 times 2 divided by 3", 3),
        ("lesser of 4 and 9 plus greater of 1 and 2", 6),
        ("7 divided by 0", 0),
        ("number of different runes among own shields", 2),
        ("number of shields where attack at least 6 in valhalla", 1),
        ("number of own shields where behind v or in front of v", 1),
        ("number of any shields where sharing rune with v and not token", 1),
        ("number of own shields where has regenerate", 1),
        ("number of own shields where x counters is 2", 1),
        ("own shield deck size plus own ritual deck size plus own discard size", 8),
        ("row of gone plus x counters on gone plus defense of gone", 1 + 3 + 10),
        ("number of cards where sharing element with gone in valhalla", 1),
    ],
)
def test_amounts(amount, value):
    lines = "choose v from own shield\nchoose gone from own shield\nput 2 x counters on v"
    lines += f"\nput 3 x counters on gone\ndestroy gone\ndamage enemy jarl by {amount}"
    shields = {"a": blank(rune="love", keywords=["regenerate 1"]), "g": blank(attack=6)}
    table = played(lines, "a", "c", board="a b c / d e f", valhalla="g h", **shields)
    assert table.jarl_defense(BLUE) == 40 - value


@pytest.mark.parametrize(("defense", "harm"), [(5, 1), (15, 2), (40, 3 + 4)])
def test_a_chain_of_otherwise(defense, harm):
    lines = """if own jarl defense at most 10: damage enemy jarl by 1
        otherwise if not own jarl defense more than 20:
        damage enemy jarl by 2
        otherwise:
        damage enemy jarl by 3
        damage enemy jarl by 4
        end"""
    assert played(lines, defense=defense).jarl_defense(BLUE) == 40 - harm


def test_a_price_in_the_middle_stops_a_card_that_cannot_pay_it():
    lines = (
        "put 3 x counters on own jarl\n"
        + "pay remove 2 x counters from own jarl\ndamage enemy jarl by 1\n" * 2
    )
    assert played(lines).jarl_defense(BLUE) == 39


def test_a_rune_that_is_set_early_is_not_rolled():
    sections = {
        "standing": (
            "each player: if the rune is love: raise own total by 2\nif you won: cage own "
            "shield\notherwise: cage enemy shield"
        )
    }
    table = played("set the rune to love", "done", sections=sections)
    table.answer(BLUE, "done")
    assert (table.asked, table.item(BLUE, 8), table.each("caged", "ax")) == (
        "battle-die",
        2,
        [False, True],
    )
