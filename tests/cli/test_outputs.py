"""Every output is written whole or not at all, and a run that fails can be resumed."""

import csv
import json
import os
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from meadhall.cli.terminal import Terminal
from meadhall.match.record import read_record

SIMULATE = "simulate valhalla --bots random --games 60 --workers 1 --json"


@pytest.fixture
def room_for(monkeypatch):
    """A context manager that simulates a full disk, by limiting the size of any file."""
    # Python would keep the half-written cache of a module.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    @contextmanager
    def limit(size):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limit


def files():
    """The files in the command's folder, hidden ones included."""
    return sorted(str(path) for path in Path().rglob("*") if path.parts[0] != "data")


def numbers(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return [int(row["game"]) for row in csv.DictReader(file)]


@pytest.mark.parametrize(
    "line",
    [
        "cards export jack out.xlsx",
        "cards export jack out",
        "cards export jack out --format toml",
        "cards print jack out.pdf",
        "simulate valhalla --bots random --rerun 1 --record out.json",
        "play valhalla --record out.json",
    ],
)
def test_a_full_disk_leaves_no_part_of_an_output(run, room_for, line):
    with room_for(600):
        failed = run(line)

    assert (failed.code, files()) == (2, [])
    assert failed.err.startswith("out")
    assert failed.err.endswith("cannot be written: File too large.\n")


def test_a_failed_export_leaves_what_was_there(run, room_for):
    Path("mine.xlsx").write_text("Keep me.")
    Path("empty").mkdir()

    with room_for(600):
        codes = [run(f"cards export jack {name} --force").code for name in ("mine.xlsx", "empty")]

    assert (codes, files()) == ([2, 2], ["empty", "mine.xlsx"])
    assert Path("mine.xlsx").read_text() == "Keep me."


def test_a_pack_can_be_exported_into_the_current_folder(run, monkeypatch):
    Path("mine").mkdir()
    monkeypatch.chdir("mine")
    assert [run(line).code for line in ("cards export jack .", "cards check .")] == [0, 0]


def test_a_replaced_file_keeps_its_permissions_and_its_links(run):
    Path("private.xlsx").touch(0o600)
    Path("link.xlsx").symlink_to("private.xlsx")

    run("cards export jack link.xlsx --force")

    assert Path("link.xlsx").is_symlink()
    assert Path("private.xlsx").stat().st_mode & 0o777 == 0o600
    assert run("cards check private.xlsx").code == 0


def test_a_pipe_is_not_replaced_by_a_file(run):
    os.mkfifo("pipe.xlsx")
    assert "a device or a pipe" in run("cards export jack pipe.xlsx --force").err


def test_a_run_that_fills_the_disk_resumes_to_every_row(run, room_for):
    Path("games.csv").write_text("Keep me.")
    with room_for(3500):
        failed = run(f"{SIMULATE} --csv games.csv --force")

    assert (failed.code, failed.out, Path("games.csv").read_text()) == (2, "", "Keep me.")
    assert "add --resume" in failed.err
    assert "has not finished" in run(f"{SIMULATE} --csv games.csv").err

    resumed = run(f"{SIMULATE} --csv games.csv --resume")
    whole = run(f"{SIMULATE} --csv whole.csv")

    assert (resumed.code, numbers("games.csv")) == (0, list(range(60)))
    assert Path("games.csv").read_bytes() == Path("whole.csv").read_bytes()
    assert json.loads(resumed.out)["topics"] == json.loads(whole.out)["topics"]
    assert files() == ["games.csv", "whole.csv"]


def test_a_report_that_cannot_be_saved_costs_no_game(run, room_for, monkeypatch):
    line = f"{SIMULATE} --csv games.csv --report page.html"
    monkeypatch.setattr("meadhall.lab.report.page.as_html", lambda *_: "A long page. " * 10_000)
    with room_for(50_000):
        failed = run(line)

    assert (failed.code, json.loads(failed.out)["games"], files()) == (2, 60, ["games.csv"])

    rows = Path("games.csv").read_bytes()
    Path("games.csv").write_bytes(rows.replace(b"random", b"Random"))
    assert "does not hold the stopped run's games" in run(f"{line} --resume").err
    Path("games.csv").write_bytes(rows)

    monkeypatch.setattr("meadhall.lab.run.processes.ProcessExecutor.submit", None)
    assert (run(f"{line} --resume").code, files()) == (0, ["games.csv", "page.html"])
    assert numbers("games.csv") == list(range(60))
    assert "no stopped run" in run(f"{line} --resume").err


def test_the_record_holds_every_move_whenever_a_person_is_asked(run, monkeypatch):
    kept, typed = [], iter(["draw:ritual", "1", "undo", "2", *["1"] * 5, "quit"])

    def read(terminal):
        kept.append(read_record(Path("game.json")).moves == terminal._match.moves)
        return next(typed)

    monkeypatch.setattr(Terminal, "_read", read)
    run("play nordic-glory --seed 1 --record game.json")

    assert kept == [True] * 10


def test_a_move_is_saved_before_the_bot_answers_it(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("meadhall.cli.terminal.bot", interrupt)
    played = run("play valhalla --seed 1 --record game.json --json", ["1"] * 100)

    moves = read_record(Path("game.json")).moves
    assert len(moves) == json.loads(played.out)["moves"]
    assert [move.seat for move in moves if move.type == "choice"] == [0]


def test_any_error_of_the_system_is_told_plainly(run):
    refused = run(f"cards export jack {'x' * 300}.xlsx")
    assert refused.code == 2
    assert "x.xlsx" in refused.err
    assert refused.err.endswith(": File name too long.\n")


def test_a_full_disk_under_standard_output_is_told_plainly(tmp_path, room_for):
    with (tmp_path / "out").open("w") as out, room_for(10):
        line = [sys.executable, "-m", "meadhall", "--version"]
        failed = subprocess.run(line, stdout=out, stderr=subprocess.PIPE, text=True)
    assert (failed.returncode, failed.stderr) == (2, "Meadhall cannot go on: File too large.\n")
