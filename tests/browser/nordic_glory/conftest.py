import pytest

import meadhall
from tests.browser.player import Player
from tests.browser.positions import asks, reach


class GloryPlayer(Player):
    @property
    def hand(self):
        return self.page.locator(".hand [data-spot^='hand:']")

    @property
    def cards_in_hand(self):
        return self.hand.evaluate_all("cards => cards.map(card => card.dataset.spot.slice(5))")

    def draw(self):
        self.click(self.spot("deck:shield"))

    def place(self):
        self.click(self.page.locator(".hand [data-kind=shield][data-legal]").first)
        self.click(self.legal.first)


@pytest.fixture
def player_type():
    return GloryPlayer


@pytest.fixture(scope="session")
def game():
    return meadhall.load("nordic-glory")


@pytest.fixture(scope="session")
def opening(game):
    """Red's first draw."""
    return reach(game, asks("draw"))


@pytest.fixture
def player(visit, opening):
    return visit().sit(opening)
