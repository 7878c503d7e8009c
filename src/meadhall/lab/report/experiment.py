"""The parts of a report that every `Experiment` has."""

from collections.abc import Iterable, Mapping
from typing import Any

from meadhall.kernel.phrases import counted
from meadhall.lab.report.data import REPORT_FORMAT, crash_warning
from meadhall.lab.report.findings import caveat
from meadhall.lab.run.experiment import Experiment
from meadhall.lab.run.seating import Lineup


def experiment_report(
    study: str,
    experiment: Experiment,
    lineup: Lineup,
    figures: Mapping[str, Any],
    findings: Iterable[str],
) -> dict[str, Any]:
    """Join an experiment's own figures and findings to its setting, crashes and caveat."""
    crashes = [
        {"error": error, "seed": lineup.seed, "games": numbers}
        for error, numbers in sorted(experiment.crashes.items())
    ]
    played = counted(experiment.progress()[0], "game")
    warnings = [] if experiment.is_done else [f"Partial: this run was stopped after {played}."]
    warnings += map(crash_warning, crashes)
    return {
        "format": REPORT_FORMAT,
        "study": study,
        **lineup.describe(),
        "partial": not experiment.is_done,
        "findings": [*warnings, *findings],
        **figures,
        "crashes": crashes,
        "caveat": caveat(lineup),
    }
