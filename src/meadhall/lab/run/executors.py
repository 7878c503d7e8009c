"""The interface between a run and the workers that play its games."""

from abc import ABC, abstractmethod
from concurrent.futures import Future

from meadhall.lab.run.study import Batch, Study


class Executor(ABC):
    """Plays batches of games in parallel, on this machine or on a cluster."""

    workers: int
    # What a batch fails with when its worker has died.
    worker_errors: tuple[type[BaseException], ...]

    @abstractmethod
    def submit(self, study: Study, numbers: range) -> Future[Batch]: ...

    def check(self) -> None:  # noqa: B027
        """Raise if the batches that are awaited may never come. It is polled during a wait."""

    @abstractmethod
    def cancel_all(self) -> None:
        """Cancel all that has been submitted. More may be submitted afterwards."""

    def close(self) -> None:
        self.cancel_all()
