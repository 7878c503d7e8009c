"""The die and the special spaces are data, and a pack that could break the game is refused."""

import pytest

import meadhall
from meadhall.kernel.errors import PackError
from tests.games.valhalla.scenario import RED, loaded, throw, with_pack

SPACES = {"shipyard": 19, "shoal": 30, "harbours": [29, 32, 34]}


def problems(**tables):
    with pytest.raises(PackError) as refused:
        with_pack(**tables)
    return refused.value.problems


def test_only_the_die_is_a_stand_in():
    reference = loaded().reference()
    assert (reference["die"]["stand_in"], reference["spaces_stand_in"]) == (True, False)
    assert "stand-in" in loaded().picture(loaded().new().view(None))


def test_a_folder_changes_the_die(tmp_path):
    text = (loaded().home / "data" / "pack.toml").read_text(encoding="utf-8")
    (tmp_path / "pack.toml").write_text(text.replace("[0, 0, 1,", "[4, 1,"), encoding="utf-8")
    game = meadhall.load("valhalla", pack=tmp_path)
    assert game.new().chance.outcomes() == [(1, 0.2), (2, 0.2), (3, 0.2), (4, 0.4)]
    assert game.fingerprint != loaded().fingerprint


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ('"valhalla"', '"Valhalla "'),
        ("format = 1", 'format = "1"'),
        ("shoal = 30", "shoal = 30.0"),
        ("[29, 32, 34]", '["29", "32", "34"]'),
    ],
)
def test_another_spelling_is_the_same_pack(tmp_path, usual, typed):
    text = (loaded().home / "data" / "pack.toml").read_text(encoding="utf-8")
    assert usual in text
    (tmp_path / "pack.toml").write_text(text.replace(usual, typed), encoding="utf-8")
    assert meadhall.load("valhalla", pack=tmp_path).fingerprint == loaded().fingerprint


def test_the_order_of_faces_and_harbours_means_nothing():
    die = {"faces": [4, 0, 3, 2, 0, 1], "stand_in": True}
    game = with_pack(die=die, spaces=SPACES | {"harbours": [34, 29, 32]})
    assert game.fingerprint == loaded().fingerprint


def test_the_special_spaces_move_with_the_pack():
    game = with_pack(spaces={"shipyard": 15, "shoal": 27, "harbours": [30]})
    table = throw(2, "25 28", "30", game)
    assert table.moves == ["25-27"]
    table.play("25-27").roll(0, 4)
    assert table.fleets[RED] == "15d 28"
    assert table.moves == ["15d-19", "28-32"]
    assert throw(2, "17 19 29", "31", game).moves == ["19-21", "29-31"]


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ([0, 0, 0], "No face shows Hagalaz (1) or Tiwaz (2) or Sowilo (3) or Gebo (4)"),
        ([], "No face shows"),
        ([0, 1, 2, 3], "No face shows Gebo (4)"),
        ([1, 2, 3, 4, 5], "less than or equal to 4, not 5"),
        ([-1, 1, 2, 3, 4], "greater than or equal to 0, not -1"),
        ([True, 2, 3, 4], "valid integer, not True"),
        ("1234", "valid list"),
    ],
)
def test_a_bad_die_is_refused(faces, words):
    (problem,) = problems(die={"faces": faces})
    assert problem.startswith("pack.toml: [die], faces")
    assert words in problem


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"shoal": 29}, "Space 29 cannot be both a harbour and the shoal"),
        ({"harbours": [32, 32]}, "Space 32 is listed 2 times"),
        ({"shipyard": 24, "shoal": 28}, "every repaired ship would run aground again"),
        ({"shipyard": 30}, "less than or equal to 24, not 30"),
        ({"shoal": 36}, "less than or equal to 35, not 36"),
        ({"harbours": [19]}, "greater than or equal to 25, not 19"),
        ({"harbors": [29]}, 'Did you mean "harbours"'),
    ],
)
def test_bad_spaces_are_refused(changes, words):
    (problem,) = problems(spaces=SPACES | changes)
    assert problem.startswith("pack.toml: [spaces]")
    assert words in problem


def test_every_problem_is_reported_at_once():
    spaces = SPACES | {"harbours": [30, 30]}
    assert len(problems(die={"faces": [0]}, spaces=spaces, name="", ships=7)) == 5


def test_a_second_file_is_not_silently_ignored():
    with pytest.raises(PackError, match=r"die\.toml\nThis game reads pack\.toml alone"):
        type(loaded()).load(loaded().pack | {"die": {"faces": [1, 2, 3, 4]}}, None, {})
