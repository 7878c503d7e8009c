"""Prompts and refusals speak to the player in words, and never quote a card's lines."""

import pytest

from tests.games.nordic_glory.position_builder import ritual, scenario, side
from tests.games.nordic_glory.scenario import BLUE, RED


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("enemy may discard 2 from hand", "discard 2 cards from your hand"),
        ("enemy may damage enemy jarl by 3", "deal 3 damage to your Jarl"),
        ("enemy may damage own jarl by 3", "deal 3 damage to the enemy's Jarl"),
        ("enemy may destroy enemy shield where row is 1", "destroy each of your Row 1 shields"),
    ],
)
def test_the_enemy_is_asked_from_their_own_side(line, offer):
    blue = side("x y z", hand="p q")
    table = scenario(side("a b c", hand="toll", toll=ritual(line)), blue)
    table.play(RED, "toll")

    assert table.state.choice(BLUE).question(table.state).endswith(f": you may {offer}.")


def test_a_price_that_cannot_be_paid_is_given_in_words():
    table = scenario(side("a b c", hand="toll", toll=ritual("pay discard 2 from hand\ndraw 1")))

    reason = table.refusal(RED, "play:toll").reason
    assert reason.endswith("Its price cannot be paid: discard 2 cards from your hand.")
