"""Playing Nordic Glory by its cards and slots."""

import re

from playwright.sync_api import expect


def test_a_whole_game_is_played_by_clicking(player):
    while player.answer_by_clicking():
        pass

    expect(player.dialog).to_contain_text(re.compile("Victory|Defeat|A draw"))
    log = " ".join(player.log)
    assert re.search(r"Red's .+? enters at", log)
    assert "Red swaps" in log or "Red moves" in log
    assert "Red plays" in log


def test_the_mats_face_each_other(player):
    def box(spot):
        return player.page.locator(f"[data-at={spot}]").bounding_box()

    assert box("own-r1c1")["x"] == box("enemy-r1c3")["x"] < box("own-r1c3")["x"]
    rows = [box(spot)["y"] for spot in ["enemy-r3c2", "enemy-r1c2", "own-r1c2", "own-r3c2"]]
    assert rows == sorted(rows)


def test_an_illegal_click_says_why_and_links_its_rule(player):
    before = player.log
    player.click(player.hand.and_(player.page.locator("[data-kind=shield]")).first)

    expect(player.notice).to_contain_text("You must draw")
    assert (player.asked, player.log) == ("draw", before)
    with player.page.context.expect_page() as opened:
        player.notice.get_by_role("link", name="§5.1").click()
    expect(opened.value.locator(":target")).to_contain_text("Draw")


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


def test_a_card_enlarges_to_its_full_text(player):
    shield = player.spot("enemy-r1c1")
    shield.hover()
    expect(player.page.locator(".preview")).to_contain_text("Sub-elements")

    shield.click(button="right")
    expect(player.dialog).to_contain_text("Stand-in")


def test_a_score_item_opens_to_its_trace(player):
    base_attack = player.page.locator(".sheet details").first
    base_attack.locator("summary").click()
    player.draw()

    expect(player.page.locator(".sheet details")).to_have_count(10)
    expect(base_attack.locator("li:visible")).to_have_count(6)


def test_a_double_click_answers_one_prompt(player):
    player.draw()
    player.key("done").hover()
    mouse = player.page.mouse
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        player.wait()
        if count == 1:
            after_one = player.asked, player.log
            player.prompt.locator("[data-legal]").or_(player.legal).last.hover()

    assert (player.asked, player.log) == after_one


def test_playback_can_be_skipped(visit, opening):
    player = visit(pace="Calm", reduced_motion="no-preference").sit(opening)
    # With the page's clock stopped, only skipping can end the playback.
    player.page.clock.install(time=0)
    player.page.clock.pause_at(60)
    player.spot("deck:ritual").click()
    expect(player.prompt).to_have_attribute("data-state", "playing")

    player.click(player.button("Skip"))

    assert player.asked == "movement"


def test_a_battle_is_counted_item_by_item(visit, opening):
    player = visit(pace="Brisk", reduced_motion="no-preference").sit(opening)
    player.page.evaluate(
        """() => {
            const verdict = document.querySelector(".verdict");
            window.verdicts = [];
            new MutationObserver(() => verdicts.push(verdict.textContent))
                .observe(verdict, {subtree: true, characterData: true});
        }"""
    )
    while not player.button("Last battle").count():
        player.click(player.page.locator("#prompt [data-legal]").or_(player.legal).last)

    items = player.page.locator(".sheet summary > span").all_text_contents()
    names = [item.lstrip("0123456789") for item in items]
    assert [said for said in player.page.evaluate("verdicts") if said in names][:10] == names


def test_hot_seat_leaves_no_secret_in_the_page(visit, opening):
    player = visit().sit(opening, ["human", "human"])
    take_over = player.dialog.get_by_role("button", name="I am")
    first = take_over.text_content()
    player.click(take_over)
    # Only this deck has these shields; one that also stands on the battlefield is no secret.
    standing = player.page.locator("[data-piece] .card-name").all_text_contents()
    held = player.page.locator(".hand [data-kind=shield] .card-name").all_text_contents()
    with player.page.expect_response("**/moves?*") as answer:
        player.draw()
    drawn = answer.value.json()["events"][0]["text"]

    for _ in ("after the move", "after a reload"):
        expect(take_over).not_to_have_text(first)
        player.press("Escape")
        expect(take_over).to_be_visible()
        expect(player.hand).to_have_count(0)
        source = player.page.content()
        assert [name for name in held if name in source and name not in standing] == []
        assert drawn not in source
        player.page.reload()
        player.wait()

    player.click(take_over)
    assert player.asked == "draw"
    assert drawn not in player.log
