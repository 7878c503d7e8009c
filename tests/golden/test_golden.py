"""Today's rules, views, logs and bots give the pinned games."""

import builtins

import pytest

import meadhall
from meadhall.games import OWN_GAMES
from tests.golden import playthrough
from tests.golden.catalog import PLAYTHROUGHS
from tests.golden.playthrough import FOLDER, Playthrough


@pytest.fixture
def no_float_sums(monkeypatch):
    """`sum` rounds floats differently from Python 3.12 on, which changes what a bot picks."""

    def whole_sum(values, start=0, original=sum):
        total = original(values, start)
        assert not isinstance(total, float), "Add floats with math.fsum."
        return total

    monkeypatch.setattr(builtins, "sum", whole_sum)


@pytest.mark.usefixtures("no_float_sums")
@pytest.mark.parametrize("golden", PLAYTHROUGHS, ids=lambda golden: golden.name)
def test_a_golden_game_plays_as_pinned(golden):
    if difference := golden.difference():
        pytest.fail(difference, pytrace=False)


def test_each_file_is_in_the_catalog():
    assert sorted(FOLDER.iterdir()) == sorted(golden.file for golden in PLAYTHROUGHS)


@pytest.mark.parametrize("name", OWN_GAMES)
def test_each_game_is_pinned_with_bots_and_with_each_option_changed(name):
    goldens = [golden for golden in PLAYTHROUGHS if golden.game == name]
    usual = meadhall.load(name).options
    changed = {
        option
        for golden in goldens
        for option, value in golden.options.items()
        if value != usual[option]
    }

    assert changed == set(usual)
    assert any(golden.bot_moves for golden in goldens)


@pytest.fixture
def short_game(monkeypatch, tmp_path):
    monkeypatch.setattr(playthrough, "FOLDER", tmp_path)
    golden = Playthrough("jack", "short", 1, "heuristic", bot_moves=40, max_moves=40)
    assert golden.renew()
    return golden


def changed_lines(golden):
    lines = golden.difference().splitlines()[2:]
    return [line for line in lines if line.startswith("+")]


def test_a_change_to_one_seats_view_shows_in_that_seats_hashes(short_game, monkeypatch):
    game = meadhall.load("jack")
    usual = game.view
    monkeypatch.setattr(game, "view", lambda s, v: usual(s, v) | ({"new": 1} if v == 1 else {}))
    monkeypatch.setattr(playthrough, "load_with", lambda *_: game)
    pinned = [line.split() for line in short_game.pinned().splitlines() if "= views" in line]

    today = [line.split() for line in changed_lines(short_game)]

    assert len(today) == len(pinned) == 2
    for old, new in zip(pinned, today, strict=True):
        assert [a == b for a, b in zip(old[2:], new[2:], strict=True)] == [True, False, True]


def test_a_changed_bot_is_noted_beside_the_pinned_moves(short_game, monkeypatch):
    usual = meadhall.bot
    monkeypatch.setattr(meadhall, "bot", lambda _, seed: usual("random", seed))

    changed = changed_lines(short_game)

    assert changed
    assert all("but the bot picks" in line for line in changed)
    assert short_game.renew()
    assert short_game.difference() == ""


def test_a_question_that_is_not_asked_any_more_costs_one_line(short_game):
    lines = short_game.pinned().splitlines(keepends=True)
    lines.insert(30, "0 a-move-of-old (of 2: 0000)\n")
    short_game.file.write_text("".join(lines), "utf-8")

    diff = short_game.difference().splitlines()[2:]

    assert [line for line in diff if line[0] in "+-"] == ["-0 a-move-of-old (of 2: 0000)"]
