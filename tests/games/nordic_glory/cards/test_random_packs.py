"""Random packs from the grammar load or are refused clearly, and pass the conformance suite.

For a long run with new packs, set MEADHALL_FUZZ to the number of them for each test.
"""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from meadhall.conformance.twins import check_twins
from tests.games.nordic_glory.cards.pack_checks import CONFORMANCE_CHECKS, check_invariants, loaded
from tests.games.nordic_glory.cards.random_packs import random_packs
from tests.games.nordic_glory.cards.test_fuzz import FUZZ, LONG

# The suite takes many seconds for one pack, so each pack is given a part of it.
PARTS = 4


def packs(count):
    """A smaller seed is no simpler pack, so a failure is not shrunk."""
    return settings(FUZZ, max_examples=LONG or count, phases=[Phase.generate])


def check_game_and_twin(pack):
    game = loaded(pack)
    check_invariants(game, pack.seed)
    check_twins(game, pack.seed % 2, pack.seed)


@packs(2)
@given(random_packs())
def test_a_game_keeps_every_invariant_and_looks_like_its_twin(pack):
    check_game_and_twin(pack)


@pytest.mark.slow
@packs(4)
@given(random_packs(first_seed=100))
def test_more_games_keep_every_invariant_and_look_like_their_twins(pack):
    check_game_and_twin(pack)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
@packs(1)
@given(data=st.data())
def test_a_pack_passes_the_conformance_suite(part, data):
    pack = data.draw(random_packs(first_seed=1 + part))
    game = loaded(pack)
    check_invariants(game, pack.seed)
    for check, arguments in CONFORMANCE_CHECKS[part::PARTS]:
        check(game, *arguments)
