"""The limits on the lab's runs. A small program stands in for the process that leads one."""

import asyncio
import sys

import pytest

from meadhall.server.errors import NotFound, TooMany
from meadhall.server.limits import Limits
from meadhall.server.service import pool_worker
from meadhall.server.service.lab import runs
from meadhall.server.service.lab.job import LabJob

JOB = LabJob("jack", {}, None, "", "balance", 1, "random")
REPORTS_WHEN_STOPPED = """
import pickle, struct, sys
requests, reply = sys.stdin.buffer, pickle.dumps(("returned", (b"{}", b"page")))
requests.read(*struct.unpack("!Q", requests.read(8)))
requests.read(1)
sys.stdout.buffer.write(struct.pack("!Q", len(reply)) + reply)
"""
HANGS = "import time; time.sleep(60)"


@pytest.fixture
def lab(monkeypatch):
    def with_worker(program, **limits):
        monkeypatch.setattr(pool_worker, "command", lambda *_: [sys.executable, "-Sc", program])
        monkeypatch.setattr(runs, "_CHECK_SECONDS", 0.01)
        return runs.LabRuns(Limits(**limits))

    return with_worker


def start(lab, address="here"):
    return lab.start(JOB, "pack", address, lambda run: run.startswith("a"))


def ending(lab):
    """Start a run, and return its last status."""

    async def follow():
        run = start(lab)
        await asyncio.gather(*lab._running.values())
        return lab.watch("pack", run.id).status()

    return asyncio.run(follow())


def test_a_run_past_the_time_limit_still_reports(lab):
    status = ending(lab(REPORTS_WHEN_STOPPED, lab_seconds=0))
    assert (status["state"], status["stopped_by"]) == ("finished", "time_limit")


def test_a_run_that_nobody_follows_is_stopped_and_its_report_kept(lab, monkeypatch):
    monkeypatch.setattr(runs, "UNWATCHED_SECONDS", 0)
    status = ending(lab(REPORTS_WHEN_STOPPED))
    assert (status["state"], status["stopped_by"]) == ("finished", "unwatched")


def test_a_run_that_does_not_stop_is_killed(lab, monkeypatch):
    monkeypatch.setattr(runs, "REPORT_SECONDS", 0)
    status = ending(lab(HANGS, lab_seconds=0))
    assert status["state"] == "failed"
    assert "more time or memory" in status["error"]


def test_runs_are_limited_by_address_and_in_all_and_found_only_under_their_pack(lab):
    async def fill(lab):
        first = start(lab)
        with pytest.raises(TooMany, match="This address"):
            start(lab)
        assert start(lab, "there").id.startswith("a")
        with pytest.raises(TooMany, match="This server"):
            start(lab, "elsewhere")
        with pytest.raises(NotFound):
            lab.watch("another", first.id)
        await lab.close()

    asyncio.run(fill(lab(HANGS)))
