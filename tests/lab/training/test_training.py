"""Training: its targets, which models it keeps, and the whole command."""

import json
import threading
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
import pytest

from meadhall.bots.learned.model import read_model, untrained
from meadhall.bots.learned.self_play import Recording
from meadhall.lab.run.study import Batch
from meadhall.lab.stats.moments import Tally
from meadhall.lab.training import trainer
from meadhall.lab.training.checkpoint import Progress
from meadhall.lab.training.examples import Examples, lambda_returns
from meadhall.lab.training.generation import Setups
from tests.games.valhalla.scenario import loaded
from tests.lab.made_up import MadeUpGames


def test_a_return_mixes_the_later_estimates_of_the_same_seat_and_game():
    won, lost = Recording(), Recording()
    for game, seats, results in [(won, [0, 1, 0, 0], [1.0, 0.0]), (lost, [0], [0.0, 1.0])]:
        game.seats.extend(seats)
        game.results.extend(results)
        game.final_bonuses.extend([0.0, 0.0])
    examples = Examples.joined([Examples.of([won], []), Examples.of([lost], [])])

    estimates = np.array([0.9, 0.9, 0.2, 0.6, 0.9])
    returns = lambda_returns(estimates, examples.results, examples.to_next, 0.5)

    assert returns == pytest.approx([(0.2 + 0.8) / 2, 0, (0.6 + 1) / 2, 1, 0])


class Matches(MadeUpGames):
    """Plays no game. Each number is a match of a second, whose gain `invent` gives."""

    now = 0.0

    def submit(self, study, numbers):
        self.now += len(numbers)
        gains = [self.invent(json.loads(study.learner)["games"], number) for number in numbers]
        examples = replace(Examples.of([], gains), games=np.array([len(numbers)]))
        future = Future()
        future.set_result(Batch(Tally(games=len(numbers)), [], 1.0, examples))
        return future


@pytest.mark.parametrize("is_better", [True, False])
def test_a_model_is_kept_only_if_it_clearly_beats_the_best(monkeypatch, is_better):
    """Either way it leads on average, but by far less than the noise if it is no better."""
    start = untrained(loaded())
    games = Matches(lambda _, number: 0.3 * is_better + 0.001 + (0, -0.4, 0.4)[number % 3])
    monkeypatch.setattr(trainer.time, "monotonic", lambda: games.now)
    monkeypatch.setattr(trainer, "_improved", lambda *given: given[-1].learner)
    setups = Setups.of(loaded(), any_players=True, any_decks=True)
    training = trainer.Trainer(setups, 1000.0, 0, Progress(start, start, start))

    verdicts = list(training.generations(games, lambda: None))

    assert {verdict.is_kept for verdict in verdicts[1:]} == {is_better}
    assert (training.progress.best is start) != is_better
    assert 1000 <= training.progress.seconds < 1020


@pytest.mark.slow
def test_a_stop_ends_a_fit_before_its_next_step():
    from meadhall.lab.training.learner import Learner

    stop = threading.Event()
    learner = Learner(loaded(), untrained(loaded()), Examples.of([], []), 0, stop)
    steps = learner._batches(1000, 10, 1.0)

    next(steps)
    stop.set()

    assert list(steps) == []


@pytest.mark.slow
def test_a_stopped_training_resumes_and_its_model_has_learned(run, monkeypatch):
    """The games are real, and the verdict is forced: a few games cannot show a gain."""
    from tests.lab.equal_cards import SameProcess

    def judge(self, examples):
        if self.progress.generations == 0:
            self.stop.set()
        else:
            self.seconds = 0.0
        return trainer.Verdict(examples.game_count(), None, self.progress.generations == 1)

    monkeypatch.setattr("meadhall.cli.lab.open_executor", lambda *_: SameProcess())
    monkeypatch.setattr("meadhall.cli.compile.is_worth_compiling", lambda _: False)
    monkeypatch.setattr(trainer, "_SHARE_OF_WHOLE", 0.0)
    monkeypatch.setattr(trainer, "_SHARE_OF_PAST", 0.0)
    monkeypatch.setattr(trainer.Trainer, "_judge", judge)
    line = "train valhalla --start untrained --out mine.json"

    assert "no stopped training" in run(f"{line} --resume").err
    assert "add --resume" in run(line).out
    assert not Path("mine.json").exists()
    assert "was stopped" in run(line).err
    assert "raise --minutes" in run(f"{line} --resume --minutes 1e-9").err
    assert "Generation 2" in run(f"{line} --resume").err

    model = read_model(Path("mine.json"))
    assert model.commands == ["meadhall train valhalla --start untrained --minutes 10"]
    assert msgspec.to_builtins(model.value) != msgspec.to_builtins(untrained(loaded()).value)
    # A swap sets the enemy back, which even two games teach.
    assert model.policy.inputs["move: swaps"][0] > 0.05
    assert "exists already" in run(line).err
