import pytest

from tests.browser.player import Player


class ValhallaPlayer(Player):
    def space(self, number):
        """Space 0 is the asked fleet's waiting ships."""
        return self.page.locator(f"[data-space='{number}']")

    @property
    def glowing(self):
        return self.legal.evaluate_all("all => all.map(each => Number(each.dataset.space))")

    def ships(self, seat):
        """Where the board shows a fleet's ships."""
        return self.page.locator(f"[data-piece][data-seat='{seat}']").evaluate_all(
            "ships => ships.map(ship => ship.closest('[data-at]').dataset.at)"
        )

    @property
    def keys_sent(self):
        return [move.key for move in self.table.history if move.type == "choice"]


@pytest.fixture
def player_type():
    return ValhallaPlayer
