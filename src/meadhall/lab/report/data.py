"""A run's result as JSON, from which the terminal's and the page's reports are made."""

from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.kernel.phrases import counted
from meadhall.lab.report.findings import figure
from meadhall.lab.run.runner import Run

REPORT_FORMAT = 1
_MOST_LISTED = 5


def report_of(run: Run, caveat: str, timing: Mapping[str, float]) -> dict[str, Any]:
    """All that may differ between two runs from one seed stands under `timing`."""
    tally, setting = run.tally, run.study.describe()
    found = run.study.report(tally)
    crashes = [
        {"error": error, "seed": setting["seed"], "games": numbers}
        for part in filter(None, [tally, tally.fresh])
        for error, numbers in sorted(part.crashes.items())
    ]
    warnings = [*_shortfalls(run), *map(_crash_warning, crashes)]
    counts = {"games": tally.games, "crashed": tally.crashed(), "partial": not run.is_done()}
    counts["confirming_games"] = tally.confirming_games()
    words = {"findings": warnings + found["findings"], "caveat": caveat}
    rest = {"crashes": crashes, "timing": dict(timing)}
    return {"format": REPORT_FORMAT} | setting | counts | found | words | rest


def _shortfalls(run: Run) -> Iterator[str]:
    played = counted(run.tally.games, "game")
    if not run.is_done():
        when = ", before its verdicts on cards were confirmed" if run.tally.fresh else ""
        yield f"Partial: this run was stopped after {played}{when}. Add --resume to finish it."
    elif run.precision is not None:
        answers = run.study.answers(run.tally)
        if not answers or max(answer.reach() for answer in answers) > run.precision:
            yield f"A precision of {run.precision:.1%} was not reached in {played}."


def _crash_warning(crash: Mapping[str, Any]) -> str:
    games = crash["games"]
    first = ", ".join(map(str, games[:_MOST_LISTED])) + "…" * (len(games) > _MOST_LISTED)
    return (
        f"{counted(len(games), 'game')} crashed, and the figures leave them out: {first}, of seed"
        f" {crash['seed']}. {crash['error']}"
    )


def form_of(kind: str) -> str:
    return ".1f" if kind in ("mean", "length") else ".1%"


def as_text(report: Mapping[str, Any]) -> str:
    more = report.get("confirming_games")
    games = counted(report["games"], "game") + (f" and {more:,} more to confirm" if more else "")
    lines = [f"{report['game']}: {games}, seed {report['seed']}", ""]
    lines += [f"* {finding}" for finding in report["findings"]]
    for name, topic in report.get("topics", {}).items():
        if name != "lengths":
            width = max(map(len, topic["items"]))
            lines += ["", f"{topic['title']}. {topic['definition']}"]
            lines += [
                f"  {item:<{width}}  {figure(each, form_of(topic['kind']))} of {each['count']:,}"
                for item, each in topic["items"].items()
            ]
    if report.get("cards"):
        lines += ["", "Each card's figures are in --report and --json."]
    return "\n".join([*lines, "", report["caveat"]])
