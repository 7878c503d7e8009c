"""Where games are played: processes on this machine, or a Dask cluster."""

import hashlib
import logging
import multiprocessing
import os
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.lab.run.study import Batch, Study

MOST_WORKERS = 61 if os.name == "nt" else 1024  # Windows can wait on no more.
# In seconds: for a scheduler to answer, between two calls to it, and for a cluster's next worker.
_PATIENCE = 15
_POLL_SECONDS = 2
_NO_WORKERS_SECONDS = 60


class Crew(ABC):
    workers: int
    # What a batch fails with when its worker has died.
    deaths: tuple[type[BaseException], ...]

    @abstractmethod
    def submit(self, study: Study, numbers: range) -> Future[Batch]: ...

    @abstractmethod
    def check(self) -> None:
        """Called while a batch is awaited. It raises if that batch may never come."""

    @abstractmethod
    def drop_work(self) -> None:
        """Give up all that has been submitted. More may be submitted afterwards."""

    def close(self) -> None:
        self.drop_work()


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


class Processes(Crew):
    deaths = (BrokenExecutor,)

    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._pool: ProcessPoolExecutor | None = None
        self._pools: set[ProcessPoolExecutor] = set()
        self._others = set(multiprocessing.active_children())
        self._started: set[BaseProcess] = set()

    def submit(self, study: Study, numbers: range) -> Future[Batch]:
        spawning = multiprocessing.get_context("spawn")
        with _safe_path():
            self._pool = self._pool or ProcessPoolExecutor(self.workers, spawning, _prepare)
            self._pools.add(self._pool)
            with _holding_ctrl_c():
                future = self._pool.submit(study.batch, numbers)
        self._started |= set(multiprocessing.active_children()) - self._others
        return future

    def check(self) -> None:
        """Raise if a worker has died. If it died in mid-reply, the pool would wait for ever."""
        if not all(process.is_alive() for process in self._started):
            raise BrokenExecutor

    def renew(self) -> None:
        """Give further work to new processes. The present ones finish what they have."""
        self._pool = None

    def drop_work(self) -> None:
        # A pool waits for running work, and one game of a strong bot can take minutes.
        for process in set(multiprocessing.active_children()) - self._others:
            process.kill()
        for pool in self._pools:
            # Only the end of the pipe stops the wait for a reply that was cut short.
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
            pool.shutdown()
        self._pool, self._pools, self._started = None, set(), set()


@contextmanager
def _safe_path() -> Iterator[None]:
    """A process that is started meanwhile does not let the current folder shadow any module."""
    before = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONSAFEPATH"]
        else:
            os.environ["PYTHONSAFEPATH"] = before


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A worker that is started meanwhile inherits this, and so is safe before `_prepare` too."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare() -> None:
    """Ctrl-C is the parent's to handle, and no worker outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Cluster(Crew):
    """Dask itself gives a dead worker's batches to the others."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(
                'A cluster needs an extra. In a clone: pip install ".[cluster]"'
            ) from None
        # It would log a traceback for a lost scheduler, which `check` tells of plainly.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self.deaths = (distributed.KilledWorker,)
        try:
            self._client = distributed.Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"The scheduler at {address} cannot be reached: {error}") from None
        self._address = address
        self._scheduler: Any = self._client.scheduler
        self._executor = self._client.get_executor(pure=False)
        self._futures: list[Future[Batch]] = []
        self._polled_at = self._had_workers_at = time.monotonic()
        try:
            self.workers = self._muster()
        except InputError:
            self.close()
            raise

    def _muster(self) -> int:
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise InputError(
                "The scheduler has no workers. Start some with `dask worker`."
            ) from None
        for worker, theirs in self._client.run(software, on_error="return").items():
            _check_software(theirs if isinstance(theirs, str) else "none", software(), worker)
        return self._threads()

    def submit(self, study: Study, numbers: range) -> Future[Batch]:
        self.check()
        future: Future[Batch] = self._executor.submit(_batch, study, numbers, software())
        self._futures = [*(other for other in self._futures if not other.done()), future]
        return future

    def check(self) -> None:
        # Dask cancels every batch when the connection breaks, even if it then connects again.
        if self._client.status != "running" or any(each.cancelled() for each in self._futures):
            raise self._lost()
        now = time.monotonic()
        if now - self._polled_at < _POLL_SECONDS:
            return
        self._polled_at = now
        if self._threads():
            self._had_workers_at = now
        elif now - self._had_workers_at > _NO_WORKERS_SECONDS:
            raise InputError(f"The cluster has had no workers for {_NO_WORKERS_SECONDS} seconds.")

    def _threads(self) -> int:
        """Count the cluster's threads, in a time limit: a frozen scheduler closes no connection."""
        try:
            return sum(
                self._client.sync(self._scheduler.ncores, callback_timeout=_PATIENCE).values()
            )
        except OSError:
            raise self._lost() from None

    def _lost(self) -> InputError:
        return InputError(f"The scheduler at {self._address} has stopped answering.")

    def drop_work(self) -> None:
        futures, self._futures = self._futures, []
        for future in futures:
            future.cancel()

    def close(self) -> None:
        # Nothing is cancelled first, since the scheduler drops the work of a client that has left.
        with suppress(OSError):
            self._client.close(timeout=_POLL_SECONDS)


@cache
def software() -> str:
    """The version, and a hash of the source: two clones of one version may play differently."""
    package, source = Path(__file__).parent.parent, hashlib.sha256()
    for path in sorted(package.rglob("*.py"), key=Path.as_posix):
        source.update(path.read_text("utf-8").encode())
    return f"{version('meadhall')} ({source.hexdigest()[:8]})"


def _batch(study: Study, numbers: range, wanted: str) -> Batch:
    """A worker may join in the middle of a run."""
    _check_software(software(), wanted, "that has just joined")
    return study.batch(numbers)


def _check_software(theirs: str, ours: str, worker: str) -> None:
    if theirs != ours:
        raise InputError(
            f"The worker {worker} has another version of Meadhall: {theirs}, where this is {ours}."
            " Install the same one there, or stop that worker."
        )
