"""Jack O' the Green, played through its board."""

import pytest
from playwright.sync_api import expect

from meadhall.match.state import HUMAN
from tests.browser.player import DESKTOP, PHONE
from tests.games.jack.scenario import GAME, GRAIDON, scenario

LONG_LINE = "J1 G2 J2 G3 J3 G4 J4 G6 J6 G7 J7 G8 J8 G10 J10+I2 G9"

# Like a person in a hurry: attack or play a card if that is possible, and otherwise go on.
NEXT_CLICK = """(all, clicks) => {
    const any = (selector) => all(selector).at(clicks % all(selector).length);
    const { kind, state } = document.querySelector('#prompt').dataset;
    if (state === 'over') return null;
    const [button] = all('.prompt-actions [data-legal]');
    if (any('#board [aria-pressed]')) {
        return any(':is(.field, .kills) [data-legal]') ?? button ?? any('.pile[data-legal]');
    }
    if (kind !== 'turn') return button ?? any('#board [data-legal]');
    if (!any('.gems > :not([data-spent])')) return button;
    const playable = any('.line .card[data-legal]') ?? any('.hand [data-legal]:not([data-idle])');
    return playable ?? any('.hand [data-legal]') ?? button;
}"""


@pytest.mark.slow
def test_a_whole_game_is_played_on_a_phone_with_each_choice_in_sight(visit):
    player = visit(**PHONE).sit(GAME.new(), seed=3)

    player.click_to_the_end(NEXT_CLICK, check="phone")

    state = player.table.match.state
    expect(player.dialog).to_contain_text(state.ending)
    assert state.over
    expect(player.dialog.locator("dt").last).to_have_text(f"Graidon: {state.graidon.score}")
    assert player.scores == [state.jack.score, state.graidon.score] != [0, 0]


@pytest.mark.slow
def test_an_attack_shows_its_numbers_and_can_be_backed_out_of(visit):
    player = visit(automatic=False).sit(scenario("G2 J3+I10+I1 J1 G12", graidon="I2").state)
    clash = player.page.locator(".attack-summary")

    player.touch("j3")
    assert player.glowing == ["g12", "g2"]
    expect(player.page.locator(".arc:visible")).to_have_count(3)
    assert player.page.locator(".outcome").all_text_contents() == ["Weapon", "Weapon"]
    player.touch("g12", "i10")
    assert clash.locator("strong").all_text_contents() == ["13", "12"]
    expect(clash).to_contain_text("Enough to kill")
    expect(clash).to_contain_text("1 action and 1 card")

    player.click(player.button("Back"))
    player.click(player.button("Back"))
    expect(clash).to_have_count(0)
    assert player.moves_made == 0

    player.touch("j3", "g12", "i10")
    player.click(player.key("confirm"))
    player.touch("g1")
    assert (player.line, player.scores) == ("G2 J3 J1", [12, 0])


@pytest.mark.slow
def test_an_attack_that_does_not_yet_reach_is_not_called_a_kill(visit):
    player = visit(automatic=False).sit(scenario("G2 J1 J10+I10").state)
    player.touch("j10", "g2")
    expect(player.page.locator(".verdict")).to_have_text("Needs a weapon")
    player.touch("i10")
    expect(player.page.locator(".verdict")).to_have_text("Enough to kill")


@pytest.mark.slow
def test_a_double_attack_is_split_and_armed_on_the_board(visit):
    player = visit(automatic=False).sit(scenario("G10 J13+I9 G11").state)
    player.touch("j13")
    player.click(player.key("double:j13"))
    player.touch("split:11", "i9", "g11")
    assert player.page.locator(".strike strong").all_text_contents() == ["11", "10", "11", "11"]
    assert player.page.locator(".verdict").all_text_contents() == [
        "Enough to kill",
        "A tie: no harm",
    ]


@pytest.mark.slow
def test_only_a_card_that_can_be_played_glows_and_the_hint_names_what_is_possible(visit):
    player = visit().sit(scenario("G9", jack="J5 G1 S13 S6", hands=(4, 5)).state)

    def shines(spot):
        shadow = player.spot(spot).evaluate("each => getComputedStyle(each).boxShadow")
        return "255, 166, 41" in shadow

    assert [card for card in ("j5", "g1", "s13", "s6") if shines(card)] == ["j5", "s6"]
    expect(player.prompt).not_to_contain_text("to attack with it")

    player.touch("s13")
    expect(player.prompt).to_contain_text("It needs one of your characters in the line.")
    assert shines("pile:discards")
    player.touch("pile:discards")
    expect(player.spot("s13")).to_have_count(0)


