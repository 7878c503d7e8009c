import pytest

from tests.browser.player import Player


class JackPlayer(Player):
    @property
    def line(self):
        """The characters on the page, from left to right."""
        cards = self.page.locator(".line .card")
        return " ".join(cards.evaluate_all("all => all.map(card => card.dataset.spot)")).upper()

    @property
    def glowing(self):
        return sorted(self.legal.evaluate_all("all => all.map(each => each.dataset.spot)"))

    @property
    def scores(self):
        return [int(score) for score in self.page.locator(".banner strong").all_text_contents()]

    def touch(self, *spots):
        for name in spots:
            self.click(self.spot(name))


@pytest.fixture
def player_type():
    return JackPlayer
