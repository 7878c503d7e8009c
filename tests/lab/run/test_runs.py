"""`simulate` and `compare`, with real worker processes."""

import csv
import json
import os
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import psutil
import pytest

import meadhall
from meadhall.lab.run.checkpoint import Checkpointer
from meadhall.lab.run.processes import ProcessExecutor
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation

JACK = "simulate jack --bots novice,random --seed 3 --games 24"
LONG = "simulate valhalla --bots random --seed 3 --games 3000 --json"
TIMEOUT = 60


def without_timing(text):
    found = json.loads(text)
    assert found.pop("timing").keys() == {"seconds", "games_per_second", "workers"}
    return found


def rows(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def start(tmp_path):
    """Start a Python module in the test's folder, with a data folder of its own."""

    def process(line, **environment):
        home = dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(tmp_path))
        started = subprocess.Popen(
            [sys.executable, "-m", *line.split()],
            cwd=tmp_path,
            env=os.environ | home | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if line.startswith("meadhall") else subprocess.DEVNULL,
            text=True,
            start_new_session=True,
        )
        stack.enter_context(started)
        stack.callback(started.kill)
        return started

    with ExitStack() as stack:
        yield process


def wait_for_rows(path, count):
    end = time.monotonic() + TIMEOUT
    while not path.exists() or path.read_bytes().count(b"\n") <= count:
        assert time.monotonic() < end
        time.sleep(0.02)


@pytest.mark.slow
@pytest.mark.parametrize("workers", [2, 7])
def test_one_seed_gives_one_report_on_any_number_of_workers(run, workers):
    one = run(f"{JACK} --workers 1 --json --csv one.csv")
    many = run(f"{JACK} --workers {workers} --json --csv many.csv")

    assert without_timing(one.out) == without_timing(many.out)
    assert rows("one.csv") == rows("many.csv")
    assert len({row["decisions"] for row in rows("one.csv")}) > 12

    alone = json.loads(run(f"{JACK} --rerun 17 --record game.json --json").out)
    row = rows("one.csv")[17]
    assert alone["result"] == [float(row["Jack score"]), float(row["Graidon score"])]
    log = json.loads(run("replay game.json --json").out)["log"]
    assert sum(line["kind"] == "turn" for line in log) == int(row["turns"])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["nordic-glory", "midgard", "helheim"])
def test_the_hash_seed_changes_no_report(start, game):
    line = f"meadhall simulate {game} --games 3 --workers 1 --json"
    runs = [start(line, PYTHONHASHSEED=seed) for seed in ("1", "2")]
    one, other = (process.communicate()[0].partition('"timing"')[0] for process in runs)
    assert '"findings"' in one
    assert one == other


@pytest.mark.slow
def test_ctrl_c_gives_a_partial_report_and_resume_finishes_it(start, tmp_path):
    line = f"meadhall {LONG} --csv games.csv --report page.html"
    whole = start(f"meadhall {LONG} --csv whole.csv --workers 1")
    stopped = start(line)
    wait_for_rows(tmp_path / "games.csv.partial", 20)
    os.killpg(stopped.pid, signal.SIGINT)  # A terminal sends it to the workers too.
    out, err = stopped.communicate()

    partial = json.loads(out)
    assert (stopped.returncode, partial["partial"], "Traceback" in err) == (130, True, False)
    assert 20 <= partial["games"] == len(rows(tmp_path / "games.csv")) < 3000
    assert "Partial" in (tmp_path / "page.html").read_text("utf-8")

    assert without_timing(start(f"{line} --resume").communicate()[0]) == without_timing(
        whole.communicate()[0]
    )
    assert rows(tmp_path / "games.csv") == rows(tmp_path / "whole.csv")
    assert "Partial" not in (tmp_path / "page.html").read_text("utf-8")


@pytest.mark.slow
def test_a_killed_run_leaves_no_process_and_no_temporary_file(start, tmp_path):
    killed = start(f"meadhall {LONG} --csv games.csv --workers 2", TMPDIR=str(tmp_path))
    wait_for_rows(tmp_path / "games.csv.partial", 2)
    assert len(psutil.Process(killed.pid).children()) >= 2
    assert list(tmp_path.glob("meadhall-*"))

    killed.kill()

    killed.communicate(timeout=TIMEOUT)  # Every child holds the pipes open until it ends.
    assert not list(tmp_path.glob("meadhall-*"))


@dataclass(frozen=True)
class KillsWorker(Simulation):
    def play_in_full(self, number):
        if number == 5:
            os._exit(1)
        return super().play_in_full(number)


