"""A game's optional modules are declared, and imported only when they are used."""

import sys
from importlib import import_module
from itertools import count

import pytest

import meadhall
from meadhall import InputError
from meadhall.kernel.capabilities import GameMaster, Positions, TypedDice
from meadhall.kernel.game import is_game_master
from meadhall.packs.capabilities import CardFaces, Sheets
from meadhall.plugin import Features, Statistics

GAME = """
from meadhall.kernel.capabilities import TypedDice
from meadhall.plugin import Game, Statistics

class Mine(Game):
    title = "Mine"
    capabilities = {%s}
"""
_numbers = count()


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Writes a plug-in's package, and returns its game's class."""

    def write(declared="", **modules):
        folder = tmp_path / f"capability_plugin_{next(_numbers)}"
        folder.mkdir()
        for name, source in {"__init__": "", "game": GAME % declared, **modules}.items():
            (folder / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        return import_module(f"{folder.name}.game").Mine

    return write


def test_a_plug_ins_own_modules_are_not_taken_for_capabilities(package):
    game = package(**dict.fromkeys(["positions", "sheets", "faces", "typed_dice"], "1 / 0"))

    assert [game.capability(each) for each in (Positions, Sheets, CardFaces, TypedDice)] == [
        None
    ] * 4
    with pytest.raises(InputError, match="Mine does not support Positions"):
        game.require(Positions)


def test_the_files_that_the_manual_names_need_no_declaration(package):
    game = package(features="Encoder = int", statistics="OBSERVER = str")

    assert (game.require(Features).Encoder, game.require(Statistics).OBSERVER) == (int, str)
    assert not package().has(Features)


def test_a_game_can_say_that_such_a_file_is_its_own(package):
    assert package("Statistics: None", statistics="1 / 0").capability(Statistics) is None


def test_a_declared_module_is_imported_at_its_first_use(package):
    game = package("TypedDice: f'{__package__}.dice'", dice="question = label = len")
    name = game.capabilities[TypedDice]

    assert game.has(TypedDice)
    assert name not in sys.modules
    assert game.require(TypedDice) is sys.modules[name]


def test_a_module_that_lacks_a_member_is_named_with_it(package):
    game = package("TypedDice: f'{__package__}.dice'", dice="label = len")

    with pytest.raises(InputError, match=r"\.dice is taken as .* TypedDice, but has no question"):
        game.capability(TypedDice)


def test_a_game_master_sits_after_the_players():
    helheim, jack = meadhall.load("helheim", players=8), meadhall.load("jack")

    assert (helheim.has(GameMaster), helheim.seats, jack.seats) == (True, 9, 2)
    assert [seat for seat in [*range(10), None] if is_game_master(helheim, seat)] == [8]
    assert not any(is_game_master(jack, seat) for seat in (0, 1, 2, None))
