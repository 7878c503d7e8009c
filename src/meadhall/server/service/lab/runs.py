"""The lab's runs on this server: it starts, limits and stops them, and keeps their reports.

A run outlives its request, so a reload or a cut connection loses nothing. It is held in memory.
"""

import asyncio
import logging
import pickle
import secrets
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from anyio import BrokenWorkerProcess
from cachetools import TTLCache

from meadhall.kernel.errors import InputError
from meadhall.server.errors import Full, NotFound, TooMany
from meadhall.server.limits import Limits
from meadhall.server.service import pool_worker
from meadhall.server.service.lab.job import LabJob
from meadhall.server.service.process_pool import exchange, kill

# A run that nobody has asked about for this long is stopped. A hidden tab asks once a minute.
UNWATCHED_SECONDS = 180
# A run that is stopped has this long to send its report.
REPORT_SECONDS = 120
KEPT_SECONDS = 3600
MOST_KEPT = 32
_CHECK_SECONDS = 1
# People's moves and the editor's checks come first.
_NICENESS = 15
# By name, since importing it would load NumPy into the server.
_WORKER = "meadhall.server.service.lab.worker"

StopReason = Literal["request", "time_limit", "unwatched"]

_log = logging.getLogger(__name__)


class LabRun:
    """One study, and the process that leads it."""

    def __init__(self, run_id: str, pack: str, address: str, study: str) -> None:
        self.id, self.pack, self.address, self._study = run_id, pack, address, study
        self.last_watched = time.monotonic()
        # The result's JSON and the report's page, once it has finished.
        self.files: tuple[bytes, bytes] | None = None
        self._progress: dict[str, Any] = {"activity": "Starting", "played": 0, "expected": None}
        self._stopped_by: StopReason | None = None
        self._stopping = asyncio.Event()
        self._error: str | None = None

    def status(self) -> dict[str, Any]:
        state = "finished" if self.files else "failed" if self._error else "running"
        ending = {"stopped_by": self._stopped_by, "error": self._error}
        return {"id": self.id, "study": self._study, "state": state} | self._progress | ending

    def stop(self, reason: StopReason) -> None:
        """Have it end its games, and report on those that it has played."""
        if self.status()["state"] == "running" and not self._stopping.is_set():
            self._stopped_by = reason
            self._stopping.set()

    async def play(self, job: LabJob, limits: Limits) -> None:
        """Follow the study to its end. Cancelling this kills its processes."""
        try:
            process = await asyncio.create_subprocess_exec(
                *pool_worker.command(_NICENESS, _WORKER), stdin=PIPE, stdout=PIPE, stderr=DEVNULL
            )
        except OSError as error:
            self._error = f"The server could not start the lab: {error.strerror}."
            return
        watchdog = asyncio.create_task(self._stop_in_time(process, limits.lab_seconds))
        try:
            await self._follow(process, pickle.dumps((job, limits.lab_workers)))
        except BrokenWorkerProcess:
            self._error = "That takes more time or memory than this server allows."
        finally:
            watchdog.cancel()
            await kill(process)

    async def _follow(self, process: Process, job: bytes) -> None:
        kind, content = await exchange(process, job)
        while kind == "progress":
            self._progress = content
            kind, content = await exchange(process, None)
        if kind == "returned":
            self.files = content
        elif isinstance(content, InputError):
            self._error = str(content)
        else:
            _log.error("A run of the lab failed.\n%s", content)
            self._error = "The lab failed. The server's log says why."

    async def _stop_in_time(self, process: Process, seconds: int) -> None:
        """Pass on a request to stop, or make one, and kill a process that does not heed it."""
        deadline = time.monotonic() + seconds
        while not self._stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), _CHECK_SECONDS)
            if time.monotonic() > deadline:
                self.stop("time_limit")
            elif time.monotonic() > self.last_watched + UNWATCHED_SECONDS:
                self.stop("unwatched")
        assert process.stdin is not None
        process.stdin.write(b"\n")
        await asyncio.sleep(REPORT_SECONDS)
        process.kill()


class LabRuns:
    """The runs that are going on, and those that have lately ended."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._running: dict[LabRun, asyncio.Task[None]] = {}
        self._ended = TTLCache[str, LabRun](MOST_KEPT, KEPT_SECONDS)

    def start(self, job: LabJob, pack: str, address: str, is_own: Callable[[str], bool]) -> LabRun:
        """Start a run, or raise `TooMany`. `is_own` tells the ids that are routed here."""
        limits = self._limits
        if sum(run.address == address for run in self._running) >= limits.lab_runs_per_address:
            raise TooMany(
                f"This address has as many lab runs as it may: {limits.lab_runs_per_address}."
                " Stop one first. A run whose tab is closed stops after"
                f" {UNWATCHED_SECONDS // 60} minutes."
            )
        if len(self._running) >= limits.lab_runs:
            raise Full("This server", "lab runs", limits.lab_runs)
        while not is_own(run_id := secrets.token_hex(12)):
            pass
        run = LabRun(run_id, pack, address, job.study)
        self._running[run] = asyncio.create_task(self._play(run, job))
        return run

    def watch(self, pack: str, run_id: str) -> LabRun:
        """Find a run of this pack, and note that somebody still wants it."""
        run = next((run for run in self._running if run.id == run_id), self._ended.get(run_id))
        if run is None or run.pack != pack:
            raise NotFound(
                "The server no longer has that run. It keeps a report for an hour at most, and not"
                " through a restart."
            )
        run.last_watched = time.monotonic()
        return run

    async def close(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, run: LabRun, job: LabJob) -> None:
        try:
            await run.play(job, self._limits)
        finally:
            del self._running[run]
            self._ended[run.id] = run
