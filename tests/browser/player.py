"""The page object for any game's table. It acts only through what the page shows."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from meadhall.match.match import Match
from meadhall.match.state import HUMAN

expect.set_options(timeout=45_000)

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")

# Hundreds of clicks are too slow to send one by one, so the page's own script makes them. Each
# goes to whatever lies on top at the middle of its target, as a person's would.
CLICK_TO_THE_END = """async (next, check) => {
    const faults = new Map();
    const table = document.querySelector("#table");
    const all = (selector) => [...document.querySelectorAll(selector)];
    let changed;
    new MutationObserver(() => changed?.()).observe(table, {attributeFilter: ["aria-busy"]});
    for (let clicks = 0, target; (target = next(all, clicks)); clicks++) {
        if (clicks > 2000) throw new Error(`Clicking leads nowhere: ${target.outerHTML}`);
        const when = `${document.querySelector("#prompt").dataset.kind}, click ${clicks}`;
        for (const fault of check()) faults.set(fault, faults.get(fault) ?? when);
        target.scrollIntoView({block: "nearest", inline: "nearest"});
        const {x, y, width, height} = target.getBoundingClientRect();
        const click = new MouseEvent("click", {bubbles: true, detail: 1});
        document.elementFromPoint(x + width / 2, y + height / 2).dispatchEvent(click);
        while (table.ariaBusy === "true") await new Promise((wake) => (changed = wake));
    }
    for (const fault of check()) faults.set(fault, faults.get(fault) ?? "the end");
    return [...faults].map(([fault, when]) => `${fault} (first at ${when})`);
}"""

# Where an element stands among the legal choices, counted from the focus.
STEPS_TO = """(wanted) => {
    const legal = [...document.querySelectorAll("[data-legal]")];
    return legal.indexOf(wanted) - legal.indexOf(document.activeElement);
}"""

WATCH_FOR = """([selector, text]) => {
    const watch = {hasShown: false};
    const has = (part) => part.textContent.includes(text);
    new MutationObserver(() => {
        watch.hasShown ||= [...document.querySelectorAll(selector)].some(has);
    }).observe(document.body, {subtree: true, childList: true, characterData: true});
    return watch;
}"""


class Player:
    def __init__(self, page, store):
        self.page = page
        self.prompt = page.locator("#prompt")
        self.notice = page.locator("#notice")
        self.dialog = page.locator("dialog[open]")
        self.legal = page.locator("#board [data-legal]")
        self.banners = page.locator("#banners")
        self.announced = page.locator("#announcer")
        self._store = store

    def start(self, game, opponent="heuristic", seat=0, **options):
        """Start a game from the lobby. Its seed is secret, so rely on no deal or roll."""
        self.choose_in_lobby(game, opponent, seat, **options)
        self.button("Start the game").click()
        self.page.wait_for_url("**/tables/*")
        self.wait()
        return self

    def choose_in_lobby(self, game, opponent="heuristic", seat=0, **options):
        page = self.page
        page.goto("/")
        page.locator(f"label:has([name=game][value={game}])").click()
        seats = page.locator("[name=seat]")
        for other in range(1, page.locator("label:not(.game-master) > [name=seat]").count()):
            seats.nth(other).select_option(opponent)
        seats.nth(seat).select_option("You")
        if options:
            page.get_by_text("Rule options").click()
        for name, value in options.items():
            field = page.locator(f"[name='option.{name}']")
            if isinstance(value, bool):
                field.set_checked(value)
            else:
                for index, pick in enumerate(value if isinstance(value, list) else [str(value)]):
                    field.nth(index).select_option(pick)

    def sit(self, state, players=(HUMAN, "heuristic"), seed=1):
        """Open a new table at this position. The seed fixes all later dice and draws."""
        table, tokens = self._store.create(Match.resume(state.clone(), players, [], seed))
        return self.go_to(table, tokens)

    def go_to(self, table, tokens=()):
        """Open a stored table, holding these seats' tokens."""
        saved = json.dumps({"id": table, "tokens": tokens, "started": 0})
        self.remember({f"table.{table}": saved})
        return self.follow(f"/tables/{table}")

    def follow(self, link):
        self.page.goto(link)
        self.wait()
        return self

    def remember(self, items):
        """Write these items to the browser's localStorage."""
        stored = {f"meadhall.{key}": value for key, value in items.items()}
        self.page.evaluate("items => { Object.assign(localStorage, items); }", stored)

    @property
    def table(self):
        """What the server has stored, to check the page against."""
        return self._store.load(urlsplit(self.page.url).path.rpartition("/")[2], history=True)

    @property
    def moves_made(self):
        """How many answers the server has taken from people."""
        table = self.table
        answers = [move for move in table.history if move.type == "choice"]
        return sum(table.match.players[move.seat] == HUMAN for move in answers)

    def describe_games(self, **changes):
        """Override these fields in every game's description, as the page receives it."""

        def rewrite(route):
            route.fulfill(json=[game | changes for game in route.fetch().json()])

        self.page.route("**/api/games", rewrite)

    def wait(self):
        """Wait until the page has the server's response, and has played it back."""
        self.page.locator("#table[aria-busy=false]").wait_for()

    @contextmanager
    def expect_in_passing(self, selector, text):
        """Wait for what a playback shows so briefly that a poll could miss it."""
        watch = self.page.evaluate_handle(WATCH_FOR, [selector, text])
        yield
        self.page.wait_for_function("watch => watch.hasShown", arg=watch)

    def stall_trials(self):
        """Answer only a comparison's first batch, so that it cannot finish before it is read."""
        self.page.route(
            re.compile("trial$"),
            lambda route: None if "sums" in route.request.post_data_json else route.fallback(),
        )

    def click(self, target):
        target.click()
        self.wait()

    def press(self, key):
        self.page.keyboard.press(key)
        self.wait()

    def press_on(self, target):
        """Step through the legal choices with N, and press Enter on this one."""
        steps = target.evaluate(STEPS_TO)
        for _ in range(abs(steps)):
            self.page.keyboard.press("n" if steps > 0 else "Shift+N")
        self.press("Enter")

    def spot(self, name):
        return self.page.locator(f"[data-spot='{name}']")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def from_menu(self, name):
        self.button("Menu").click()
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def key(self, key):
        """The prompt's button for an option that has no gesture on the board."""
        return self.prompt.locator(f".prompt-actions [data-key='{key}']")

    def answer(self, key=None):
        """Send a key, or the first on offer, from the prompt panel, whatever the board offers."""
        if key is None:
            match = self.table.match
            key = match.prompt(match.state.waiting[0])["options"][0]["key"]
        option = self.prompt.locator(f"[data-key='{key}']")
        if not option.is_visible():
            self.prompt.locator("summary").click()
        self.click(option)

    @property
    def asked(self):
        """The kind of the open prompt, or an empty string."""
        return self.prompt.get_attribute("data-kind")

    @property
    def log(self):
        return self.page.locator("#log :is(h3, p)").all_text_contents()

    def answer_by_clicking(self):
        """Click the first legal choice or menu button. Return whether there was one."""
        choice = self.page.locator("dialog[data-kind=menu] button, [data-legal]")
        if choice.count() == 0:
            return False
        self.click(self.dialog.locator("button").first if self.dialog.count() else choice.first)
        return True

    def click_to_the_end(self, choose, check=None):
        """Click what the script `(all, clicks) => element` chooses, until it chooses nothing.

        With `check`, "phone" or "desktop", the layout must have no fault before any click.
        """
        checker = f"() => ({LAYOUT_FAULTS})('{check}')" if check else "() => []"
        faults = self.page.evaluate(f"({CLICK_TO_THE_END})({choose}, {checker})")
        assert not faults, "\n".join([f"{len(faults)} faults of layout:", *faults[:60]])

    def phone_faults(self):
        """What is out of sight, too small, cut off or unexplained, as a list of sentences."""
        return self.page.evaluate(f"({LAYOUT_FAULTS})('phone')")

    def desktop_faults(self):
        """What is out of sight, cut off or unexplained, as a list of sentences."""
        return self.page.evaluate(f"({LAYOUT_FAULTS})('desktop')")

    def overflow(self):
        """How far the page can be scrolled sideways and down."""
        return self.page.evaluate(
            """() => {
                const page = document.documentElement;
                return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
            }"""
        )

    def out_of_sight(self, selector):
        """The text of each of these elements that is not wholly inside the window."""
        return self.page.locator(selector).evaluate_all(
            """parts => parts.filter((part) => {
                const {left, top, right, bottom} = part.getBoundingClientRect();
                return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
            }).map((part) => part.textContent)"""
        )
