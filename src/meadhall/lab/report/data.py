"""A run's result as JSON, from which the terminal's and the page's reports are made."""

from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.kernel.phrases import counted
from meadhall.lab.run.runner import Run

REPORT_FORMAT = 1
RESUME_ADVICE = " Add --resume to finish it."
_MOST_LISTED = 5


def build_report(run: Run, caveat: str, timing: Mapping[str, float]) -> dict[str, Any]:
    """Build a run's report. All that may differ between two runs of one seed is under `timing`."""
    tally, setting = run.tally, run.study.describe()
    found = run.study.report(tally)
    crashes = [
        {"error": error, "seed": setting["seed"], "games": numbers}
        for part in filter(None, [tally, tally.fresh, tally.review])
        for error, numbers in sorted(part.crashes.items())
    ]
    warnings = [*_incomplete_warnings(run), *map(crash_warning, crashes)]
    counts = {"games": tally.games, "crashed": tally.crashed(), "partial": not run.is_done()}
    counts["confirming_games"] = tally.confirming_games()
    counts["reviewing_games"] = tally.reviewing_games()
    words = {"findings": warnings + found["findings"], "caveat": caveat}
    rest = {"crashes": crashes, "timing": dict(timing)}
    return {"format": REPORT_FORMAT} | setting | counts | found | words | rest


def _incomplete_warnings(run: Run) -> Iterator[str]:
    played = counted(run.tally.games, "game")
    if not run.is_done():
        when = ", before its verdicts on cards were confirmed" if run.tally.fresh else ""
        when = ", before the stronger bot had answered" if run.tally.review else when
        yield f"Partial: this run was stopped after {played}{when}.{RESUME_ADVICE}"
    elif run.precision is not None:
        target_estimates = run.study.target_estimates(run.tally)
        if (
            not target_estimates
            or max(answer.half_width() for answer in target_estimates) > run.precision
        ):
            yield f"A precision of {run.precision:.1%} was not reached in {played}."


def crash_warning(crash: Mapping[str, Any]) -> str:
    """The finding for one entry of a report's `crashes`."""
    games = crash["games"]
    first = ", ".join(map(str, games[:_MOST_LISTED])) + "…" * (len(games) > _MOST_LISTED)
    return (
        f"{counted(len(games), 'game')} crashed, and the figures leave them out: {first}, of seed"
        f" {crash['seed']}. {crash['error']}"
    )


def other_findings(report: Mapping[str, Any]) -> list[str]:
    """A report's findings, without those that its list of changes gives already."""
    listed = {change.get("finding") for change in report.get("changes", ())}
    return [finding for finding in report["findings"] if finding not in listed]


def tables_of(report: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """A report's topics by name, grouped under the titles of their tables."""
    tables: dict[str, dict[str, Any]] = {}
    for name, topic in report.get("topics", {}).items():
        tables.setdefault(topic.get("table") or topic["title"], {})[name] = topic
    return tables


def rows_of(topics: Mapping[str, Any]) -> list[str]:
    """The items that any of a table's topics has."""
    return list(dict.fromkeys(item for topic in topics.values() for item in topic["items"]))
