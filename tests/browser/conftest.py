"""A real server, a real Chromium, and a page that fails its test on any error in its console."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from meadhall.games import game_ids
from meadhall.server.database import connect
from meadhall.server.store import Store
from tests.browser.player import Player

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
# Chromium logs every refused or failed request. Tests provoke these, and check what the page says.
PROVOKED = re.compile(r"status of (409|422)|ERR_(INTERNET_DISCONNECTED|CONNECTION_RESET)")


@pytest.fixture(scope="session")
def chromium():
    found = os.environ.get("MEADHALL_CHROMIUM") or next(
        filter(None, map(shutil.which, CHROMIUM_NAMES)), None
    )
    if not found:
        pytest.skip(NO_CHROMIUM)
    return found


@pytest.fixture(scope="session")
def database(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('server') / 'tables.db'}"


@pytest.fixture(scope="session")
def store(database):
    engine = connect(database)
    yield Store(engine)
    engine.dispose()


@pytest.fixture(scope="session")
def address(database, store):
    command = [sys.executable, "-m", "meadhall", "serve", "--port", "0"]
    with subprocess.Popen(
        [*command, "--db", database], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            for line in server.stdout:
                if found := re.search(r"http://127\.0\.0\.1:\d+", line):
                    yield found.group()
                    return
            pytest.fail("The server ended without printing its address.")
        finally:
            server.terminate()


# Playwright holds the thread's event loop while it runs, so it must not outlive these tests.
@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        switches = ["--disable-gpu", f"--disable-features={','.join(UNUSED_FEATURES)}"]
        with playwright.chromium.launch(executable_path=chromium, args=switches) as launched:
            yield launched


@pytest.fixture
def player_type():
    """A game's own tests may override this with a `Player` who knows their board."""
    return Player


@pytest.fixture
def visit(browser, address, store, player_type):
    """A player in a fresh browser profile. Other keywords go to Playwright's `new_context`."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not PROVOKED.search(message.text):
            errors.append(message.text)

    def new_player(pace="Instant", introduced=True, **settings):
        preferences = {"pace": pace} | {f"introduced.{g}": "yes" for g in game_ids() if introduced}
        stored = [{"name": f"meadhall.preference.{k}", "value": v} for k, v in preferences.items()]
        usual = {
            "viewport": {"width": 1366, "height": 768},
            "reduced_motion": "reduce",
            # The same layout, with a quarter of the pixels to paint.
            "device_scale_factor": 0.5,
        }
        context = browser.new_context(
            base_url=address,
            storage_state={"origins": [{"origin": address, "localStorage": stored}]},
            **usual | settings,
        )
        contexts.append(context)
        context.on("console", note)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        return player_type(context.new_page(), store)

    yield new_player
    for context in contexts:
        context.close()
    assert errors == []
