"""The lab's trials: an edit against a saved version, and a deck against another."""

import re

import pytest

import meadhall
from meadhall.kernel.capabilities import DeckLists
from meadhall.packs.loader import sheets_of
from meadhall.packs.sheets.reader import write_book
from tests.lab.edits import GLORY, edited, with_spare


def sheets(game):
    return write_book(game.pack, sheets_of(type(game)))


@pytest.fixture
def trial(client):
    def ask(edit, **body):
        pack = client.post("/api/packs", json={"game": edit.id}).json()["id"]
        return client.post(f"/api/packs/{pack}/trial", json={"sheets": sheets(edit)} | body)

    return ask


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_trial_goes_on_from_the_sums_that_it_is_sent(trial):
    first = trial(GLORY, games=1).json()
    second = trial(GLORY, games=2, sums=first["sums"]).json()

    assert (first["games"], second["games"]) == (1, 2)
    assert "a difference of +0.0%" in second["findings"][0]
    assert trial(GLORY, sums="[]").status_code == 422


@pytest.mark.slow
@pytest.mark.sqlite
def test_an_unfinished_trial_gives_each_sides_bare_score_and_no_verdict(trial):
    score, *changes = trial(with_spare(GLORY, in_deck=True), games=20_000).json()["findings"]

    assert re.sub(r"\d+%", "N", score) == (
        "So far, thegn has scored N with the earlier version and vanir has scored N with your edit."
    )
    assert all(change.startswith("Changed: ") for change in changes)


def test_a_trial_names_the_change_before_any_game(trial):
    body = trial(edited(meadhall.load("midgard"), "cards", "ullr", amount=9), games=0).json()
    assert (body["games"], body["is_played"], body["decks"]) == (0, True, [])
    assert body["findings"][0].startswith("Changed: Ullr the Berserker (Leaders): Amount from 1")


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_deck_that_the_earlier_version_lacks_is_offered_and_played(trial):
    edit = with_spare(GLORY, in_deck=True)

    (decks,) = trial(edit, games=0).json()["decks"]
    played = trial(edit, games=1, options={"decks": ["drang", "vanir"]}).json()

    assert (decks["picks"], decks["choices"]["vanir"]) == (["vanir", "drang"], "Vanir")
    assert "vanir scores" in played["findings"][0]
    assert trial(edit, options={"decks": ["nobody", "drang"]}).status_code == 422


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_deck_list_is_measured_against_a_deck_of_the_pack(client):
    def ask(text, against, games=1):
        body = {"game": "nordic-glory", "text": text, "against": against, "games": games}
        return client.post("/api/deck-trial", json=body)

    lists = GLORY.require(DeckLists)
    text = lists.report(GLORY, lists.pack_decks(GLORY)["thegn"], None)["text"]

    (finding,) = ask(text, "drang").json()["findings"]
    assert finding.startswith("Your deck scores")
    assert "against Drang" in finding
    (unfinished,) = ask(text, "drang", 20_000).json()["findings"]
    assert re.fullmatch(r"So far, your deck has scored \d+% against Drang.*", unfinished)
    assert "not a legal deck" in ask("1 Battle Cry", "drang").json()["detail"]
    assert ask(text, "nobody").status_code == 422


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"bot": "@model.json"}, "the lab's bots are"),
        ({"bot": "expert@model.json"}, "the lab's bots are"),
        ({"bot": "search:9999s"}, "the lab's bots are"),
        ({"goals": ["decks=50%"]}, 'takes no "goals"'),
    ],
)
def test_a_run_is_refused_another_bot_or_a_setting_that_it_would_ignore(client, settings, cause):
    asked = {"sheets": {}, "study": "balance", "games": 1, "bot": "random"} | settings
    refusal = client.post("/api/packs/any/lab/runs", json=asked)
    assert refusal.status_code == 422
    assert cause in refusal.json()["detail"]
