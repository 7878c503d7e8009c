"""Where a designer's text and the lines disagree in a number."""

import pytest

from meadhall.games.nordic_glory.cards.text.card import make_text
from meadhall.games.nordic_glory.cards.text.numbers import disagreement
from tests.games.nordic_glory.cards.text.lines import parsed


@pytest.mark.parametrize(
    ("text", "play", "numbers"),
    [
        ("Deal 5 damage to their Jarl.", "damage enemy jarl by 4", (5, 4)),
        ("Their Jarl loses five.", "damage enemy jarl by 4", (5, 4)),
        ("Draw a card.", "draw 2", (1, 2)),
        ("Draw two cards, each from a deck.", "draw 1", (2, 1)),
        ("Deal 2 damage. Draw 3 cards.", "damage enemy jarl by 3; draw 2", (2, 3)),
        ("Destroy their Row 2.", "destroy enemy shield where row is 1", (2, 1)),
        ("Destroy all of attack 6 or less.", "destroy any shield where attack at most 8", (6, 8)),
        ("Destroy all of attack 6 or less.", "destroy any shield where attack at most 7", (6, 7)),
        ("Destroy all of attack 6 or less.", "destroy any shield where attack less than 7", None),
        ("Roll 2d6, and heal that much.", "roll 2 dice; heal own jarl by roll", None),
        ("Roll a d6. Heal twice that.", "roll a die; heal own jarl by 2 times roll", None),
        ("Hit Row 2 or 3 for 4.", "damage enemy shield where row at least 2 by 4", None),
        (
            "With room among your 9 slots, draw.",
            "require own filled slots less than 9; draw 1",
            None,
        ),
        ("Deal 4 damage (a Jarl starts at 40).", "damage enemy jarl by 4", None),
        ("Two shields suffer.", "choose 3 v from any shield; damage v by 1", (2, 3)),
        ("Hurt their Jarl.", "damage enemy jarl by 4", None),
    ],
)
def test_only_a_true_disagreement_is_found(text, play, numbers):
    tree = parsed(play=play)
    assert disagreement(text, make_text(tree, "ritual"), tree, []) == numbers
