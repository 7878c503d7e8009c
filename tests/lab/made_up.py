"""An executor whose games are made up, for testing how an experiment spends and reads them."""

from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from meadhall.lab.run.executors import Executor
from meadhall.lab.run.experiment import Stage


@dataclass(frozen=True)
class _MadeUpStage(Stage):
    real: Any
    invent: Any

    def play(self, number):
        return self.invent(self.real, number)


class MadeUpGames(Executor):
    """Calls `invent(stage, number)` in place of each game, and notes the numbers in `played`."""

    worker_errors = ()

    def __init__(self, invent, workers=1):
        self.invent, self.workers, self.played = invent, workers, []

    def submit(self, study, numbers):
        self.played += numbers
        future = Future()
        future.set_result(_MadeUpStage(study, self.invent).batch(numbers))
        return future

    def cancel_all(self):
        pass