@dataclass(frozen=True)
class KillsWorkerInMidReply(Simulation):
    """Its worker dies while it sends a long result. A short write to a pipe is all or nothing."""

    def play_in_full(self, number):
        def send_half(pipe, reply):
            if len(reply) > select.PIPE_BUF:
                os.write(pipe.fileno(), reply[: len(reply) // 2])
            os._exit(1)

        rows, line, example = super().play_in_full(number)
        if number == 5:
            Connection._send = send_half
            line.append("." * 2 * select.PIPE_BUF)
        return rows, line, example


@pytest.mark.slow
@pytest.mark.parametrize("study", [KillsWorker, KillsWorkerInMidReply])
def test_a_game_that_kills_its_worker_is_reported_and_the_rest_are_played(study):
    run, executor = (
        Run(study(Lineup.of(meadhall.load("valhalla"), ["random"], 0)), 12),
        ProcessExecutor(2),
    )
    try:
        run.play(executor, lambda batch: None)
    finally:
        executor.close()
    assert run.tally.crashes == {"Its worker process died.": [5]}
    assert (run.tally.games, run.tally.topics["draws"]["drawn"].rows) == (12, 11)


@pytest.fixture
def cluster(start):
    """A scheduler, its address, and the command that starts a worker for it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet, address = (
        "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0",
        f"tcp://127.0.0.1:{port}",
    )
    worker = f"dask worker {address} {quiet} --nthreads 1 --no-nanny"
    return start(f"dask scheduler {quiet} --port {port}"), address, worker


@pytest.mark.slow
@pytest.mark.parametrize("stop_signal", [signal.SIGKILL, signal.SIGSTOP])
def test_a_run_that_loses_its_scheduler_stops_and_can_be_resumed(
    cluster, start, run, monkeypatch, stop_signal
):
    scheduler, address, worker = cluster
    line, append_rows = (
        "simulate valhalla --bots random --games 40 --csv games.csv",
        Checkpointer.append_rows,
    )
    start(worker)
    # On a busy machine, the worker may take longer than usual to join.
    monkeypatch.setattr("meadhall.lab.run.cluster._TIMEOUT_SECONDS", 120)

    def append_and_signal(checkpointer, batch):
        append_rows(checkpointer, batch)
        scheduler.send_signal(stop_signal)
        monkeypatch.setattr("meadhall.lab.run.cluster._TIMEOUT_SECONDS", 1)

    with monkeypatch.context() as patched:
        patched.setattr(Checkpointer, "append_rows", append_and_signal)
        stopped = run(f"{line} --scheduler {address}")

    assert (stopped.code, "has stopped answering" in stopped.err) == (2, True), stopped.err
    assert run(f"{line} --workers 1 --resume").code == 0
    assert [int(row["game"]) for row in rows("games.csv")] == list(range(40))


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_result_and_refuses_another_version(
    cluster, start, tmp_path
):
    _, address, worker = cluster
    workers = [start(worker), start(worker)]
    local = without_timing(start(f"meadhall {LONG}").communicate()[0])

    clustered = start(f"meadhall {LONG} --scheduler {address} --csv games.csv")
    wait_for_rows(tmp_path / "games.csv.partial", 100)
    workers[0].kill()
    assert len(rows(tmp_path / "games.csv.partial")) < 3000
    assert without_timing(clustered.communicate()[0]) == local

    workers[1].kill()
    older = tmp_path / "older" / "meadhall-0.0.1.dist-info"
    older.mkdir(parents=True)
    (older / "METADATA").write_text("Name: meadhall\nVersion: 0.0.1\n")
    start(worker, PYTHONPATH=os.pathsep.join([str(older.parent), *sys.path]))
    refused = start(f"meadhall {LONG} --scheduler {address}")
    assert "another version of Meadhall: 0.0.1" in refused.communicate()[1]
    assert refused.returncode == 2


def test_precision_stops_at_the_first_hundred_games_that_reach_it(run):
    """An even game's interval is about 98% over the root of its games, either way."""
    found = json.loads(run("simulate valhalla --bots random --precision 8% --workers 1 --json").out)
    assert (found["games"], found["partial"]) == (200, False)


def test_a_sweep_compares_each_value_with_the_packs_own(run):
    line = "compare jack --sweep hand=4..6 --bots random --games 6 --workers 1"
    found = json.loads(run(f"{line} --json --report sweep.html").out)
    assert [result["name"] for result in found["results"]] == ["hand=5", "hand=4", "hand=6"]
    assert len({variant["pack"]["fingerprint"] for variant in found["variants"]}) == 3
    assert Path("sweep.html").read_text("utf-8").count("data:image/svg+xml") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("new", "option", "value"),
    [
        ("drang", "decks", ["drang", "drang"]),
        ("lone_troll=yes,hand_shields=2", "lone_troll", True),
        pytest.param(",".join(["lone_troll=yes"] * 18), "lone_troll", True, id="too long a name"),
    ],
)
def test_a_comparison_takes_decks_and_settings(run, new, option, value):
    found = json.loads(run(f"compare nordic-glory base {new} --games 1 --workers 1 --json").out)
    old, changed = (variant["options"][option] for variant in found["variants"])
    assert old != changed == value


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate chess", 'no game "chess"'),
        ("simulate jack --bots odin", 'no bot "odin"'),
        ("simulate jack --bots random,random,random", "from 1 to 2 bots"),
        ("simulate jack --games 0", "--games"),
        ("simulate jack --players 3", "for 2 players"),
        ("simulate jack --pack notes.txt", "not a pack"),
        ("simulate jack --precision tight", "precision"),
        ("simulate jack --report notes.txt", "exists already"),
        ("simulate jack --csv no/such.csv", "cannot be written"),
        ("simulate jack --resume", "no stopped run"),
        ("simulate jack --rerun 3", "go together"),
        ("simulate jack --scheduler here --workers 2", "its own workers"),
        ("simulate nordic-glory --decks thegn,nobody", "nobody"),
        ("simulate nordic-glory --decks thegn,seid,thegn", "twice"),
        ("simulate jack --decks a,b,c", "no decks"),
        ("simulate jack --ask odin", 'no card "odin"'),
        ("simulate valhalla --ask odin", "no cards in hand"),
        ("compare jack base", "OLD and NEW"),
        ("compare jack base nothing", 'no file or deck "nothing"'),
        ("compare jack base hand=99", "hand"),
        ("compare jack base base --side odin", 'no side "odin"'),
        ("compare jack --sweep hand=1..99", "from 2 to 21"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, monkeypatch, line, message):
    monkeypatch.delattr(Run, "play")
    Path("notes.txt").write_text("Keep me.")

    refused = run(line)

    assert (refused.code, refused.out) == (2, "")
    assert message in refused.err
    assert Path("notes.txt").read_text() == "Keep me."
