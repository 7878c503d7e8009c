import pytest

from tests.browser.player import Player


class HelheimPlayer(Player):
    def __init__(self, page, store):
        super().__init__(page, store)
        self.side_panel = page.locator(".side-panel")
        self.status = page.locator("#status")
        self.orders = page.locator("ol.orders li")
        self.arrows = page.locator(".order-mark:has(.head)")

    def govern(self, state, seat=0, others="caretaker"):
        """Sit down in one seat. Caretakers in the rest will propose nothing, and only hold."""
        seats = range(state.game.seats)
        return self.sit(state, ["human" if each == seat else others for each in seats])

    def power(self, seat):
        return self.page.locator(f".power[data-seat='{seat}']")

    def place(self, site):
        return self.page.locator(f".place[data-site='{site}']")

    def visit(self, *sites):
        for site in sites:
            self.click(self.place(site))

    def in_panel(self, key):
        return self.side_panel.locator(f"button[data-key='{key}']")

    def pick(self, *keys):
        for key in keys:
            self.click(self.in_panel(key))

    def go_ahead(self):
        """In spite of the warning that is on show."""
        self.click(self.button("Go ahead"))

    def ready(self):
        """Even if the board asks whether that is meant."""
        self.click(self.key("ready"))
        confirm = self.button("Give no orders").or_(self.button("Go ahead"))
        if confirm.count():
            self.click(confirm)

    def amount(self, name):
        """A figure in the strip above the map."""
        item = ".points" if name == "AP" else f"[data-key='{name}']"
        return self.page.locator(f".stock-bar {item} b")


@pytest.fixture
def player_type():
    return HelheimPlayer
