"""What the page adds to any board: tooltips, previews, dragging, sounds and its layout."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import meadhall
from tests.browser.friends import seat_friends
from tests.browser.player import PHONE
from tests.browser.positions import asks, reach

pytestmark = pytest.mark.slow

SAMPLE_BOARD = Path(__file__).with_name("sample_board.js")

# Each script plants a fault, which the check must report in these words.
PLANTED = {
    "card.style.position = 'fixed'; card.style.top = '640px'": "is off the screen",
    "score.style.cssText = 'position: fixed; top: 600px'": "is covered by",
    "score.hidden = true": "is hidden",
    "card.style.cssText = 'min-height: 0; height: 38px'": "x 38 px",
    "score.style.fontSize = '11.5px'": "has text of 11.5 px",
    "score.style.scale = 0.5": "has text of 8.0 px",
    "score.style.cssText = 'width: 12px; overflow: hidden'": "is cut off by p",
    "score.style.paddingBottom = '600px'": "The board is",
    "score.after(Object.assign(document.createElement('p'), {innerHTML: '<i class=icon>*</i>'}))": (
        "has no explanation"
    ),
}

LOUDNESS = """async () => {
    const {SOUNDS, synthesize} = await import("/static/board/sounds.js");
    const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    return Promise.all(Object.keys(SOUNDS).map(async (name) => {
        const audio = new OfflineAudioContext(1, 24_000, 16_000);
        synthesize(audio, name);
        const samples = (await audio.startRendering()).getChannelData(0);
        return [name, peak(samples), peak(samples.slice(20_000))];
    }));
}"""


@pytest.fixture(scope="module")
def opening():
    return reach(meadhall.load("nordic-glory"), asks("draw"))


def with_sample_board(player):
    player.page.route("**/games/*/board.js", lambda route: route.fulfill(path=SAMPLE_BOARD))
    return player


def centre(player, name):
    box = player.page.locator(f"#{name}").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Touches that last, which Playwright's own touchscreen cannot make."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def down(self, x, y):
        self._send("touchStart", [{"x": x, "y": y}])

    def move(self, x, y):
        self._send("touchMove", [{"x": x, "y": y}])

    def up(self):
        self._send("touchEnd", [])

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_mouse_and_a_keyboard_get_explanations_and_a_mouse_drags(visit, opening):
    player = with_sample_board(visit()).sit(opening)
    page, mouse = player.page, player.page.mouse
    tooltip, piece = page.get_by_role("tooltip"), page.locator("#board #piece")

    page.locator("#strike").hover()
    expect(tooltip).to_have_text("3 damage")
    expect(page.locator(".board")).to_have_attribute("data-previewed", "strike")
    page.keyboard.press("Escape")
    expect(page.locator(".board")).to_have_attribute("data-previewed", "nothing")
    piece.focus()
    expect(piece).to_have_accessible_description("A sharp axe")

    def drag(source, target):
        mouse.move(*centre(player, source))
        mouse.down()
        mouse.move(*centre(player, target), steps=2)

    drag("piece", "score")
    expect(piece).to_have_attribute("aria-pressed", "true")
    mouse.up()
    expect(piece).not_to_have_attribute("aria-pressed", "true")
    drag("card", "prompt")
    mouse.up()
    assert player.moves_made == 0

    for made, (source, target) in enumerate([("piece", "slot"), ("card", "piece")], 1):
        drag(source, target)
        expect(page.locator("#drag-ghost")).to_contain_text(source)
        mouse.up()
        player.wait()
        assert player.moves_made == made


def test_a_finger_gets_explanations_previews_before_it_commits_and_drags(visit, opening):
    player = with_sample_board(visit(**PHONE)).sit(opening)
    page, finger = player.page, Finger(player.page)
    tooltip = page.get_by_role("tooltip")

    page.locator("#score").tap()
    expect(tooltip).to_have_text("Points so far")
    finger.down(*centre(player, "icon"))
    expect(tooltip).to_have_text("A sharp axe")
    finger.up()
    expect(page.locator("#piece")).not_to_have_attribute("aria-pressed", "true")

    page.locator("#strike").tap()
    expect(tooltip).to_contain_text("3 damageTap again")
    assert player.moves_made == 0
    page.locator("#strike").tap()
    player.wait()
    assert player.moves_made == 1

    finger.down(*centre(player, "piece"))
    finger.move(*centre(player, "slot"))
    expect(tooltip).to_have_text("It lands")
    finger.up()
    player.wait()
    assert player.moves_made == 2


def test_a_press_during_a_playback_picks_up_a_piece_but_makes_no_move(visit, opening):
    player = with_sample_board(visit(pace="Steady")).sit(opening)
    page = player.page

    for pressed in ("card", "piece"):
        made = player.moves_made
        page.locator("#strike").click()
        expect(player.prompt).to_have_attribute("data-state", "playing")
        page.mouse.move(*centre(player, pressed))
        page.mouse.down()
        player.wait()
        page.mouse.up()
        player.wait()
        assert player.moves_made == made + 1
    expect(page.locator("#piece")).to_have_attribute("aria-pressed", "true")


def test_the_check_of_a_phone_finds_each_planted_fault(visit, opening):
    player = with_sample_board(visit(**PHONE)).sit(opening)
    board = player.page.locator(".board")
    assert player.phone_faults() == []

    for script, fault in PLANTED.items():
        sound = board.evaluate_handle("board => board.cloneNode(true)")
        player.page.evaluate(script)
        assert fault in " ".join(player.phone_faults()), script
        if "cut off" in fault:
            assert fault in " ".join(player.desktop_faults())
        board.evaluate("(board, sound) => board.replaceWith(sound)", sound)


def test_a_phone_fits_the_drawer_the_menus_a_banner_and_the_result(visit, store, opening):
    [ada] = seat_friends(store, opening, [with_sample_board(visit(**PHONE))])
    found = ada.phone_faults()
    ada.answer()

    for name in ("Log", "Players", "Done", "Log", "Menu", "Ask to take back my move"):
        ada.button(name).tap()
        found += ada.phone_faults()
    expect(ada.banners).to_contain_text("You ask to take back")
    for name in ("Menu", "Resign", "Resign"):
        found += ada.phone_faults()
        ada.button(name).tap()
    expect(ada.dialog).to_contain_text("Defeat")
    found += ada.phone_faults()
    ada.button("See the table").tap()
    found += ada.phone_faults()
    found += ada.follow(f"{ada.page.url}?replay").phone_faults()
    assert sorted(set(found)) == []


def test_every_sound_is_short_and_soft_and_the_mute_is_remembered(visit, opening):
    player = with_sample_board(visit()).sit(opening)
    sounds = player.page.evaluate(LOUDNESS)
    assert [name for name, peak, tail in sounds if not 0.02 < peak < 0.8 or tail > 0] == []

    player.page.keyboard.press("m")
    player.follow(player.page.url).button("Menu").click()
    expect(player.page.get_by_label("Sound")).to_be_checked()
