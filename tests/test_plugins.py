"""Other packages' games and bots, each time in a fresh process that has them installed."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from meadhall import plugin
from tests.installing import EXAMPLE, add_released_plugin, install, with_example

MANUAL = (Path(__file__).parent.parent / "docs" / "game-authors.md").read_text("utf-8")
# `meadhall.plugin` promised these in release 0.1.0.
RELEASED_NAMES = """
BaseEncoder Bot Chance Choice Draft Fate Game Guide InputError Names Notes Observer OneOf PackError
PerSeat Reason Row Rule Sealed Sight State Step Switch Topic below die marked_die step_types within
"""

FAULTS = """
from pathlib import Path
import meadhall
from barrow.game import Barrow

class Misnamed(Barrow):
    pass

class Stillborn(Barrow):
    id, home = "stillborn", Path("nowhere")

    @classmethod
    def load(cls, pack, players, options):
        return cls(meadhall.load("barrow").cards, players, options)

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

    def run(*arguments, code=0):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done

    return run


def imports_in(file):
    nodes = ast.walk(ast.parse(Path(file).read_text("utf-8")))
    return [node for node in nodes if isinstance(node, ast.ImportFrom)]


def test_each_exported_name_is_what_a_type_checker_takes_it_for():
    own = [node for node in imports_in(plugin.__file__) if node.module.startswith("meadhall")]
    declared = {}
    for node in own:
        exec(ast.unparse(node), {}, declared)

    assert {name: getattr(plugin, name) for name in plugin.__all__} == declared
    assert set(RELEASED_NAMES.split()) <= set(declared)
    assert not hasattr(plugin, "no_such_name")


def test_the_manual_mentions_each_exported_name():
    code = " ".join(re.findall(r"`+([^`]+)`+", MANUAL))

    assert set(plugin.__all__) - set(re.findall(r"\w+", code)) == set()


def test_the_example_imports_only_public_names():
    files = (EXAMPLE / "src").rglob("*.py")
    modules = {node.module for file in files for node in imports_in(file)}

    assert {module for module in modules if module.startswith("meadhall")} == {"meadhall.plugin"}


def test_a_bots_package_loads_no_large_library(python):
    script = "import barrow.bot, sys; print([m for m in sys.modules if 'pydantic' in m])"

    assert python("-c", script).stdout == "[]\n"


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
errors = []
for make, name in [(meadhall.load, "stillborn"), (meadhall.bot, "clumsy")]:
    try:
        make(name)
    except meadhall.InputError as error:
        errors.append(str(error))
print(json.dumps([*found, errors]))
"""

    done = python("-c", script)

    games, bots, title, (game_error, bot_error) = json.loads(done.stdout)
    assert game_error == 'The plug-in "stillborn" failed to load. RuntimeError: no position'
    assert bot_error.startswith('The plug-in "clumsy" failed to load. TypeError')
    assert games == ["nordic-glory", "valhalla", "jack", "midgard", "helheim", "barrow"]
    assert bots == ["novice", "heuristic", "search", "expert", "random", "hasty"]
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
    # Each of four nights has at least two turns.
    assert report["topics"]["length"]["items"]["turns"]["value"] >= 8


@pytest.mark.slow
def test_the_examples_cards_are_exported_edited_checked_and_printed(python, tmp_path):
    cards = ["-m", "meadhall", "cards"]
    python(*cards, "export", "barrow", "mine", "--format", "csv")
    (sheet,) = (tmp_path / "mine").glob("*ays.csv")
    exported = sheet.read_text("utf-8")

    sheet.write_text(exported.replace("1, 1, 2", "1, lots"), "utf-8")
    refused = python(*cards, "check", "mine", code=2)
    sheet.write_text(exported.replace("1, 1, 2", "1, 42"), "utf-8")
    python(*cards, "print", "barrow", "mine.pdf", "--pack", "mine", "--box")

    card = tmp_path / "mine" / "templates" / "card.svg"
    card.write_text(card.read_text().replace("#f6ecd6", "#00ff00"))
    python(*cards, "print", "barrow", "shop", "--pack", "mine", "--format", "png")

    assert Image.open(tmp_path / "shop" / "deep-slumber.png").getpixel((55, 980)) == (0, 255, 0)
    assert 'Sheet "Ways", row 2, column C (Die)' in refused.stdout + refused.stderr
    with pdfplumber.open(tmp_path / "mine.pdf") as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert text.count("1 or 42") == len(["on its card", "on the player aid"])
    assert text.count("Deep Slumber") == 4


def test_a_plug_in_for_the_first_release_has_its_files_found_by_name(python, tmp_path):
    add_released_plugin(tmp_path)
    script = """
import json, meadhall
from meadhall.plugin import Features, Statistics
game = meadhall.load("pebble")
modules = [game.capability(each).__name__ for each in (Features, Statistics)]
print(json.dumps([*modules, game.rules_text(), game.picture(game.new().view(None))]))
"""

    assert json.loads(python("-c", script).stdout) == [
        "pebble.features",
        "pebble.statistics",
        "# Pebble\n\nOne fist holds the pebble.\n",
        "Pebble: the River pebble is hidden.",
    ]


def test_a_spawned_worker_has_the_example_game_and_bot(python, tmp_path):
    (tmp_path / "main.py").write_text("""
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
import meadhall

def pick(state):
    return state.key(0, meadhall.bot("hasty").choose(state, 0))

if __name__ == "__main__":
    state = meadhall.load("barrow").new()
    while state.chance:
        state.resolve(state.chance.faces[0])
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
from meadhall.adapters.batch import make
games, ended = make("barrow", 4, players=3), 0
step = games.reset(seed=0)
for _ in range(200):
    step = games.step(step.legal_action_mask.argmax(axis=1))
    ended += step.terminated.sum()
assert ended >= 4 and step.observation.any(axis=1).all()
""",
    )


@pytest.mark.slow
def test_the_manuals_game_is_whole(python, tmp_path):
    (tmp_path / "pebble").mkdir()
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL):
        (tmp_path / name).write_text(code, encoding="utf-8")
    group, name, value = re.search(r'entry-points."(.*)"\]\n(\w+) = "(.*)"', MANUAL).groups()
    install(tmp_path, "pebble", {group: {name: value}})

    assert " passed" in python("-m", "pytest", "-q", "test_pebble.py").stdout
