"""Games that older versions saved in the middle of a card play on as they did there.

Each case has a snapshot that such a version wrote, the inputs that it was then given, and where
its own engine left the cards.
"""

import json
from pathlib import Path

import pytest

from meadhall.games.nordic_glory.game import NordicGlory

SAVED = json.loads(Path(__file__).with_name("saved_mid_card.json").read_text("utf-8"))
GAMES = {name: NordicGlory.load(pack, None, {}) for name, pack in SAVED["packs"].items()}


@pytest.mark.parametrize("case", SAVED["cases"], ids=lambda case: case["name"])
def test_it_plays_on(case):
    state = GAMES[case["pack"]].decode(case["snapshot"])
    for key in case["inputs"]:
        if state.chance:
            state.resolve(state.chance.outcome(key))
        else:
            state.play(state.waiting[0], key)
    position = state.game.encode(state)["position"]
    assert [position["grid"], position["effects"]] == case["then"][:2]
    assert [[side["hand"], side["defense"]] for side in position["sides"]] == case["then"][2]
