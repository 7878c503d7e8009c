"""Turns a job into one of the lab's studies, plays it, and builds its result."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from meadhall import games
from meadhall._on_demand import require
from meadhall.kernel.errors import InputError, did_you_mean, unknown
from meadhall.lab.ablation.race import AblationRace
from meadhall.lab.deck_search.search import DeckSearch
from meadhall.lab.report.data import RESUME_ADVICE, build_report
from meadhall.lab.report.findings import ABLATION_ADVICE, caveat
from meadhall.lab.run.executors import Executor
from meadhall.lab.run.experiment import Experiment
from meadhall.lab.run.round_robin import RoundRobin
from meadhall.lab.run.runner import Run
from meadhall.lab.run.seating import Lineup
from meadhall.lab.simulation import Simulation
from meadhall.lab.tuning.experiment import Tuning
from meadhall.packs.loader import open_pack
from meadhall.server.service.lab.choices import deck_ids
from meadhall.server.service.lab.job import LabJob
from meadhall.server.service.lab.proposals import (
    sheets_with_deck,
    sheets_with_numbers,
    tunable_numbers,
)
from meadhall.server.service.pack_jobs import Json, open_sheets

# What a finding advises at the command line, and what it advises here.
_ADVICE = {RESUME_ADVICE: "", ABLATION_ADVICE: ' "What makes it strong?" looks for the cause.'}


class PreparedStudy(NamedTuple):
    """A job's study, ready to be played once."""

    job: LabJob
    lineup: Lineup
    run: Run | Experiment

    @classmethod
    def of(cls, job: LabJob, stop: threading.Event) -> "PreparedStudy":
        """Check a job's settings. Raises `InputError` for any that its pack cannot have."""
        game = open_sheets(job.game, job.sheets).load(job.players, job.options)
        lineup = Lineup.of(game, [job.bot], job.seed)
        if job.study == "grid":
            known = deck_ids(game)
            # A round robin would take any other name for a file's.
            if strays := [deck for deck in job.decks if deck not in known]:
                raise InputError(unknown("deck", strays[0], known))
            lineup = RoundRobin.between(lineup, job.decks)
        run = _new_run(job, lineup)
        run.stop = stop
        # A failure to fetch these must come before the games, not after.
        for library in ["scipy", "matplotlib", *["optuna"] * (job.study == "tuning")]:
            require(library)
        return cls(job, lineup, run)

    def play(self, executor: Executor, after_batch: Callable[[], None]) -> None:
        if isinstance(self.run, Run):
            self.run.play(executor, lambda _: None, after_batch)
        else:
            self.run.play(executor, after_batch)

    def progress(self) -> Json:
        played, expected = self.run.progress()
        return {"activity": self.run.activity(), "played": played, "expected": expected}

    def report(self) -> Json:
        run = self.run
        report = (
            build_report(run, caveat(self.lineup), {}) if isinstance(run, Run) else run.report()
        )
        return report | {"findings": [*map(_for_workshop, report["findings"])]}

    def page(self, report: Json) -> str:
        """The report as one HTML file."""
        if not isinstance(self.run, Run):
            return self.run.as_html(report)
        from meadhall.lab.report.page import as_html  # Matplotlib may only now have been fetched.

        unit, title = f"{self.lineup.observer().unit}s", self.lineup.game.title
        records = self.run.study.records(self.run.tally, report)
        return as_html(report, title, unit, records, self.job.origin)

    def result(self, report: Json) -> Json:
        """The report, with the sheets that would follow from each thing that it proposes."""
        job, change = self.job, None
        if isinstance(self.run, Tuning) and self.run.is_done and (values := self.run.proposal()):
            change = sheets_with_numbers(job.game, job.sheets, values)
        decks = [
            {"name": deck["name"], "text": deck["list"]}
            | {"sheets": sheets_with_deck(job.game, job.sheets, deck["name"], deck["cards"])}
            for deck in report.get("decks", ())
        ]
        return {"report": report, "sheets": job.sheets, "tuned_sheets": change, "decks": decks}


def _new_run(job: LabJob, lineup: Lineup) -> Run | Experiment:
    if job.study == "ablation":
        return AblationRace(lineup, job.games)
    if job.study == "deck_search":
        return DeckSearch(lineup, job.games)
    if job.study == "tuning":
        _check_tunable(job, lineup)
        return Tuning(lineup, job.numbers, job.goals, job.games, job.trials)
    if job.study == "opinion" and not job.cards:
        raise InputError("Name a card to ask the stronger bot about.")
    source = job.earlier.source() if job.earlier else open_pack(games.registration(job.game), None)
    return Run(Simulation.of(lineup, source.load(job.players), job.cards or None), job.games)


def _check_tunable(job: LabJob, lineup: Lineup) -> None:
    """Refuse a number whose new value could not be written into the sheets."""
    numbers = tunable_numbers(open_sheets(job.game, job.sheets), lineup.game)
    known = [number["name"] for number in numbers]
    for name in (text.partition("=")[0] for text in job.numbers):
        if name not in known:
            raise InputError(f'There is no number "{name}" to move.{did_you_mean(name, known)}')


def _for_workshop(finding: str) -> str:
    for advice, own in _ADVICE.items():
        finding = finding.replace(advice, own)
    return finding
