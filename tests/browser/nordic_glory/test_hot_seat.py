"""Two people with secrets from each other, at one screen."""

from playwright.sync_api import expect

from meadhall.match.state import HUMAN
from tests.browser.positions import asks, reach


def test_the_hand_over_leaves_no_secret_in_the_page(visit, game):
    state = reach(game, lambda state: asks("draw")(state) and state.view(0)["first"] == 0)
    player = visit().sit(state, [HUMAN, HUMAN])
    player.click(player.button("I am Red"))
    player.draw()

    view, cards = player.table.match.state.view(0), game.reference()["cards"]
    red = view["sides"][0]
    # One that also stands on the battlefield is no secret.
    standing = {piece["card"] for side in view["sides"] for piece in side["grid"] if piece}
    secrets = [cards[card]["name"] for card in set(red["hand"]["shields"]["cards"]) - standing]
    assert secrets

    def leaks():
        source = player.page.content()
        return [name for name in secrets if name in source]

    player.press("Escape")
    expect(player.button("I am Blue")).to_be_visible()
    assert leaks() == []

    player.page.reload()
    expect(player.button("I am Blue")).to_be_visible()
    assert leaks() == []

    player.click(player.button("I am Blue"))
    assert (player.asked, leaks()) == ("draw", [])
    expect(player.prompt).to_contain_text("Red draws a shield")
