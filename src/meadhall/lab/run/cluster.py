"""Plays a run's batches on a Dask cluster."""

import logging
import time
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from meadhall.kernel.errors import InputError
from meadhall.lab.run.executors import (
    Executor,
)
from meadhall.lab.run.study import Batch, Study
from meadhall.lab.run.version import software_version

# How long a scheduler may take to answer.
_TIMEOUT_SECONDS = 15
_POLL_SECONDS = 2
# How long a run waits for a worker to join a cluster that has lost them all.
_NO_WORKERS_SECONDS = 60


class DaskExecutor(Executor):
    """Plays batches on a Dask cluster, which itself retries those of a worker that dies."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise InputError(
                'A cluster needs an extra. In a clone: pip install ".[cluster]"'
            ) from None
        # It would log a traceback for a lost scheduler, which `check` reports plainly.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self.worker_errors = (distributed.KilledWorker,)
        try:
            self._client = distributed.Client(
                address, timeout=_TIMEOUT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise InputError(f"The scheduler at {address} cannot be reached: {error}") from None
        self._address = address
        self._scheduler: Any = self._client.scheduler
        self._executor = self._client.get_executor(pure=False)
        self._futures: list[Future[Batch]] = []
        self._polled_at = self._had_workers_at = time.monotonic()
        try:
            self.workers = self._count_workers()
        except InputError:
            self.close()
            raise

    def _count_workers(self) -> int:
        try:
            self._client.wait_for_workers(1, timeout=_TIMEOUT_SECONDS)
        except TimeoutError:
            raise InputError(
                "The scheduler has no workers. Start some with `dask worker`."
            ) from None
        for worker, theirs in self._client.run(software_version, on_error="return").items():
            _check_software(
                theirs if isinstance(theirs, str) else "none", software_version(), worker
            )
        return self._threads()

    def submit(self, study: Study, numbers: range) -> Future[Batch]:
        self.check()
        future: Future[Batch] = self._executor.submit(
            _play_checked_batch, study, numbers, software_version()
        )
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
                self._client.sync(
                    self._scheduler.ncores, callback_timeout=_TIMEOUT_SECONDS
                ).values()
            )
        except OSError:
            raise self._lost() from None

    def _lost(self) -> InputError:
        return InputError(f"The scheduler at {self._address} has stopped answering.")

    def cancel_all(self) -> None:
        futures, self._futures = self._futures, []
        for future in futures:
            future.cancel()

    def close(self) -> None:
        # Nothing is cancelled first, since the scheduler drops the work of a client that has left.
        with suppress(OSError):
            self._client.close(timeout=_POLL_SECONDS)


def _play_checked_batch(study: Study, numbers: range, wanted: str) -> Batch:
    """Play a batch after checking the worker's version, since it may have joined in mid-run."""
    _check_software(software_version(), wanted, "that has just joined")
    return study.batch(numbers)


def _check_software(theirs: str, ours: str, worker: str) -> None:
    if theirs != ours:
        raise InputError(
            f"The worker {worker} has another version of Meadhall: {theirs}, where this is {ours}."
            " Install the same one there, or stop that worker."
        )
