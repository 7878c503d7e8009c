"""Each of the rarer questions is answered on the board, by mouse and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.games.midgard.scenario import A, B, Scenario, game, village

# The keys of one long turn in the village, each with the kind of prompt that it answers.
ERRANDS = [
    *[("place", "place:stave-church"), ("pay", "pay:3")],
    *[("place", "place:market"), ("swap", "swap:food:coin"), ("swap", "done")],
    *[("place", "place:shipwright"), ("build", "build:p2")],
    *[("place", "place:own-longship"), ("course", "sail:3")],
    *[("place", "place:merchant-ship"), ("keep-warrior", "take:spear")],
    *[("place", "place:sages-house"), ("peek", "peek:2"), ("keep-destiny", "keep:prepared")],
    *[("place", "place:runesmith"), ("buy-rune", "buy-unseen")],
    *[("rune", "rune:success"), ("show-destiny", "show:prepared")],
    *[("rune", "rune:gifts"), ("gift", "take:wood")],
]


def ready_for_village_choices():
    table = village(leader="dagrun", sword=7, food=2, wood=4, coin=6).lay_merchant("s7")
    table.lay_deck("destiny", "craftsman", "prepared").lay_deck("rune", "glory")
    table.give_destinies(A, "runemaster").give_runes(A, "success", "gifts")
    table.state.rune_spaces = (table.number("runes", "healing"), table.number("runes", "journey"))
    table.state.players[A].idle = sum(kind == "place" for kind, _ in ERRANDS)
    table.state.players[B].idle = 0
    return table


def picking_a_leader():
    return Scenario(game(2).load(game(2).pack, 2, {"marker": "bear"}).new()).deal()


def about_to_slay_the_troll_and_meet_a_storm():
    table = village(sword=3, food=2, favor=0).lay("troll", "t2").lay_journey(1, "storm")
    table.give_runes(A, "healing", "journey").state.players[B].idle = 0
    table.answer(A, "place:troll", "place:small-longship", "sail:1")
    table.end_placement().order(A, {"troll": {"sword": 1}, "shore-1": {"sword": 2, "food": 2}})
    table.roll("double")
    return table


SCRIPTS = {
    ready_for_village_choices: ERRANDS,
    about_to_slay_the_troll_and_meet_a_storm: [
        *[("rune", "rune:healing"), ("blame", "blame:bear")],
        *[("rune", "pass"), ("lose", "lose:food")],
    ],
}


def play_through(player, scripts, answer):
    for position, script in scripts.items():
        player.sit(position().state)
        for kind, key in script:
            assert player.asked == kind
            answer(key)
        assert player.keys_sent == [key for _, key in script]


@pytest.mark.slow
def test_each_question_fits_a_phone_and_is_answered_by_a_click(visit):
    """A leader is picked in the whole game."""
    player = visit(**PHONE)

    def click(key):
        assert player.phone_faults() == []
        player.click(player.key(key) if key in ("pass", "done") else player.on_board(key))

    play_through(player, SCRIPTS, click)


@pytest.mark.slow
def test_each_question_fits_a_desktop_and_is_answered_by_keyboard(visit):
    player = visit(**DESKTOP)

    def press(key):
        assert player.desktop_faults() == []
        player.pick_by_keyboard(key)

    play_through(player, {picking_a_leader: [("leader", "leader:ullr")], **SCRIPTS}, press)


@pytest.mark.slow
def test_the_largest_order_fits_a_phone_one_post_at_a_time(visit):
    table = village(sword=3, spear=3, axe=2, food=9, coin=1).give_ship(A, "p2")
    table.lay("shore-3", "m6-red")
    table.state.players[A].idle, table.state.players[B].idle = 6, 0
    table.answer(A, "place:small-longship", "sail:1", "place:large-longship", "sail:3")
    table.answer(A, "place:own-longship", "place:troll", "place:draugr-left")
    player = visit(**PHONE).sit(table.end_placement().state)

    player.click(player.post_order("shore-3").locator(".post-target"))
    player.pick("shore-3:sword:3", "shore-3:spear:3")

    expect(player.post_order("shore-3").locator(".warning")).to_have_count(2)
    assert player.phone_faults() == []
