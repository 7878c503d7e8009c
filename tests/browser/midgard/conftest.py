import pytest

from tests.browser.player import Player


class MidgardPlayer(Player):
    def on_board(self, key):
        """The first thing on the board that sends a key."""
        return self.page.locator(f"#board :is([data-key='{key}'], [data-option='{key}'])").first

    def pick(self, *keys):
        for key in keys:
            self.click(self.on_board(key))

    def pick_by_keyboard(self, key):
        self.press_on(self.page.locator(f"[data-legal][data-key='{key}']").first)

    def clan(self, seat):
        return self.page.locator(f".clan[data-seat='{seat}']")

    def post_order(self, post):
        return self.page.locator(f".post-order[data-post='{post}']")

    @property
    def keys_sent(self):
        table = self.table
        moves = [move for move in table.history if move.type == "choice"]
        return [move.key for move in moves if table.match.players[move.seat] == "human"]


@pytest.fixture
def player_type():
    return MidgardPlayer
