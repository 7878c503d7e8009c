"""Random packs from the grammar load or are refused clearly, and pass the conformance suite.

For a long run with new packs, set MEADHALL_FUZZ to the number of them for each test.
"""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from meadhall.conformance.twins import check_twins
from meadhall.games.nordic_glory.cards.syntax.grammar import FORMS
from tests.games.nordic_glory.cards.pack_checks import CONFORMANCE_CHECKS, check_invariants, loaded
from tests.games.nordic_glory.cards.random_packs import RandomPack, random_packs
from tests.games.nordic_glory.cards.test_fuzz import FUZZ, LONG

# The suite takes many seconds for one pack, so each pack is given a part of it.
PARTS = 4


def packs(count):
    """A smaller seed is no simpler pack, so a failure is not shrunk."""
    return settings(FUZZ, max_examples=LONG or count, phases=[Phase.generate])


@packs(2)
@given(random_packs())
def test_a_game_keeps_every_invariant_and_looks_like_its_twin(pack):
    game = loaded(pack)
    check_invariants(game, pack.seed)
    check_twins(game, pack.seed % 2, pack.seed)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
@packs(2)
@given(data=st.data())
def test_a_pack_passes_the_conformance_suite(part, data):
    pack = data.draw(random_packs(first_seed=1 + part))
    game = loaded(pack)
    check_invariants(game, pack.seed)
    for check, arguments in CONFORMANCE_CHECKS[part::PARTS]:
        check(game, *arguments)


@pytest.mark.slow
def test_every_form_of_the_grammar_gets_into_some_pack_that_loads():
    # The parser folds these two into the lines that they belong to.
    missing = set(FORMS) - {"inline", "otherwise"}
    for seed in range(300):
        for trees in loaded(RandomPack(seed)).checked_pack.trees.values():
            missing -= {node.kind for tree in trees for node in tree.walk()}
        if not missing:
            break
    assert not missing
