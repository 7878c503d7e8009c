"""`battle`, `deck`, and `play` with built decks, a position and typed dice."""

import json
import shutil
from pathlib import Path

import pytest

from tests.games.nordic_glory.samples import LEGAL, position_text, save_pack


@pytest.fixture(autouse=True)
def pack(tmp_path):
    save_pack(tmp_path / "pack")


def test_battle_gives_the_first_sides_exact_chances_and_names_the_stand_ins(run):
    """Six dice come to 21 on average: 2,247 rolls make just 16, and 4,501 make less."""
    report = json.loads(run("battle --totals 25 20 --dice 3 3 --json").out)

    assert [report[key] for key in ("win", "tie", "loss")] == [
        ways / 6**6 for ways in (39_908, 2_247, 4_501)
    ]
    assert "attack_gem_pair" in report["stand_ins"]


def test_battle_never_rounds_a_chance_to_a_certainty(run):
    said = run("battle --totals -2 -16 --dice 3 3 --pack pack").out

    assert said.startswith("The first side wins 99.98%, ties 0.01% and loses <0.01%.")
    assert "stand-in" not in said


def test_a_shown_deck_passes_its_check(run):
    Path("list.txt").write_text(run("deck show test --pack pack").out, "utf-8")
    checked = run("deck check list.txt --pack pack --sample 1")

    assert checked.code == 0
    for words in ("Shield Deck: 24 of 24", "Runes: Grace 24", "Opening hand:", "Test is a legal"):
        assert words in checked.out


def test_an_illegal_deck_exits_with_2_and_still_reports(run):
    Path("list.txt").write_text(LEGAL.replace("Blood", "Blod"), "utf-8-sig")
    checked = run("deck check list.txt --pack pack --json")

    assert (checked.code, json.loads(checked.out)["legal"]) == (2, False)
    assert 'Line 8: There is no card "Blod". Did you mean "Blood"?' in checked.err
    assert "It needs 45" in checked.err
    assert run("deck show list.txt --pack pack").code == 2
    assert "Line 8" in run("play nordic-glory --pack pack --decks list.txt").err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_reads_alike_however_it_was_saved(run, encoding):
    Path("list.txt").write_text("Seer\u2019s Word\r\nJörmungandr the Destroyer x2", encoding)
    report = json.loads(run("deck check list.txt --pack pack --json").out)

    assert report["cards"] == {"seer": 1, "serpent": 2}


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"\xef\xbb\xbfLiza\n\x81", "line 2 is not text in utf-8"),
        (b"PK\3\4\0\0", "is not plain text"),
        (b"\n" * 20_001, "the limit is 20,000 characters"),
    ],
    ids=range(3),
)
def test_a_file_that_is_no_short_text_is_refused(run, contents, message):
    Path("list.txt").write_bytes(contents)
    checked = run("deck check list.txt --pack pack")

    assert (checked.code, message in checked.err) == (2, True)


def test_a_game_with_a_built_deck_a_position_and_typed_dice_needs_only_its_record(run):
    Path("list.txt").write_text(LEGAL, "utf-8")
    Path("at.toml").write_text(position_text('hand = ["Jelly"]'), "utf-8")
    start = "play nordic-glory --pack pack --decks list.txt --position at.toml --typed-dice"
    first = run(f"{start} --record one.json", ["play:jelly", "1", "7", "quit"])
    shutil.rmtree("pack")
    run("play nordic-glory --resume one.json --typed-dice --record two.json", ["4", "quit"])
    report = json.loads(run("replay two.json --json").out)

    assert "numbered 1 to 6" in first.out
    assert (report["differs_from"], report["options"]["decks"]) == (None, ["mine", "test"])
    assert report["log"][-1]["text"] == "Blue's a takes 4 damage."


def test_a_position_gives_the_game_its_options_and_a_die_is_typed_as_it_reads(run):
    Path("at.toml").write_text('format = 1\ngame = "valhalla"\noptions.remainder = "optional"')
    run("play valhalla --position at.toml --typed-dice --record one.json", ["3", "quit"])

    record = json.loads(Path("one.json").read_text())
    assert (record["options"]["remainder"], record["moves"][1]["key"]) == ("optional", "roll:3")
