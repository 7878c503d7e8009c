"""Tests what a game must offer besides its rules: its options, and its pack if it has one."""

import json
import shutil
from pathlib import Path

import pytest

import meadhall
from meadhall import InputError, PackError
from meadhall.conformance.random_play import AnyGame
from meadhall.games import load_with, registration


def test_a_game_describes_itself_in_json(game: AnyGame) -> None:
    for data in (game.describe(), game.reference(), game.pack):
        assert json.loads(json.dumps(data)) == data
    assert len(game.seat_names) == game.seats
    assert len(game.describe()["seat_names"]) == game.seats_for(game.player_counts[-1])


def test_a_bad_option_is_refused_by_name(game_id: str) -> None:
    with pytest.raises(InputError, match='no option "no_such_option"'):
        meadhall.load(game_id, no_such_option=True)
    with pytest.raises(InputError, match="players, not 99"):
        meadhall.load(game_id, players=99)
    for option in meadhall.load(game_id).offered:
        for value in ("nonsense", -3, None, ["nonsense", "nonsense"]):
            with pytest.raises(InputError, match=option.name):
                load_with(game_id, None, None, {option.name: value})


def test_a_stored_pack_loads_as_the_one_it_was_made_from(game: AnyGame) -> None:
    again = game.load(json.loads(json.dumps(game.pack)), game.players, game.options)

    assert again.fingerprint == game.fingerprint
    assert again.reference() == game.reference()
    assert again.keys == game.keys


def _data_of(game_id: str) -> Path:
    folder = registration(game_id).home / "data"
    if not folder.is_dir():
        pytest.skip("This game has no pack.")
    return folder


def test_a_pack_saved_on_windows_means_the_same(game_id: str, tmp_path: Path) -> None:
    pack = shutil.copytree(_data_of(game_id), tmp_path / "pack")
    for file in pack.glob("*.toml"):
        text = "# Edited\n" + file.read_text(encoding="utf-8")
        file.write_text(text, encoding="utf-8-sig", newline="\r\n")

    assert meadhall.load(game_id, pack=pack).fingerprint == meadhall.load(game_id).fingerprint


def test_a_pack_with_only_a_heading_is_refused(game_id: str, tmp_path: Path) -> None:
    _data_of(game_id)
    (tmp_path / "pack.toml").write_text(f'format = 1\ngame = "{game_id}"\n', encoding="utf-8")

    with pytest.raises(PackError, match=r"pack\.toml"):
        meadhall.load(game_id, pack=tmp_path)


def test_each_declared_capability_has_the_members_of_its_protocol(game: AnyGame) -> None:
    for protocol, module in game.capabilities.items():
        assert (game.capability(protocol) is None) == (module is None)
