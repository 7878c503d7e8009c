"""A person at the table, who acts only through what the page shows.

Live games have secret seeds, so no test may count on a deal.
"""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


class Player:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator("#prompt")
        self.notice = page.locator("#notice")
        self.dialog = page.locator("dialog[open]")
        self.legal = page.locator("#board [data-legal]")
        self.hand = page.locator(".hand [data-spot^='hand:']")

    def start(self, opponent="heuristic"):
        self.page.locator(f"[name=opponent][value={opponent}]").check()
        self.button("Start the game").click()
        self.page.wait_for_url("**/tables/*")
        self.wait()
        return self

    def wait(self):
        """Until the page has its answer from the server, and has played it out."""
        self.page.locator("#table[aria-busy=false]").wait_for()

    def click(self, target):
        target.click()
        self.wait()

    def press(self, key):
        self.page.keyboard.press(key)
        self.wait()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def spot(self, name):
        return self.page.locator(f"[data-spot='{name}']")

    def key(self, key):
        return self.prompt.locator(f".prompt-actions [data-key='{key}']")

    @property
    def asked(self):
        """The kind of the open prompt, or an empty string."""
        return self.prompt.get_attribute("data-kind")

    @property
    def log(self):
        return self.page.locator("#log > *").all_text_contents()

    @property
    def cards_in_hand(self):
        return self.hand.evaluate_all("cards => cards.map(card => card.dataset.spot.slice(5))")

    def draw(self):
        self.click(self.spot("deck:shield"))

    def place(self):
        self.click(self.page.locator(".hand [data-kind=shield][data-legal]").first)
        self.click(self.legal.first)

    def answer_by_clicking(self):
        """Do the first thing that glows, or failing that press a button. Says whether it could."""
        choice = self.page.locator("dialog[data-kind=menu] button, [data-legal]")
        if choice.count() == 0:
            return False
        self.click(self.dialog.locator("button").first if self.dialog.count() else choice.first)
        return True

    def overflow(self):
        """How far the page can be scrolled sideways and down."""
        return self.page.evaluate(
            """() => {
                const page = document.documentElement;
                return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight];
            }"""
        )