@pytest.mark.slow
def test_an_illegal_click_is_explained(visit):
    player = visit().sit(scenario("G9 J10+I8", jack="J8 S6", actions=1).state)
    for spots, reason in [
        (["j10", "g9"], "face that way"),
        (["j8", "end:left"], "between two others"),
        (["s6", "j10"], "on your own side"),
        (["pile:draw"], "too few actions"),
    ]:
        player.press("Escape")
        player.touch(*spots)
        expect(player.notice).to_contain_text(reason)
    player.touch("i8")
    player.click(player.button("Why can't I move right?"))
    expect(player.notice.get_by_role("link")).to_have_attribute("href", "/rules/jack#r26")
    player.click(player.button("Cancel"))
    expect(player.notice).to_be_empty()
    assert player.moves_made == 0


@pytest.mark.slow
def test_spells_leave_their_marks_and_any_card_can_be_read(visit):
    table = scenario("G1 G5", jack="S7 S11 S12 I13 J8", hands=(8, 5), kills=("G7", ""))
    player = visit(pace="Brisk").sit(table.state)

    player.touch("s11", "g1", "s7", "g5", "j8", "gap:g1", "s12", "g7", "g5")
    assert player.line == "G1 J8 G5"
    player.touch("s12", "g7", "end:right", "g2")
    assert player.asked == "discard"
    assert player.line == "G1 J8 G5 G7"
    marks = player.page.locator(".marks").all_text_contents()
    assert marks == ["Turned4", "", "Stone", "Wraith"]

    player.spot("g1").click(button="right")
    expect(player.dialog).to_contain_text("It serves Jack for 4 turns.")


@pytest.mark.slow
def test_the_defender_answers_with_a_spell_by_keyboard_alone(visit):
    table = scenario("J10 G6", graidon="S8").play("attack:j10:g6", "confirm")
    player = visit(automatic=False).sit(table.state, ["random", HUMAN])

    # The spell, its bearer, Pass, and a card to pay with.
    for asked in ("react", "react", "react", "discard"):
        assert player.asked == asked
        if not player.page.locator("[data-legal]:focus").count():
            player.press("n")
        player.press("Enter")

    assert "Kindred Assassins (6) stands firm: 14 against 10." in player.log
    assert player.table.match.state.view(GRAIDON)["sides"][0]["score"] == 0


@pytest.mark.slow
def test_a_long_line_is_wholly_in_sight_on_a_phone(visit):
    player = visit(**PHONE, automatic=False).sit(scenario(LONG_LINE, jack="I5").state)
    for spot in ("i5", "i5", "j10", "g9"):
        player.spot(spot).tap()
        player.wait()
        assert player.phone_faults() == []

    assert player.asked == "arm"


@pytest.mark.slow
def test_one_click_attacks_and_a_drag_places(visit):
    player = visit().sit(scenario("J5 G1", jack="J6").state)

    player.click(player.page.locator(".line [data-key='attack:j5:g1']"))
    assert (player.line, player.scores) == ("J5", [1, 0])
    player.spot("j6").drag_to(player.spot("end:left"), steps=3)

    expect(player.page.locator("#log")).to_contain_text("places Dryad (6) on the left")


@pytest.mark.slow
def test_the_board_fits_a_wide_window(visit):
    wordiest = "I5 S10 I12 S5 I11 I13 S12"
    player = visit(**DESKTOP).sit(scenario(LONG_LINE, jack=wordiest, hands=(7, 5)).state)
    assert player.desktop_faults() == []
    for width, height in [(1024, 600), (1920, 1080)]:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.overflow() == [0, 0]
        assert player.out_of_sight(".banner, .line-window, .hand .card, .pile") == []


@pytest.mark.parametrize(("screen", "verb"), [({}, "Click"), (PHONE, "Tap")])
def test_a_hint_suits_the_screen(visit, screen, verb):
    player = visit(**screen).sit(scenario(LONG_LINE).state)

    expect(player.page.locator(".prompt-hint")).to_contain_text(verb)


@pytest.mark.slow
def test_the_wards_merge_and_the_cauldron_resurrects_by_clicking(visit):
    table = scenario("J5+I12+S10 G12", kills=("", "J11"), discards="S1", hands=(5, 5))
    player = visit().sit(table.state)

    player.touch("s10")
    player.click(player.key("merge:s10"))
    player.touch("g1", "g2")
    assert "Magical Wards (10) is spent, and discarded." in player.log

    player.touch("i12", "j11", "end:left")
    assert (player.line, player.scores) == ("J11 J5 G12", [0, 0])
