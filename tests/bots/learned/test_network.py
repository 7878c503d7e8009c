"""A network's arithmetic, and how a model's names meet a pack's columns."""

import numpy as np
import pytest

from meadhall.bots.learned.model import Weights
from meadhall.bots.learned.network import Network, OptionScorer, PositionScorer
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning import Columns


def test_the_output_is_the_linear_term_plus_the_rectified_units():
    rng, columns = np.random.default_rng(0), Columns()
    columns.counted("input", 5)
    table, bias, output = rng.normal(size=(6, 17)), rng.normal(size=17), rng.normal(size=16)
    named = dict(zip(columns.names, table.tolist(), strict=True))
    scorer = PositionScorer(Network(Weights(bias.tolist(), output.tolist(), named), columns))

    for inputs in rng.normal(size=(5, 6)):
        scorer.reset()
        for column, value in enumerate(inputs.tolist()):
            scorer.add(column, value)

        sums = inputs @ table + bias
        assert scorer.output() == pytest.approx(sums[0] + np.maximum(sums[1:], 0) @ output)


def test_a_new_or_edited_card_is_judged_by_its_traits_and_marked_as_new():
    def columns_of(*cards):
        columns = Columns()
        CardColumns(cards).add(columns, "play")
        return columns

    axe = columns_of(("axe", {"harm": 1.0})).names[1]
    weights = Weights([0.0], [], {"prior": [1.0], axe: [0.5], "play, harm": [2.0]})
    pack = columns_of(("axe", {"harm": 1.0}), ("spear", {"harm": 0.5}), ("axe", {"harm": 3.0}))
    scorer = OptionScorer(Network(weights, pack))

    scorer.reset()
    scorer.add(0, 10.0)
    for card in range(3):
        scorer.begin(card)
        scorer.add(1 + card, 1.0)

    ranking = [(scored.option, scored.logit, scored.is_new) for scored in scorer.ranking()]
    assert ranking == [(2, 16.0, True), (0, 12.5, False), (1, 11.0, True)]
