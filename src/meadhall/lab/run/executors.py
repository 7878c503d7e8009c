"""Where games are played: processes on this machine, or a Dask cluster."""

from abc import ABC, abstractmethod
from concurrent.futures import Future

from meadhall.lab.run.study import Batch, Study


class Executor(ABC):
    workers: int
    # What a batch fails with when its worker has died.
    worker_errors: tuple[type[BaseException], ...]

    @abstractmethod
    def submit(self, study: Study, numbers: range) -> Future[Batch]: ...

    def check(self) -> None:  # noqa: B027
        """Called while a batch is awaited. It raises if that batch may never come."""

    @abstractmethod
    def cancel_all(self) -> None:
        """Give up all that has been submitted. More may be submitted afterwards."""

    def close(self) -> None:
        self.cancel_all()
