"""Random decks are legal, and follow their weights."""

from random import Random

import pytest

from meadhall.kernel.errors import InputError
from meadhall.lab.deck_search.sampling import DeckSampler
from meadhall.packs.deck_building import DeckBuilding, DeckLimit, DeckRules, DeckSection
from tests.lab.edits import GLORY


def sampler(size, *limits):
    return DeckSampler(DeckRules([DeckSection(size, "abc")], limits, dict.fromkeys("abc", "")))


def test_every_deck_passes_the_games_own_check_whatever_the_weights():
    building, rng = GLORY.require(DeckBuilding), Random(0)
    decks = DeckSampler(building.deck_rules(GLORY))
    for spread in (0, 1, 3, 10, 1000):
        logits = {card: rng.gauss(0, spread) for card in decks.rules.names}
        wanted = rng.sample([*logits], 1)
        for deck in (decks.sample(logits, rng, wanted), decks.typical(logits, wanted)):
            assert building.build(GLORY, "", deck).problems == []
            assert wanted[0] in deck


def test_the_typical_deck_shares_its_places_by_weight():
    assert sampler(8).typical({"a": 1.0986, "c": -9}) == {"a": 6, "b": 2}  # That is log 3.


def test_weights_that_lead_to_a_dead_end_still_give_a_legal_deck():
    tight = sampler(2, DeckLimit(1, "ab"), DeckLimit(1, "ac"))

    assert tight.typical({"a": 40}, ["a"]) == {"b": 1, "c": 1}


def test_rules_that_no_deck_can_meet_are_refused():
    with pytest.raises(InputError, match="No legal deck"):
        sampler(2, DeckLimit(1, "abc")).typical({})
