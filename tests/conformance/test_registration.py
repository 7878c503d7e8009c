"""What a game must offer besides its rules: options, a pack, a board and a rules page."""

import json
import re
import shutil

import pytest

import meadhall
from meadhall import InputError, PackError
from meadhall.games import registration
from meadhall.server.pages import rules


def test_a_game_describes_itself_in_json(game):
    for data in (game.describe(), game.reference(), game.pack):
        assert json.loads(json.dumps(data)) == data
    assert len(game.seat_names) == game.seats


def test_a_bad_option_is_refused_by_name(game_id):
    with pytest.raises(InputError, match='no option "no_such_option"'):
        meadhall.load(game_id, no_such_option=True)
    with pytest.raises(InputError, match="players, not 99"):
        meadhall.load(game_id, players=99)
    for option in meadhall.load(game_id).offered:
        for value in ("nonsense", 3, None, ["nonsense", "nonsense"]):
            with pytest.raises(InputError, match=option.name):
                meadhall.load(game_id, **{option.name: value})


def test_a_stored_pack_loads_as_the_one_it_was_made_from(game):
    again = game.load(json.loads(json.dumps(game.pack)), game.players, game.options)

    assert again.fingerprint == game.fingerprint
    assert again.reference() == game.reference()
    assert again.keys == game.keys


def test_a_pack_saved_on_windows_means_the_same(game_id, tmp_path):
    pack = shutil.copytree(registration(game_id).home / "data", tmp_path / "pack")
    for file in pack.glob("*.toml"):
        text = "# Edited\n" + file.read_text(encoding="utf-8")
        file.write_text(text, encoding="utf-8-sig", newline="\r\n")

    assert meadhall.load(game_id, pack=pack).fingerprint == meadhall.load(game_id).fingerprint


def test_a_pack_with_only_a_heading_is_refused(game_id, tmp_path):
    (tmp_path / "pack.toml").write_text(f'format = 1\ngame = "{game_id}"\n')

    with pytest.raises(PackError, match=r"pack\.toml"):
        meadhall.load(game_id, pack=tmp_path)


def test_a_game_has_a_board(game_id):
    files = {file.name for file in (registration(game_id).home / "web").iterdir()}
    assert {"board.js", "board.css", "emblem.svg"} <= files


def test_every_rule_that_the_code_cites_is_on_the_rules_page(game_id):
    sources = [file.read_text("utf-8") for file in registration(game_id).home.rglob("*.py")]
    cited = set(re.findall(r"§\d+(?:\.\d+)*|\bR\d+\b", "\n".join(sources)))
    anchors = set(re.findall(r' id="([^"]+)"', rules(game_id).body.decode()))

    assert cited
    assert {rule.lower().replace("§", "s").replace(".", "-") for rule in cited} - anchors == set()
