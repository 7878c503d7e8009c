import pytest

from tests.browser.player import Player

# A transparent page is laid out and clicked as usual, and painting the map is half a click's cost.
UNPAINTED = "addEventListener('DOMContentLoaded', () => document.documentElement.style.opacity = 0)"
# Where a key stands among the legal choices, counted from the focus.
STEPS_TO = """(key) => {
    const legal = [...document.querySelectorAll("[data-legal]")];
    const wanted = legal.findIndex((choice) => choice.dataset.key === key);
    return wanted - legal.indexOf(document.activeElement);
}"""


class MidgardPlayer(Player):
    def __init__(self, page, store):
        super().__init__(page, store)
        page.add_init_script(UNPAINTED)

    def on_board(self, key):
        """The first thing on the board that sends a key."""
        return self.page.locator(f"#board [data-key='{key}']").first

    def pick(self, *keys):
        for key in keys:
            self.click(self.on_board(key))

    def pick_by_keyboard(self, key):
        """Step through the legal choices with N, and press Enter on this one."""
        steps = self.page.evaluate(STEPS_TO, key)
        for _ in range(abs(steps)):
            self.page.keyboard.press("n" if steps > 0 else "Shift+N")
        self.press("Enter")

    def clan(self, seat):
        return self.page.locator(f".clan[data-seat='{seat}']")

    def party(self, post):
        return self.page.locator(f".party[data-post='{post}']")

    @property
    def keys_sent(self):
        table = self.table
        moves = [move for move in table.history if move.type == "choice"]
        return [move.key for move in moves if table.match.players[move.seat] == "human"]


@pytest.fixture
def player_type():
    return MidgardPlayer
