"""Extra requirements of the built-in games, and planted faults that show the suite can fail."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import meadhall
from meadhall.adapters.observations import observations_of
from meadhall.conformance import features, replayed_twins, twins
from meadhall.conformance.random_play import snapshot, viewers
from meadhall.conformance.secrets import check_estimates, deals_vary
from meadhall.conformance.suite import game, pytest_generate_tests  # noqa: F401
from meadhall.games import OWN_GAMES, registration
from meadhall.kernel.game import is_game_master
from meadhall.kernel.guide import Guide
from meadhall.kernel.pack import digest
from meadhall.server.api.pages import rules
from tests.conformance.hidden import HIDDEN

GAMES = OWN_GAMES
SECRETIVE = [name for name in GAMES if registration(name).has_secrets]


def test_a_game_has_a_board(game_id):
    files = {file.name for file in (registration(game_id).home / "web").iterdir()}
    assert {"board.js", "board.css", "emblem.svg"} <= files


def test_every_rule_that_the_code_cites_is_on_the_rules_page(game_id):
    sources = [file.read_text("utf-8") for file in registration(game_id).home.rglob("*.py")]
    cited = set(re.findall(r"§\d+(?:\.\d+)*|\bR\d+\b", "\n".join(sources)))
    anchors = set(re.findall(r' id="([^"]+)"', rules(game_id).body.decode()))

    assert cited
    assert {rule.lower().replace("§", "s").replace(".", "-") for rule in cited} - anchors == set()


def test_nordic_glorys_rules_page_states_each_ruling_once():
    page = (registration("nordic-glory").home / "rules.md").read_text("utf-8")
    numbers = sorted(map(int, re.findall(r"\*\*R(\d+)\b", page)))
    assert numbers == list(range(1, 64))


def test_resamples_vary_widely(game):  # noqa: F811
    for viewer in viewers(game):
        # Little is hidden from a Game Master.
        assert (
            deals_vary(game, viewer, 2 if is_game_master(game, viewer) else 5) == game.has_secrets
        )


@pytest.mark.parametrize("name", SECRETIVE)
def test_the_twin_test_finds_a_leak_in_a_view(name, monkeypatch):
    leaky = meadhall.load(name)
    honest = leaky.view
    monkeypatch.setattr(leaky, "view", lambda s, v: honest(s, v) | {"leak": digest(snapshot(s))})
    with pytest.raises(AssertionError, match="the position leaks"):
        twins.check_twins(leaky, None, 0)


@pytest.mark.parametrize("name", SECRETIVE)
def test_the_twin_test_finds_a_leak_in_the_log(name, monkeypatch):
    monkeypatch.setattr(twins.StoredEvent, "is_visible_to", lambda line, viewer: True)
    with pytest.raises(AssertionError, match=r"the log .* leaks"):
        twins.check_twins(meadhall.load(name), None, 0)


@pytest.mark.parametrize("name", SECRETIVE)
@pytest.mark.slow
def test_the_replayed_twins_have_pairs_to_compare(name):
    usual = meadhall.load(name)
    assert replayed_twins.check_changed_outcomes(usual, HIDDEN[name])
    assert replayed_twins.check_into_chance(usual)


def test_replayed_twins_find_the_secret_that_redeal_forgets():
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.conformance.forgetful_midgard"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"MEADHALL_PURE": "1"},
    )

    assert json.loads(printed) == {
        "forgotten": {"resampled": None, "replayed": "a resample keeps a secret from viewer 0"},
        "face up": {"resampled": None, "replayed": "the journey draw leaks to viewer 0"},
    }


def test_the_twin_test_finds_a_leak_in_the_features(monkeypatch):
    jack = meadhall.load("jack")
    honest = observations_of(jack).many
    monkeypatch.setattr(observations_of(jack), "many", lambda states, _: honest(states, [1, 1]))
    with pytest.raises(AssertionError, match=r"the features leak to seat 0: \['own/hand/"):
        features.test_twin_games_have_the_same_features(jack)


def test_a_planted_peek_is_found(monkeypatch):
    class Peeker(Guide):
        def clock(self, state):
            return state.turn

        def chance(self, state, seat):
            return sum(self.truth.sides[1 - seat].hand.cards()) / 10_000

    glory, peeker = meadhall.load("nordic-glory"), Peeker()
    monkeypatch.setattr(glory, "guide", peeker)
    with pytest.raises(AssertionError, match="the search peeks"):
        check_estimates(glory, lambda state: setattr(peeker, "truth", state))
