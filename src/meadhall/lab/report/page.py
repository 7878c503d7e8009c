"""Formats a report as one self-contained HTML file."""

from collections.abc import Iterator, Mapping
from typing import Any

import jinja2

from meadhall.lab.report import plots
from meadhall.lab.report.findings import format_estimate
from meadhall.lab.report.text import number_format
from meadhall.lab.stats.card_effects import FEWEST_DRAWS

_CARDS_PLOTTED = 10


def as_html(report: Mapping[str, Any], title: str, unit: str) -> str:
    """Render a report. `unit` is what a game's length is counted in, such as "turns"."""
    drawn = dict(_comparison_plots(report) if "results" in report else _plots(report, unit))
    return render("page.html", report, title, drawn)


def render(template: str, report: Mapping[str, Any], title: str, drawn: Mapping[str, str]) -> str:
    """Fill a template that extends `layout.html`. `drawn` has its plots, by name."""
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("meadhall.lab.report", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.globals |= {"format_estimate": format_estimate, "number_format": number_format}
    return pages.get_template(template).render(report=report, title=title, plots=drawn)


def _plots(report: Mapping[str, Any], unit: str) -> Iterator[tuple[str, str]]:
    for name, topic in report["topics"].items():
        if name == "lengths":
            yield name, plots.histogram(topic["items"], unit)
        elif len(topic["items"]) > 1 and name != "length":
            yield name, plots.intervals(topic["items"], topic["kind"] != "mean")
    judged = report["cards"]["items"] if report["cards"] else []
    if cards := [card for card in judged if _has_interval(card)]:
        ends = cards[:_CARDS_PLOTTED] + cards[_CARDS_PLOTTED:][-_CARDS_PLOTTED:]
        effects = {f"{card['name']:.28} ({card['side']})": card["effect"] for card in ends}
        yield "cards", plots.intervals(effects, True, mark=0)


def _has_interval(card: Mapping[str, Any]) -> bool:
    drawn = card["played"]["count"] if card["played"] else 0
    return drawn >= FEWEST_DRAWS and card["verdict"] != "unmeasured"


def _comparison_plots(report: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    results = report["results"]
    if not all(result["score"] for result in results):
        return
    if sweep := report["sweep"]:
        values, scores = zip(
            *sorted(zip(sweep["values"], (each["score"] for each in results), strict=True)),
            strict=True,
        )
        yield "results", plots.curve(sweep["number"], values, scores)
    else:
        changes = {each["name"]: each["score"]["difference"] for each in results[1:]}
        yield "results", plots.intervals(changes, True, mark=0)
