"""Other packages' games and bots, each time in a fresh process that has them installed."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.installing import EXAMPLE, install, with_example

FAULTS = """
import meadhall
from barrow.game import Barrow

class Misnamed(Barrow):
    pass

class Stillborn(Barrow):
    id = "stillborn"

    def new(self):
        raise RuntimeError("no position")

class Clumsy(meadhall.Bot):
    def __init__(self):
        pass
"""
BROKEN_GAMES = {
    "absent": ("no_such_module:Game", "No module named"),
    "quitter": ("quitter:Game", "SystemExit"),
    "no-game": ("faults:Clumsy", "not a subclass"),
    "misnamed": ("faults:Misnamed", 'its id is "barrow"'),
    "stillborn": ("faults:Stillborn", "no position"),
    "valhalla": ("barrow.game:Barrow", "taken"),
    "Bad/Name": ("barrow.game:Barrow", "small letters"),
}
BROKEN_BOTS = {
    "human": ("barrow.bot:Hasty", "taken"),
    "clumsy": ("faults:Clumsy", "TypeError"),
    "no-bot": ("faults:Misnamed", "not a subclass"),
}


@pytest.fixture
def python(tmp_path):
    environment = with_example(tmp_path)

    def run(*arguments):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    return run


def test_each_broken_plug_in_is_named_once_and_stops_nothing(python, tmp_path):
    (tmp_path / "faults.py").write_text(FAULTS)
    (tmp_path / "quitter.py").write_text("raise SystemExit(1)")
    groups = {"meadhall.games": BROKEN_GAMES, "meadhall.bots": BROKEN_BOTS}
    entries = {group: {n: v for n, (v, _) in each.items()} for group, each in groups.items()}
    install(tmp_path, "faults", entries)
    script = """
import json, meadhall
from meadhall.bots import bot_labels
from meadhall.games import game_ids
for _ in range(2):
    found = game_ids(), list(bot_labels()), meadhall.load("valhalla").title
print(json.dumps(found))
"""

    done = python("-c", script)

    games, bots, title = json.loads(done.stdout)
    assert games == ["nordic-glory", "valhalla", "jack", "midgard", "helheim", "barrow"]
    assert bots == ["novice", "heuristic", "search", "random", "hasty"]
    assert title == "The Game of Valhalla"
    for name, (_, cause) in (BROKEN_GAMES | BROKEN_BOTS).items():
        (line,) = [line for line in done.stderr.splitlines() if f'plug-in "{name}"' in line]
        assert cause in line


def test_our_own_games_and_bots_load_no_plug_in(python):
    script = "import meadhall, sys; meadhall.load('jack'); meadhall.bot('random')"

    assert python("-c", f"{script}; print('barrow' in sys.modules)").stdout == "False\n"


@pytest.mark.slow
def test_the_example_passes_its_own_tests_and_the_conformance_suite(python, tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]")
    options = ["-c", "pytest.ini", "--rootdir", tmp_path, "--strict-markers", "-q", "-rs"]

    report = python("-m", "pytest", *options, EXAMPLE / "tests").stdout

    assert int(re.search(r"(\d+) passed", report)[1]) > 80
    assert set(re.findall(r"SKIPPED .*: (.*)", report)) <= {
        "This game has no pack.",
        "There is no compiled build to compare with.",
    }


@pytest.mark.slow
def test_the_example_is_played_recorded_and_replayed_in_the_terminal(python):
    seats = ["--seats", "hasty,search:50,heuristic", "--seed", "1"]

    played = python("-m", "meadhall", "play", "barrow", *seats, "--record", "game.json").stdout
    replayed = python("-m", "meadhall", "replay", "game.json").stdout

    (ending,) = set(re.findall(r"The richest hoard holds \d+ gold", played))
    assert ending in replayed


@pytest.mark.slow
def test_the_lab_plays_the_example_with_its_bot(python):
    line = ["simulate", "barrow", "--games", "20", "--bots", "hasty,heuristic", "--workers", "2"]

    report = json.loads(python("-m", "meadhall", *line, "--json").stdout)

    assert (report["games"], report["crashed"]) == (20, 0)
    assert set(report["topics"]["bots"]["items"]) == {"hasty", "heuristic"}
    # Each of four nights takes at least two picks.
    assert report["topics"]["length"]["items"]["turns"]["value"] >= 8


def test_a_spawned_worker_has_the_example_game_and_bot(python, tmp_path):
    (tmp_path / "main.py").write_text("""
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
import meadhall

def pick(state):
    return state.key(0, meadhall.bot("hasty").choose(state, 0))

if __name__ == "__main__":
    state = meadhall.load("barrow").new()
    state.resolve(3), state.resolve(3)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        print(pool.submit(pick, state).result())
""")

    assert python("main.py").stdout == "dig\n"


@pytest.mark.slow
def test_the_example_passes_both_libraries_own_tests(python):
    python(
        "-c",
        """
import meadhall.adapters.openspiel, pyspiel
from meadhall.adapters.pettingzoo import env
from pettingzoo.test import api_test, seed_test
api_test(env("barrow", players=3), 100)
seed_test(lambda: env("barrow"))
pyspiel.random_sim_test(pyspiel.load_game("meadhall_barrow(nights=8)"), 2, True, False)
""",
    )


@pytest.mark.slow
def test_the_manuals_game_is_whole(python, tmp_path):
    page = (Path(__file__).parent.parent / "docs" / "game-authors.md").read_text("utf-8")
    (tmp_path / "pebble").mkdir()
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(code, encoding="utf-8")
    group, name, value = re.search(r'entry-points."(.*)"\]\n(\w+) = "(.*)"', page).groups()
    install(tmp_path, "pebble", {group: {name: value}})

    assert " passed" in python("-m", "pytest", "-q", "test_pebble.py").stdout
