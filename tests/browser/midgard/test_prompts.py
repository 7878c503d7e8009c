"""Each of the rarer questions is answered on the board, by mouse and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.games.midgard.table import A, B, Table, at_sea, at_war, game, village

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


def ready_for_errands():
    table = village(leader="dagrun", sword=7, food=2, wood=4, coin=6).lay_merchant("s7")
    table.lay_deck("destiny", "craftsman", "prepared").lay_deck("rune", "glory")
    table.give_destinies(A, "runemaster").give_runes(A, "success", "gifts")
    table.state.rune_spaces = (table.number("runes", "healing"), table.number("runes", "journey"))
    table.state.players[A].idle = sum(kind == "place" for kind, _ in ERRANDS)
    table.state.players[B].idle = 0
    return table


def picking_a_leader():
    return Table(game(2).load(game(2).pack, 2, {"marker": "bear"}).new()).deal()


def caught_in_a_storm():
    return at_sea("storm", runes=["journey"], sword=2, food=2)


def about_to_slay_the_troll():
    table = at_war("t2", runes=["healing"], sword=1)
    table.roll("double")
    return table


SCRIPTS = {
    picking_a_leader: [("leader", "leader:ullr")],
    ready_for_errands: ERRANDS,
    caught_in_a_storm: [("rune", "pass"), ("lose", "lose:food")],
    about_to_slay_the_troll: [("rune", "rune:healing"), ("blame", "blame:bear")],
}


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_each_question_is_answered_on_the_board(visit, by_keyboard):
    player = visit()
    for position, script in SCRIPTS.items():
        player.sit(position().state)
        for kind, key in script:
            assert player.asked == kind
            if by_keyboard:
                player.pick_by_keyboard(key)
            elif key in ("pass", "done"):
                player.click(player.key(key))
            else:
                player.pick(key)
        assert player.keys_sent == [key for _, key in script]


def test_a_rune_is_read_before_it_is_played_and_the_tray_folds_away(visit):
    player = visit().sit(village().give_runes(A, "gifts").state)

    player.pick("rune:gifts")
    expect(player.dialog).to_contain_text("Its Glory counts, played or not.")
    assert player.keys_sent == []
    player.click(player.button("Play it now"))

    player.click(player.button("See the village"))
    player.pick("place:hafter")
    expect(player.dialog).to_contain_text("Take all that lies here.")
    player.press("Escape")
    player.click(player.button("Show"))
    expect(player.on_board("take:coin")).to_be_visible()
