"""Formats a report as text for the terminal."""

from collections.abc import Mapping
from typing import Any

from meadhall.kernel.phrases import counted
from meadhall.lab.report.findings import format_estimate


def number_format(kind: str) -> str:
    """The format specification for a topic of this kind: a plain number or a percentage."""
    return ".1f" if kind in ("mean", "length") else ".1%"


def as_text(report: Mapping[str, Any]) -> str:
    more = report.get("confirming_games")
    games = counted(report["games"], "game") + (f" and {more:,} more to confirm" if more else "")
    lines = [f"{report['game']}: {games}, seed {report['seed']}", ""]
    lines += [f"* {finding}" for finding in report["findings"]]
    for name, topic in report.get("topics", {}).items():
        if name != "lengths":
            width, form = max(map(len, topic["items"])), number_format(topic["kind"])
            lines += ["", f"{topic['title']}. {topic['definition']}"]
            lines += [
                f"  {item:<{width}}  {format_estimate(each, form)} of {each['count']:,}"
                for item, each in topic["items"].items()
            ]
    if report.get("cards"):
        lines += ["", "Each card's figures are in --report and --json."]
    return "\n".join([*lines, "", report["caveat"]])
