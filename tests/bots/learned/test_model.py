"""Model files: those that are shipped, and those that are refused."""

import json
from pathlib import Path

import pytest

import meadhall
from meadhall.bots import local_bot
from meadhall.bots.learned.model import read_model, shipped, untrained
from meadhall.games import OWN_GAMES
from meadhall.lab.run.seating import Lineup
from tests.games.valhalla.scenario import RED, loaded, throw

GOOD = json.loads(untrained(loaded()).dumps())


@pytest.mark.parametrize("name", OWN_GAMES)
def test_each_game_ships_a_small_model_whose_names_it_still_uses(name):
    game = meadhall.load(name)
    model, featurizer = shipped(game), game.featurizer

    assert (game.home / "ai" / "weights.json").stat().st_size < 1_000_000
    assert model.commands[0].startswith(f"meadhall train {name} --start untrained")
    for weights, columns in [
        (model.value, featurizer.position_columns),
        (model.policy, featurizer.option_columns),
    ]:
        assert len(set(columns.names)) == len(columns.names)
        # A renamed feature or verb, or an edited card, would lose its weights without a sign.
        assert set(weights.inputs) <= {*columns.names}.union(*columns.traits)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "not a model, or is damaged"),
        (b"\x80\x04pickle", "not a model, or is damaged"),
        (GOOD | {"format": "meadhall-record"}, "not a model. `meadhall train`"),
        (GOOD | {"version": 2, "value": "new"}, "of version 2, and this Meadhall reads version 1"),
        (GOOD | {"value": GOOD["value"] | {"bias": [0, 0]}}, "rows have the wrong length"),
        (GOOD | {"value": GOOD["value"] | {"bias": [1e300]}}, r"value\.bias"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, contents, cause):
    path = tmp_path / "model.json"
    path.write_bytes(contents if isinstance(contents, bytes) else json.dumps(contents).encode())

    with pytest.raises(meadhall.InputError, match=cause):
        read_model(path)


def test_a_file_decides_the_play_of_its_own_game_and_only_a_local_name_opens_one(tmp_path):
    shoal, path = throw(3, "14 27", "20 22").state, tmp_path / "reckless.json"
    backward = GOOD["value"] | {"inputs": {"own fleet: damaged": [5.0]}}
    path.write_text(json.dumps(GOOD | {"value": backward}, indent=2), "utf-8-sig")

    assert shoal.key(RED, local_bot("quick").choose(shoal, RED)) == "14-17"
    assert shoal.key(RED, local_bot(f"quick@{path}").choose(shoal, RED)) == "27-30"
    with pytest.raises(meadhall.InputError, match="There is no bot"):
        meadhall.bot(f"quick@{path}")
    with pytest.raises(meadhall.InputError, match="Only quick and expert"):
        local_bot(f"search@{path}")
    with pytest.raises(meadhall.InputError, match="cannot be read"):
        meadhall.bot("expert", model=Path("missing.json"))

    path.write_text(json.dumps(GOOD | {"game": "jack"}))
    with pytest.raises(meadhall.InputError, match='for "jack", and not for The Game of Valhalla'):
        meadhall.bot("expert:4", model=path).choose(shoal, RED)
    with pytest.raises(meadhall.InputError, match='for "jack"'):
        Lineup.of(loaded(), [f"quick@{path}"], 0)
    with pytest.raises(meadhall.InputError, match="after the @"):
        Lineup.of(loaded(), ["quick@"], 0)
