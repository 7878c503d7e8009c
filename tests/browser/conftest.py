"""A real server, a real Chromium, and a page that fails its test on any error in its console."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import Player

CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
NO_CHROMIUM = (
    "No Chromium found. Install it (apt install chromium), "
    "or set MEADHALL_CHROMIUM to the path of Chromium or Chrome."
)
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
def address(tmp_path_factory):
    database = tmp_path_factory.mktemp("server") / "t.db"
    command = [sys.executable, "-m", "meadhall", "serve", "--port", "0"]
    with subprocess.Popen(
        [*command, "--db", f"sqlite:///{database}"], stdout=subprocess.PIPE, text=True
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
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, address):
    """Open the lobby in a fresh browser profile. Keywords go to Playwright's `new_context`."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not PROVOKED.search(message.text):
            errors.append(message.text)

    def open_lobby(pace="Instant", introduced=True, **settings):
        preferences = {"pace": pace, "introduced.nordic-glory": "yes" if introduced else ""}
        stored = [{"name": f"meadhall.preference.{k}", "value": v} for k, v in preferences.items()]
        usual = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}
        context = browser.new_context(
            base_url=address,
            storage_state={"origins": [{"origin": address, "localStorage": stored}]},
            **usual | settings,
        )
        contexts.append(context)
        context.on("console", note)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        page = context.new_page()
        page.goto("/")
        return Player(page)

    yield open_lobby
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(visit):
    """Somebody at the first prompt of a game against the bot."""
    return visit().start()
