"""A pool of browser tabs, which tests reuse because a new one costs more than most tests do."""

import re

# Chromium logs every refused or failed request. Tests provoke these, and check what the page says.
EXPECTED_ERRORS = re.compile(
    r"status of (403|404|409|422|429)|WebSocket connection to"
    r"|ERR_(INTERNET_DISCONNECTED|CONNECTION_(RESET|REFUSED)|EMPTY_RESPONSE)"
)
# A blank page at the server's origin, from which its localStorage can be set.
BLANK = "/static/images/magnifier.svg"
# A transparent page is laid out and clicked as usual, but is not painted, which is far quicker.
UNPAINTED = """new MutationObserver(() => document.documentElement?.style.setProperty("opacity", 0))
    .observe(document, {childList: true})"""


class Tabs:
    """Lends out tabs, and collects the errors that their pages log."""

    def __init__(self, browser, address):
        self.errors = []
        self._browser = browser
        self._address = address
        self._spare = {True: [], False: []}
        self._lent = []

    def lend(self, has_touch, is_private):
        """Return a blank page with empty storage. A private one is new, and is not used again."""
        spare = [] if is_private else self._spare[has_touch]
        page = spare.pop() if spare else self._open(has_touch)
        self._lent.append((page, None if is_private else spare))
        return page

    def take_back(self):
        """Put the lent pages back in the pool, and return the errors that they have logged."""
        while self._lent:
            page, spare = self._lent.pop()
            if spare is None or page.is_closed():
                page.context.close()
            else:
                self._wipe(page)
                spare.append(page)
        errors, self.errors = self.errors, []
        return errors

    def _open(self, has_touch):
        # The same layout, with a quarter of the pixels to paint.
        context = self._browser.new_context(
            base_url=self._address, has_touch=has_touch, device_scale_factor=0.5
        )
        context.set_default_timeout(60_000)
        context.add_init_script(UNPAINTED)
        context.on("console", self._record_error)
        context.on("weberror", lambda event: self.errors.append(event.error.stack))
        page = context.new_page()
        page.goto(BLANK)
        return page

    def _record_error(self, message):
        # A file that is missing is never what a test meant.
        is_missing_file = "404" in message.text and "/api/" not in message.location["url"]
        if message.type == "error" and (
            is_missing_file or not EXPECTED_ERRORS.search(message.text)
        ):
            self.errors.append(f"{message.text} at {message.location['url']}")

    @staticmethod
    def _wipe(page):
        for other in page.context.pages:
            if other is not page:
                other.close()
        page.unroute_all(behavior="ignoreErrors")
        page.context.set_offline(False)
        page.goto(BLANK)
        page.mouse.move(0, 0)
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.context.clear_cookies()
