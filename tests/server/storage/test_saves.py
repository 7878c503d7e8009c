"""What was saved opens again: on another server, after a change, and in later versions."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from meadhall.games import game_ids, registration
from meadhall.match.match import Match
from meadhall.match.record import whole_record
from meadhall.match.transaction import SNAPSHOT_EVERY
from meadhall.server.storage.backup import restore
from tests.server.clients import Seat, asked_first, friends, loaded, play_on

RELEASES = sorted((Path(__file__).parents[2] / "fixtures").glob("*/tables.db"))


def upload(client, text):
    return client.post("/api/records", content=text, headers={"Content-Type": "application/json"})


def seats_of(client, opened):
    return [Seat(client, opened["table"]["id"], **seat) for seat in opened["table"]["seats"]]


def texts(log):
    return [event["text"] for event in log]


@pytest.mark.parametrize("file", RELEASES, ids=lambda file: file.parent.name)
def test_a_database_of_each_release_shows_what_was_seen_and_plays_on(
    start, database, file, tmp_path
):
    restore(Path(shutil.copy(file, tmp_path)), database)
    client = start().client

    for saved in json.loads(file.with_name("seen.json").read_text("utf-8")):
        seats = [Seat(client, saved["id"], token) for token in saved["tokens"]]
        table = seats[0].look()

        assert (texts(table["log"]), texts(table["chat"])) == (saved["log"], saved["chat"])
        assert seats[0].get("/replay", count=1)["length"] == len(saved["log"])
        assert len([*play_on(seats, 3, Random(0))]) == 3


@pytest.mark.parametrize(
    "file",
    [record for release in RELEASES for record in sorted(release.parent.glob("records/*.json"))],
    ids=lambda file: f"{file.parent.parent.name}-{file.stem}",
)
def test_a_record_of_each_release_opens_whole(client, file):
    record = json.loads(file.read_text("utf-8"))
    lines = [line for move in record["moves"] for line in move["events"]]
    seen = [line for line in lines if line["audience"] is None or 0 in line["audience"]]

    spectator = seats_of(client, upload(client, file.read_bytes()).json())[0].spectator
    end = spectator.get("/replay", seat=0, start=len(seen) - 5)

    assert spectator.look()["result"]["scores"] == record["result"]
    assert texts(end["frames"]) == texts(seen[-5:])


def test_every_game_has_fixtures():
    kept = {file.stem for release in RELEASES for file in release.parent.glob("records/*.json")}
    assert kept >= set(game_ids()), "Run: scripts/run python -m tests.fixtures.make"


def test_a_table_keeps_its_cards_and_options_when_the_files_are_edited(
    start, monkeypatch, tmp_path
):
    old = friends(start().client, options={"lone_troll": True})[0]
    before, cards, kind = old.look(), old.get("/reference"), registration("nordic-glory")
    for file in Path(shutil.copytree(kind.home / "data", tmp_path / "data")).rglob("*.toml"):
        text = file.read_text("utf-8")
        file.write_text(text.replace('name = "Liza Bladewind"', 'name = "Liza Edited"'), "utf-8")

    client = start().client
    monkeypatch.setattr(kind, "home", tmp_path)
    new, old = friends(client)[0], replace(old, client=client)

    assert "Liza Edited" in new.request("GET", "/reference").text
    assert (old.look(), old.get("/reference")) == (before, cards)


def test_a_downloaded_record_opens_on_another_server(client, start):
    elsewhere = friends(start().client, "jack", name="Astrid")
    list(play_on(elsewhere, 6, Random(0)))
    seat = elsewhere[0]
    during = upload(client, seat.request("GET", "/record").content).json()
    told = {name: seat.look()[name] for name in ("game", "seat", "log", "view")}
    told |= {"picture": seat.get("/picture")["text"], "reference": seat.get("/reference")}
    told |= {"seats": [each["name"] for each in seat.look()["seats"]]}
    assert (during["table"], during["excerpt"]) == (None, told)
    seat.do("/resign")

    opened = upload(client, seat.request("GET", "/record").content).json()

    copy = seats_of(client, opened)[0]
    assert (opened["differs_from"], copy.look()["seats"][0]["nickname"]) == (None, "Astrid")
    assert copy.get("/replay", seat="all") == seat.get("/replay", seat="all")


@pytest.fixture
def unfinished():
    """A record of two people, past its second snapshot."""
    match, rng = Match.start(loaded("valhalla"), ["human"] * 2, seed=1), Random(0)
    while len(match.moves) < 2 * SNAPSHOT_EVERY + 10:
        prompt = match.prompt(seat := match.state.waiting[0])
        match.answer(seat, prompt["id"], rng.choice(prompt["options"])["key"])
    return whole_record(match.state, match.players, match.moves)


def test_a_game_that_todays_rules_refuse_still_shows_what_was_seen_and_goes_on(client, unfinished):
    unfinished.moves[SNAPSHOT_EVERY + 4].key = "a-move-of-old"
    moves = unfinished.moves

    opened = upload(client, unfinished.dumps()).json()

    seats = seats_of(client, opened)
    frames = [f for at in (0, 100) for f in seats[0].get("/replay", start=at, count=100)["frames"]]
    is_exact = [
        not SNAPSHOT_EVERY + 5 <= number <= 2 * SNAPSHOT_EVERY
        for number, move in enumerate(moves, 1)
        for _ in move.events
    ]
    assert opened["differs_from"] == SNAPSHOT_EVERY + 5
    assert texts(frames) == [line.text for move in moves for line in move.events]
    assert [frame["exact"] for frame in frames] == is_exact
    assert asked_first(seats)[0].play()["events"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, 'no game "chess"'),
        ({"seats": ["human", "odin"]}, 'no bot "odin"'),
        ({"position": {"format": 1}}, "position is damaged"),
        ({"position": None}, "saved during play"),
        ({"pack": {}}, "pack"),
        ({"names": ["a\nb"]}, "cannot be played"),
        ({"ending": "\ud800"}, "damaged"),
    ],
)
def test_a_record_that_cannot_be_played_is_refused_with_its_cause(
    client, unfinished, change, cause
):
    response = upload(client, unfinished.model_copy(update=change).dumps())

    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_a_record_cut_short_is_refused(client, unfinished):
    assert "JSON breaks off" in upload(client, unfinished.dumps()[:999]).json()["detail"]
