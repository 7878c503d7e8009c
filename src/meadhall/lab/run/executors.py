"""Where games are played: processes on this machine, or a Dask cluster."""

import hashlib
import logging
import os
import pickle
import shutil
import signal
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from importlib.metadata import version
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import loky

from meadhall._atomic import writing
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

    def check(self) -> None:  # noqa: B027
        """Called while a batch is awaited. It raises if that batch may never come."""

    @abstractmethod
    def drop_work(self) -> None:
        """Give up all that has been submitted. More may be submitted afterwards."""

    def close(self) -> None:
        self.drop_work()


def usable_cores() -> int:
    """The cores that this process may use, within its affinity and a container's quota."""
    return min(int(loky.cpu_count()), MOST_WORKERS)


class Processes(Crew):
    """Plays batches in a loky pool of processes, which is started when it is first needed."""

    deaths = (BrokenExecutor,)

    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._pool: loky.ProcessPoolExecutor | None = None
        self._cleanup = ExitStack()

    def submit(self, study: Study, numbers: range) -> Future[Batch]:
        with _safe_path():
            self._pool = self._pool or self._new_pool()
            with _holding_ctrl_c():
                future: Future[Batch] = self._pool.submit(study.batch, numbers)
        return future

    def _new_pool(self) -> loky.ProcessPoolExecutor:
        with writing(Path("The temporary folder")):
            folder = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="meadhall-")))
        parent_alive, _ = map(self._cleanup.enter_context, Pipe(duplex=False))
        pool = loky.ProcessPoolExecutor(
            self.workers,
            initializer=_prepare,
            initargs=(parent_alive, folder),
            result_reducers={Batch: partial(_pickle_through_file, folder)},
        )
        # A pool would wait for running work, and one game of a strong bot can take minutes.
        self._cleanup.callback(pool.shutdown, kill_workers=True)
        return pool

    def renew(self) -> None:
        """Give further work to new processes. The present ones finish what they have."""
        self._pool = None

    def drop_work(self) -> None:
        self._pool = None
        self._cleanup.close()


def _pickle_through_file(folder: Path, batch: Batch) -> tuple[Callable[[Path], Batch], tuple[Path]]:
    """Reduce a result to the name of a file that holds it.

    A pool waits for ever for the rest of a reply whose worker was killed while sending it. A short
    reply is written to the pipe atomically, so it cannot be cut off.
    """
    path = folder / uuid4().hex
    with writing(path):
        path.write_bytes(pickle.dumps(batch))
    return _unpickle_from_file, (path,)


def _unpickle_from_file(path: Path) -> Batch:
    batch: Batch = pickle.loads(path.read_bytes())
    path.unlink()
    return batch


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
    # Starting the tracker unblocks the signal, and loky would start it just before a worker.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(parent_alive: Connection, folder: Path) -> None:
    """Set up a worker. Ctrl-C is the parent's to handle, and no worker outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=(parent_alive, folder), daemon=True).start()


def _exit_with_parent(parent_alive: Connection, folder: Path) -> None:
    """Wait for the end of a pipe that only the parent holds open. loky leaves orphans running."""
    with suppress(EOFError, OSError):
        parent_alive.recv_bytes()
    shutil.rmtree(folder, ignore_errors=True)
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
