"""Plays a run's batches in worker processes on this machine."""

import gc
import os
import pickle
import shutil
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import loky

from meadhall._atomic import writing
from meadhall.lab.run.executors import Executor
from meadhall.lab.run.study import Batch, Study

MOST_WORKERS = 61 if os.name == "nt" else 1024  # Windows limits the handles in one wait.
# A game's statistics are a thousand objects with no cycles, which by default set off a collection.
GC_THRESHOLD = 20_000


def usable_cores() -> int:
    """The cores that this process may use, within its affinity and a container's quota."""
    return min(int(loky.cpu_count()), MOST_WORKERS)


class ProcessExecutor(Executor):
    """Plays batches in a loky pool of processes, which is started when it is first needed."""

    worker_errors = (BrokenExecutor,)

    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._pool: loky.ProcessPoolExecutor | None = None
        self._cleanup = ExitStack()

    def submit(self, study: Study, numbers: range) -> Future[Batch]:
        with _safe_path():
            self._pool = self._pool or self._new_pool()
            with _blocking_sigint():
                future: Future[Batch] = self._pool.submit(study.batch, numbers)
        return future

    def _new_pool(self) -> loky.ProcessPoolExecutor:
        with writing(Path("The temporary folder")):
            folder = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="meadhall-")))
        parent_alive, _ = map(self._cleanup.enter_context, Pipe(duplex=False))
        pool = loky.ProcessPoolExecutor(
            self.workers,
            initializer=_init_worker,
            initargs=(parent_alive, folder),
            result_reducers={Batch: partial(_pickle_through_file, folder)},
        )
        # A pool would wait for running work, and one game of a strong bot can take minutes.
        self._cleanup.callback(pool.shutdown, kill_workers=True)
        return pool

    def replace_workers(self) -> None:
        """Give further work to new processes. The present ones finish what they have."""
        self._pool = None

    def cancel_all(self) -> None:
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
    """Set PYTHONSAFEPATH, so that new processes import nothing from the current folder."""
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
def _blocking_sigint() -> Iterator[None]:
    """Block Ctrl-C. A worker that starts meanwhile inherits that, and so is safe as it starts."""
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


def _init_worker(parent_alive: Connection, folder: Path) -> None:
    """Set up a worker. Ctrl-C is the parent's to handle, and no worker outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(GC_THRESHOLD)
    threading.Thread(target=_exit_with_parent, args=(parent_alive, folder), daemon=True).start()


def _exit_with_parent(parent_alive: Connection, folder: Path) -> None:
    """Wait for the end of a pipe that only the parent holds open. loky leaves orphans running."""
    with suppress(EOFError, OSError):
        parent_alive.recv_bytes()
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)
