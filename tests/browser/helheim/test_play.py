"""A game of Shadow of Helheim, from the choice of a nation to the result."""

import pytest
from playwright.sync_api import expect

import meadhall
from tests.browser.player import PHONE
from tests.browser.test_access import faults
from tests.games.helheim.scenario import A, G, K, X, diplomacy, mobilization

# Accept every offer. In each round, recruit once and march once into land that costs no war.
NEXT_CLICK = """(all) => {
    const given = all(".order-mark").length;
    const isOpen = all(".details").length > 0;
    const goal = `.place[data-legal][data-outcome^='March']:not([data-outcome*='Act of War'])`;
    return [
        "dialog[data-kind=menu] [data-primary] + button",
        "dialog:not([data-kind=result]) [data-primary]",
        ".question [data-legal]",
        "[data-legal][data-key^='accept ']",
        ".page [data-key='provision']",
        ...(given < 2 && !isOpen ? [".place[data-legal]"] : []),
        ...(given === 0 ? ["[data-key='recruit infantry']"] : []),
        ...(given < 2 ? [goal] : []),
        "#prompt [data-key='ready'][data-legal]",
    ].flatMap(all)[0];
}"""


@pytest.mark.slow
def test_a_whole_game_is_played_on_a_phone_that_fits_every_prompt(visit):
    player = visit(**PHONE).govern(meadhall.load("helheim").new(), seat=5, others="heuristic")

    player.click_to_the_end(NEXT_CLICK, check="phone")

    table = player.table
    assert table.match.state.over
    sent = {move.key for move in table.history if move.type == "choice" and move.seat == 5}
    assert sent >= {"recruit", "march", "accept", "ready"}
    powers = table.match.state.view(5)["powers"][:-1]
    totals = [sum(each["private"]["prestige"].values()) for each in powers if not each["out"]]
    shown = player.dialog.locator("[data-item=total]").all_text_contents()
    assert [int(text) for text in shown if text != "Out"] == sorted(totals, reverse=True)
    expect(player.dialog).to_contain_text("Ĉiaro's agenda was")


@pytest.mark.slow
def test_a_nation_is_picked_on_the_map(visit):
    player = visit().govern(meadhall.load("helheim", quick_start=False).new())
    free = player.page.locator(".place[data-legal]").last
    name = free.get_attribute("aria-label").split()[0].rstrip(".")

    player.click(free)

    expect(player.page.locator(".power[data-own] b")).to_have_text(name)
    expect(player.status).to_have_text("Round 1: diplomacy")


@pytest.mark.slow
def test_a_hungry_power_is_asked_about_supply(visit):
    table = diplomacy().army(A, "a1", 8).stock(A, food=0, gold=9).until("supply")
    player = visit(**PHONE).govern(table.state)
    assert player.phone_faults() == []
    # Nine armies, and the two territories yield 3 Food.
    expect(player.side_panel).to_contain_text("no Food for 6 units")

    player.pick("provision")

    expect(player.amount("gold")).to_have_text("3")
    expect(player.side_panel).not_to_contain_text("no Food")


@pytest.mark.slow
def test_a_battle_is_played_out_and_reported(visit):
    table = mobilization().army(A, "a1", 12).march(A, "a1", "x3", 12)
    player = visit(pace="Calm").govern(table.state)

    with player.expect_in_passing(".battle-dice", "Battle: West Ĉiaro"):
        player.key("ready").click()
    player.press("Escape")
    player.pick("Report")

    battle = player.side_panel.locator(".battle", has_text="West Ĉiaro")
    expect(battle).to_contain_text("Aldermark (12) against Tutregna Ĉiaro")
    expect(battle.locator(".dice").first.locator("b")).to_have_count(12)
    expect(player.page.locator(".battle-mark")).to_have_count(1)
    assert not [line for line in player.log if line.endswith("is ready.")]


@pytest.mark.slow
def test_another_map_is_drawn_from_its_data(visit):
    game = meadhall.load("helheim", players=10, sea_zones=4)
    player = visit().govern(game.new(), seat=9)

    expect(player.page.locator(".sea-name")).to_have_count(4)
    expect(player.page.locator(".place")).to_have_count(54)
    emblems = player.page.locator(".power .emblem-badge use").evaluate_all(
        "all => all.map((each) => each.href.baseVal)"
    )
    assert len(set(emblems)) == 11
    assert player.overflow() == [0, 0]


@pytest.mark.slow
def test_no_page_of_the_desk_has_a_serious_fault(visit):
    table = diplomacy().sign(A, "nap", G).sign(G, "alliance", K).propose(K, "alliance", A)
    player = visit(introduced=False).govern(table.army(A, "a1", 3).state)
    assert faults(player) == []
    player.press("Escape")

    player.visit("a1")
    assert faults(player) == []
    player.pick("close")
    for key in ["Treaties", "Intel", "Realm", "Ĉiaro", "Treaties", "propose trade"]:
        player.pick(key)
        assert faults(player, ["light"]) == []
    player.pick("partner kessary", "give stone")
    assert faults(player, ["light"]) == []
    player.pick("close")
    player.ready()
    player.visit("a2", "x3")
    assert faults(player) == []
    player.go_ahead()
    player.visit("a1")
    assert faults(player) == []
    player.ready()
    player.pick("Report")
    assert faults(player, ["light"]) == []


@pytest.mark.slow
def test_the_game_masters_pages_have_no_serious_fault(visit):
    player = visit().govern(meadhall.load("helheim").new(), X)
    assert faults(player, ["light"]) == []
    player.ready()
    player.pick("Ĉiaro")
    assert faults(player, ["light"]) == []
