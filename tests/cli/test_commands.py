"""`games`, `play` and `replay`."""

import json
import shutil
from pathlib import Path

import pytest

from meadhall.games import game_ids, registration

BOTS = "play nordic-glory --seats heuristic,random --seed 4"


def keys_in(file):
    moves = json.loads(Path(file).read_text(encoding="utf-8"))["moves"]
    return [move["key"] for move in moves if move["type"] == "choice"]


def test_games_lists_every_game_with_its_options(run):
    assert [game["id"] for game in json.loads(run("games --json").out)] == game_ids()
    assert "--option lone_troll=false" in run("games").out


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
def test_a_person_plays_a_whole_game_and_replays_it(run, game):
    # Helheim's first option is a proposal, which would be made until no more are allowed.
    typed = ["1", "1", "ready"] if game == "helheim" else ["1"]
    played = run(f"play {game} --seed 1 --record game.json", typed=typed * 5000)
    report = json.loads(run("replay game.json --json").out)
    shown = run("replay game.json")

    assert (played.code, shown.code, report["differs_from"]) == (0, 0, None)
    assert report["ending"]
    assert report["ending"] in played.out
    assert f"All {report['moves']} moves replay exactly." in shown.out


def test_one_seed_gives_one_record(run):
    reports = [json.loads(run(f"{BOTS} --json").out) for _ in range(2)]
    first, second = (Path(report["record"]) for report in reports)

    assert first != second
    assert first.read_bytes() == second.read_bytes()


def test_a_bad_answer_is_explained_and_asked_again(run):
    played = run("play nordic-glory --seed 1 --record game.json", ["99", "done", "undo", "quit"])

    for message in ("numbered 1 to 2", "You must draw", "(§5.1)", "nothing to undo"):
        assert message in played.out
    assert played.code == 0


def test_a_game_that_was_left_can_be_resumed_and_resigned(run):
    run("play nordic-glory --seed 1 --record one.json", ["draw:ritual", "1", "undo"])
    resumed = run("play nordic-glory --resume one.json --record two.json --json", ["resign"])

    assert keys_in("two.json") == keys_in("one.json")
    assert json.loads(resumed.out)["ending"] == "Red resigned."
    assert "replay exactly" in run("replay two.json").out
    assert "That game is over" in run("play nordic-glory --resume two.json").err


def test_two_people_get_a_screen_between_their_turns(run):
    played = run("play nordic-glory --seats human,human --seed 1", ["", "1"])
    before_anybody, _, between = played.out.split("Pass the keyboard to")

    assert "Hand:" not in before_anybody + between
    assert played.out.count("Hand:") == 1


def test_the_last_persons_hand_cannot_be_scrolled_back_to(run, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    played = run("play nordic-glory --seats human,human --seed 1", ["", "1"])

    assert "\x1b[3JPass the keyboard" in played.out.partition("Hand:")[2]


def test_a_replay_for_one_seat_hides_the_others_draws(run):
    run(f"{BOTS} --record game.json")
    cover = "Blue draws a "

    assert cover in run("replay game.json --seat 0").out
    assert cover not in run("replay game.json --seat 1").out
    assert cover not in run("replay game.json").out


def rename_the_jarl(name):
    jarls = shutil.copytree(registration("nordic-glory").home / "data", Path("mine")) / "jarls.toml"
    jarls.write_text(jarls.read_text("utf-8").replace("Liza Bladewind", name), "utf-8")


def test_options_and_a_pack_of_your_own_reach_the_game(run):
    rename_the_jarl("Liza Edited")

    played = run(f"{BOTS} --pack mine -o lone_troll=yes -o decks=thegn,thegn --record game.json")
    options = json.loads(run("replay game.json --json").out)["options"]

    assert (options["lone_troll"], options["decks"]) == (True, ["thegn", "thegn"])
    assert "Liza Edited" in played.out


def test_no_escape_code_reaches_the_terminal(run):
    rename_the_jarl(r"Liza\u001b[2J")

    refused, echoed = run(f"{BOTS} --pack mine"), run("play chess\x1b[2J")

    assert (refused.code, "\x1b" in refused.err) == (2, False)
    assert "chess?[2J" in echoed.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play chess", 'no game "chess"'),
        ("play nordic-glory --seats human,odin", 'no bot "odin"'),
        ("play nordic-glory --seats human", "for 2 players"),
        ("play nordic-glory -o lone_troll", "NAME=VALUE"),
        ("play nordic-glory -o lone_troll=perhaps", "true or false"),
        ("play nordic-glory --pack nowhere", "not a pack"),
        ("play nordic-glory --seed many", "--seed"),
        ("play nordic-glory --record notes.txt", "exists already"),
        ("play nordic-glory --record no/such/folder.json", "cannot be written"),
        ("replay notes.txt", "damaged, or is not a record"),
        ("replay absent.json", "cannot be read"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(run, line, message):
    Path("notes.txt").write_text("Keep me.")

    refused = run(line)

    assert (refused.code, refused.out) == (2, "")
    assert message in refused.err
    assert Path("notes.txt").read_text() == "Keep me."
