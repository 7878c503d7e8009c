"""Formats a tuning report for the terminal, and as a page with pictures."""

from collections.abc import Iterator

from meadhall.lab.report.findings import format_estimate
from meadhall.lab.report.text import number_format
from meadhall.lab.run.experiment import Report
from meadhall.lab.tuning.findings import wanted


def as_text(report: Report) -> str:
    lines = [f"{report['game']}: {report['games']:,} games, seed {report['seed']}", ""]
    lines += [f"* {finding}" for finding in report["findings"]]
    after = "in_search" if report["partial"] else "on_fresh_seeds"
    for goal in report["goals"]:
        width, form = max(map(len, goal["items"])), number_format(goal["kind"])
        when = "with the best change so far" if report["partial"] else "on fresh seeds"
        lines += ["", f"{goal['goal']}, which is {wanted(goal)}. Before, and {when}:"]
        for item, stages in goal["items"].items():
            figures = [stages["before"], stages[after]]
            shown = [format_estimate(each, form) if each else "none" for each in figures]
            lines.append(f"  {item:<{width}}  {shown[0]:<22}  {shown[1]}")
    if report["settings"]:
        lines += ["", f"The change, as `meadhall compare` takes it: {report['settings']}"]
    return "\n".join([*lines, "", report["caveat"]])


def as_html(report: Report, title: str) -> str:
    from meadhall.lab.report.page import render  # Only a page needs Matplotlib.

    goals = [goal | {"wanted": wanted(goal)} for goal in report["goals"]]
    return render("tuning.html", {**report, "goals": goals}, title, dict(_plots(report)))


def _plots(report: Report) -> Iterator[tuple[str, str]]:
    from meadhall.lab.report import plots

    stages = {"before": "Before", "on_fresh_seeds": "Proposed, on fresh seeds"}
    if report["partial"]:
        stages = {"before": "Before", "in_search": "Best so far"}
    for index, goal in enumerate(report["goals"]):
        series = {
            label: {item: each[stage] for item, each in goal["items"].items() if each[stage]}
            for stage, label in stages.items()
        }
        band = goal["target"] - goal["tolerance"], goal["target"] + goal["tolerance"]
        yield f"goal {index}", plots.against_band(series, band, goal["kind"] != "mean")
    trials = [trial for trial in report["trials"] if trial["distance"] is not None]
    if len(trials) < 2:
        return
    distances = [trial["distance"] for trial in trials]
    chosen = [trial["is_proposed"] for trial in trials].index(True)
    sizes = [trial["size"] for trial in trials]
    yield "sizes", plots.trials("size of the change", sizes, distances, chosen)
    for index, number in enumerate(report["numbers"]):
        values = [trial["values"][index] for trial in trials]
        yield f"number {index}", plots.trials(number["name"], values, distances, chosen)
