"""Playing Nordic Glory by its cards and slots."""

import pytest
from playwright.sync_api import expect

from meadhall.match.history import log_for
from tests.browser.player import PHONE
from tests.browser.positions import asks, reach

# The first turn makes every move that it can. Later ones pass, which makes for a short game.
NEXT_CLICK = """(all) => {
    const [button] = all("dialog:is([data-kind=card], [data-kind=menu]) .dialog-actions button");
    const isFirstTurn = all("#status")[0].textContent.startsWith("Turn 1:");
    return button ?? all("[data-legal]").at(isFirstTurn ? 0 : -1);
}"""


@pytest.mark.slow
def test_a_whole_game_is_played_on_a_phone_and_its_result_is_explained(visit, opening):
    player = visit(**PHONE).sit(opening)

    player.click_to_the_end(NEXT_CLICK, check="phone")

    table = player.table
    state = table.match.state
    verdict = {1: "Victory", 0: "Defeat", 0.5: "A draw"}[state.result[0]]
    expect(player.dialog.get_by_role("heading")).to_have_text(verdict)
    expect(player.dialog).to_contain_text(state.ending)
    verbs = {move.key.partition(":")[0] for move in table.history if move.seat == 0}
    assert verbs >= {"draw", "place", "swap", "play"}

    winners = [line.data["winner"] for line in log_for(table.history, 0) if line.kind == "battle"]
    won = player.dialog.get_by_role("row", name="Battles won").get_by_role("cell")
    expect(won).to_have_text([str(winners.count(seat)) for seat in (0, 1)])


@pytest.mark.slow
def test_the_mats_face_each_other_and_a_card_enlarges(player):
    def box(spot):
        return player.page.locator(f"[data-at={spot}]").bounding_box()

    assert box("own-r1c1")["x"] == box("enemy-r1c3")["x"] < box("own-r1c3")["x"]
    rows = [box(spot)["y"] for spot in ["enemy-r3c2", "enemy-r1c2", "own-r1c2", "own-r3c2"]]
    assert rows == sorted(rows)

    shield = player.spot("enemy-r1c1")
    shield.hover()
    expect(player.page.locator(".preview")).to_contain_text("Sub-elements")

    shield.click(button="right")
    expect(player.dialog).to_contain_text("Stand-in")


@pytest.mark.slow
def test_an_illegal_click_says_why_and_links_its_rule(player):
    before = player.log
    player.click(player.hand.and_(player.page.locator("[data-kind=shield]")).first)

    expect(player.notice).to_contain_text("You must draw")
    assert (player.asked, player.log) == ("draw", before)
    with player.page.context.expect_page() as opened:
        player.notice.get_by_role("link", name="§5.1").click()
    expect(opened.value.locator(":target")).to_contain_text("Draw")


@pytest.mark.slow
def test_a_placement_can_be_undone(player):
    player.draw()
    hand, log = player.cards_in_hand, player.log
    pieces = player.page.locator("[data-at^=own] [data-piece]")
    player.place()
    expect(pieces).to_have_count(7)

    player.click(player.button("Undo"))

    expect(pieces).to_have_count(6)
    assert (player.cards_in_hand, player.log) == (hand, log)
    expect(player.button("Undo")).to_be_disabled()


@pytest.mark.slow
def test_a_shield_is_dragged_into_play_and_a_swap_gains_what_it_showed(visit, opening):
    player = visit(automatic=False).sit(opening)

    def lead():
        ours, theirs = map(int, player.page.locator(".total").all_text_contents())
        return ours - theirs

    player.draw()
    shield = player.page.locator(".hand [data-kind=shield]").first
    shield.drag_to(player.spot("own-r3c2"), steps=3)
    expect(player.page.locator("[data-at=own-r3c2] [data-piece]")).to_be_visible()
    player.wait()

    swap = player.page.locator(".swap[data-tone=gain]").first
    before, shown = lead(), int(swap.text_content())
    player.click(swap)
    assert lead() - before == shown


@pytest.mark.slow
def test_a_score_item_opens_to_its_trace(player):
    base_attack = player.page.locator(".sheet details").first
    base_attack.locator("summary").click()
    player.draw()

    expect(player.page.locator(".sheet details")).to_have_count(10)
    expect(base_attack).to_contain_text("The attack of everything in Row 1")
    expect(base_attack.locator("li:visible")).to_have_count(6)


@pytest.mark.slow
def test_a_double_click_answers_one_prompt(player):
    player.key("draw:ritual").hover()
    for count in (1, 2):
        player.page.mouse.down(click_count=count)
        player.page.mouse.up(click_count=count)
        player.wait()
        player.key("done").hover()

    assert player.moves_made == 1


@pytest.mark.slow
def test_playback_can_be_skipped(visit, opening):
    player = visit(pace="Calm", reduced_motion="no-preference", private=True).sit(opening)
    # With the page's clock stopped, only skipping can end the playback.
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    player.spot("deck:ritual").click()
    expect(player.prompt).to_have_attribute("data-state", "playing")

    player.click(player.button("Skip"))

    assert player.asked == "movement"


def keeping_the_dice_decides_the_battle(state):
    if not asks("luck")(state):
        return False
    after = state.clone()
    after.play(0, "done")
    return asks("target")(after)


@pytest.mark.slow
def test_a_battle_is_counted_item_by_item(visit, game):
    player = visit(pace="Brisk").sit(reach(game, keeping_the_dice_decides_the_battle))
    player.page.evaluate(
        """() => {
            const verdict = document.querySelector(".verdict");
            window.verdicts = [];
            new MutationObserver(() => verdicts.push(verdict.textContent))
                .observe(verdict, {subtree: true, characterData: true});
        }"""
    )
    player.answer("done")

    items = player.page.locator(".sheet summary > span").all_text_contents()
    names = [item.lstrip("0123456789") for item in items]
    assert [said for said in player.page.evaluate("verdicts") if said in names][:10] == names
