"""When commands compile, and when they fetch a library."""

import json
import os
import sys

import anyio
import pytest

import meadhall
from meadhall import InputError, _on_demand
from meadhall.cli.compile import is_worth_compiling
from meadhall.server.service import pool_worker, process_pool


@pytest.fixture
def not_compiled(monkeypatch, tmp_path):
    monkeypatch.setattr("meadhall.COMPILED", False)
    monkeypatch.setattr("meadhall._native.c_compiler", lambda: sys.executable)
    monkeypatch.delenv("MEADHALL_PURE", raising=False)
    monkeypatch.setenv("MEADHALL_CACHE", str(tmp_path / "cache"))


@pytest.mark.usefixtures("not_compiled")
def test_only_a_long_run_waits_for_the_compiler(monkeypatch):
    assert not is_worth_compiling(30)
    assert is_worth_compiling(3600)
    monkeypatch.setenv("MEADHALL_PURE", "1")
    assert not is_worth_compiling(3600)


@pytest.mark.slow
@pytest.mark.usefixtures("not_compiled")
def test_a_run_that_waits_for_the_compiler_gives_the_same_report(run, monkeypatch):
    line = "simulate valhalla --games 40 --bots random,random --workers 2 --json"
    usual = json.loads(run(line).out)
    waits = []
    monkeypatch.setattr("meadhall.cli.lab_progress._PACING_SECONDS", 0)
    monkeypatch.setattr("rich.progress.Task.time_remaining", 3600)
    monkeypatch.setattr("meadhall.cli.lab_progress.compile_for_run", waits.append)

    waited = json.loads(run(line).out)

    assert len(waits) == 1
    assert waited["topics"] == usual["topics"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows looks for its compiler later.")
@pytest.mark.usefixtures("not_compiled")
def test_compile_says_what_it_lacks(run, monkeypatch):
    monkeypatch.setattr("meadhall._native.c_compiler", lambda: None)

    refused = run("compile")

    assert refused.code == 2
    assert "needs a C compiler" in refused.err


def fetch_with(monkeypatch, program):
    monkeypatch.setenv("MEADHALL_FETCH", json.dumps([sys.executable, "-c", program]))


def test_a_library_is_fetched_once_when_it_is_needed(monkeypatch, tmp_path, capsys):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    fetch_with(monkeypatch, "import sys; open(sys.argv[1] + '.py', 'x').write('HERE = 1')")

    _on_demand.require("fetched")
    _on_demand.require("fetched")

    assert __import__("fetched").HERE
    assert capsys.readouterr().err == "Fetching fetched, which is needed for the first time.\n"


def test_a_fetch_that_fails_gives_the_installers_reason(monkeypatch):
    fetch_with(monkeypatch, "import sys; sys.exit('The network is down.')")

    with pytest.raises(InputError, match=r"absent is needed.*\nThe network is down"):
        _on_demand.require("absent")


def finish_compiling():
    """Make the worker that runs this believe that the engine was compiled after it started."""
    meadhall.COMPILED = False
    pool_worker.is_built_by_now = lambda: True
    return os.getpid()


def test_a_worker_from_before_the_build_is_replaced_and_its_work_is_done():
    async def use():
        pool = process_pool.ProcessPool(1, seconds=60)
        ids = await pool.run(finish_compiling), await pool.run(os.getpid)
        await pool.close()
        return ids

    earlier, later = anyio.run(use)

    assert earlier != later
