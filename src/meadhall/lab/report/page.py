"""Formats a report as one self-contained HTML file."""

import base64
import gzip
from collections.abc import Iterator, Mapping
from typing import Any

import jinja2

from meadhall.lab.report import plots
from meadhall.lab.report.data import other_findings, rows_of, tables_of
from meadhall.lab.report.findings import format_estimate, number_format
from meadhall.lab.stats.card_effects import FEWEST_DRAWS
from meadhall.match.record import Record

# Where `meadhall serve` listens, unless it is told otherwise.
USUAL_SERVER = "http://127.0.0.1:8040"
_CARDS_PLOTTED = 10
_MOST_PLOTTED = 20


def as_html(
    report: Mapping[str, Any],
    title: str,
    unit: str,
    records: Mapping[int, Record] | None = None,
    server: str = USUAL_SERVER,
) -> str:
    """Render a report. `unit` is what a game's length is counted in, such as "turns".

    The page holds the `records` of the games that it links to, and can hand one to `server`.
    """
    drawn = dict(_comparison_plots(report) if "results" in report else _plots(report, unit))
    return render(
        "page.html",
        report,
        title,
        drawn,
        tables=tables_of(report),
        changed={change["id"] for change in report.get("changes", ())},
        by_deeds=_by_deeds(report),
        records={number: _packed(record) for number, record in (records or {}).items()},
        server=server,
    )


def render(
    template: str, report: Mapping[str, Any], title: str, drawn: Mapping[str, str], **more: object
) -> str:
    """Fill a template that extends `layout.html`. `drawn` has its plots, by name."""
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("meadhall.lab.report", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.globals |= {"format_estimate": format_estimate, "number_format": number_format}
    pages.globals |= {"other_findings": other_findings, "rows_of": rows_of}
    return pages.get_template(template).render(more, report=report, title=title, plots=drawn)


def _packed(record: Record) -> str:
    return base64.b64encode(gzip.compress(record.dumps().encode(), 6, mtime=0)).decode()


def _by_deeds(report: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The cards and tokens, by their first deed, from the greatest down."""
    cards = report.get("cards") or {}
    every = cards["items"] + cards["others"] if "deeds" in cards else []
    return sorted(every, key=lambda card: -(_first_deed(card) or {"value": -1})["value"])


def _first_deed(card: Mapping[str, Any]) -> Mapping[str, Any] | None:
    return next(iter(card["deeds"].values()), None)


def _plots(report: Mapping[str, Any], unit: str) -> Iterator[tuple[str, str]]:
    for name, topic in report["topics"].items():
        if name == "lengths":
            yield name, plots.histogram(topic["items"], unit)
        elif topic.get("table"):
            if topic["headline"]:
                ranked = sorted(topic["items"].items(), key=lambda item: -item[1]["value"])
                yield name, plots.intervals(dict(ranked[:_MOST_PLOTTED]), topic["kind"] != "mean")
        elif len(topic["items"]) > 1 and name != "length":
            yield name, plots.intervals(topic["items"], topic["kind"] != "mean")
    if report.get("grid"):
        yield "grid", plots.grid(report["grid"])
    doers = [(_label(card), _first_deed(card)) for card in _by_deeds(report)[:_CARDS_PLOTTED]]
    if deeds := {label: deed for label, deed in doers if deed}:
        first = next(iter(report["cards"]["deeds"].values()))
        yield "deeds", plots.intervals(deeds, first["kind"] != "mean")
    judged = report["cards"]["items"] if report["cards"] else []
    if cards := [card for card in judged if _has_interval(card)]:
        ends = cards[:_CARDS_PLOTTED] + cards[_CARDS_PLOTTED:][-_CARDS_PLOTTED:]
        effects = {_label(card): card["effect"] for card in ends}
        yield "cards", plots.intervals(effects, True, mark=0)


def _label(card: Mapping[str, Any]) -> str:
    return f"{card.get('label', card['name']):.28} ({card['side']})"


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
