"""Fixtures for a real server and Chromium. Any error in a page's console fails its test."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from meadhall.games import game_ids
from tests.browser.player import Player
from tests.browser.server import Server
from tests.browser.tabs import Tabs

# The headless shell has no windows to draw around a page, which makes it the quickest.
CHROMIUM_NAMES = [
    *["chromium-headless-shell", "chromium", "chromium-browser"],
    *["google-chrome", "google-chrome-stable", "chrome"],
]
NO_CHROMIUM = (
    "No Chromium found. Install it (apt install chromium), "
    "or set MEADHALL_CHROMIUM to the path of Chromium or Chrome."
)
# Each test opens a window, for which Chromium would load pages of its own that nobody looks at.
UNUSED_FEATURES = [
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIReloadButton"],
    *["PreloadTopChromeWebUI", "InitialWebUI", "SpareRendererForSitePerProcess"],
    # Playwright turns these off too, but the switch can be given only once.
    *["MediaRouter", "OptimizationHints", "PaintHolding", "Translate"],
]
LAPTOP = {"width": 1366, "height": 768}


@pytest.fixture(scope="session")
def chromium():
    found = os.environ.get("MEADHALL_CHROMIUM") or next(
        filter(None, map(shutil.which, CHROMIUM_NAMES)), None
    )
    if not found:
        pytest.skip(NO_CHROMIUM)
    return found


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def store(server):
    return server.store


# Playwright holds the thread's event loop while it runs, so it must not outlive these tests.
@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        switches = ["--disable-gpu", f"--disable-features={','.join(UNUSED_FEATURES)}"]
        with playwright.chromium.launch(executable_path=chromium, args=switches) as launched:
            yield launched


@pytest.fixture(scope="package")
def tabs(browser, server):
    return Tabs(browser, server.address)


@pytest.fixture
def player_type():
    """A game's own tests may override this with a `Player` who knows their board."""
    return Player


@pytest.fixture
def visit(tabs, store, player_type):
    """Return a function that creates a `Player`, in a browser with empty storage.

    A test that changes the browser for good, such as by stopping its clock, must pass `private`.
    """

    def new_player(
        pace="Instant",
        introduced=True,
        viewport=LAPTOP,
        has_touch=False,
        private=False,
        automatic=True,
        **media,
    ):
        page = tabs.lend(has_touch, private)
        page.set_viewport_size(viewport)
        page.emulate_media(**{"reduced_motion": "reduce", "color_scheme": "dark"} | media)
        player = player_type(page, store)
        preferences = {"pace": pace, "sound": "Off", "automatic": "On" if automatic else "Off"}
        preferences |= {f"introduced.{g}": "yes" for g in game_ids() if introduced}
        player.remember({f"preference.{name}": value for name, value in preferences.items()})
        return player

    yield new_player
    assert tabs.take_back() == []
