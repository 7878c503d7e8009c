"""Formats a report as text for the terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.kernel.phrases import counted
from meadhall.lab.report.data import other_findings, rows_of, tables_of
from meadhall.lab.report.findings import format_estimate
from meadhall.lab.report.findings import number_format as number_format

Json = Mapping[str, Any]

_MOST_CHANGES = 12
_MOST_ROWS = 40


def as_text(report: Json) -> str:
    more = report.get("confirming_games")
    games = counted(report["games"], "game") + (f" and {more:,} more to confirm" if more else "")
    lines = [f"{report['game']}: {games}, seed {report['seed']}", "", *_changes(report)]
    lines += [f"* {finding}" for finding in other_findings(report)]
    lines += _grid(report.get("grid"))
    for title, topics in tables_of(report).items():
        if len(topics) > 1:
            lines += ["", *_table(title, topics, report["subjects"])]
        elif "lengths" not in topics:
            lines += ["", *_topic(*topics.values())]
    if report.get("cards"):
        lines += [*_notable_cards(report["cards"]["items"]), ""]
        lines.append("Each card's text, figures and games are in --report and --json.")
    return "\n".join([*lines, "", report["caveat"]])


def _changes(report: Json) -> Iterator[str]:
    if not (changes := report.get("changes")):
        return
    yield "Your changes"
    for change in changes[:_MOST_CHANGES]:
        yield f"  {change['subject']}: {change['detail']}."
        yield from (f"    {line}" for line in [change["text"], *change["results"]] if line)
    if len(changes) > _MOST_CHANGES:
        yield f"  And {counted(len(changes) - _MOST_CHANGES, 'more change')}: see --report."
    yield ""


def _grid(grid: Json | None) -> list[str]:
    if not grid:
        return []
    rows = [
        [deck, *(format_estimate(row[rival]) if rival in row else "-" for rival in grid)]
        for deck, row in grid.items()
    ]
    return ["", "Each row's score against each column.", *_aligned([["", *grid], *rows])]


def _topic(topic: Json) -> Iterator[str]:
    width, form = max(map(len, topic["items"])), number_format(topic["kind"])
    yield f"{topic['title']}. {topic['definition']}"
    for item, each in topic["items"].items():
        yield f"  {item:<{width}}  {format_estimate(each, form)} of {each['count']:,}"


def _table(title: str, topics: Json, subjects: Json) -> list[str]:
    """Several topics side by side. There is no room for their intervals."""
    items = rows_of(topics)
    if len(items) > _MOST_ROWS:
        return [f"{title}: see --report."]
    rows = [[item, *(_value(topic, item) for topic in topics.values())] for item in items]
    heading, *lines = _aligned([["", *(topic["title"] for topic in topics.values())], *rows])
    shown = [f"{title}. Their definitions and intervals are in --report.", heading]
    for item, line in zip(items, lines, strict=True):
        shown += [line, f"      {subjects[item]['text']}"] if item in subjects else [line]
    return shown


def _value(topic: Json, item: str) -> str:
    each = topic["items"].get(item)
    return f"{each['value']:{number_format(topic['kind'])}}" if each else "-"


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]


def _notable_cards(cards: list[Json]) -> list[str]:
    """The text of each card that has a verdict, or that the stronger bot was asked about."""
    lines = []
    for card in cards:
        if card.get("text") and (card["verdict"] in ("strong", "weak") or card["opinion"]):
            games = ", ".join(str(game["number"]) for game in card["games"])
            lines.append(f"  {card['label']} ({card['side']}). {card['text']}")
            lines += [f"      Played in these games, for --rerun: {games}."] if games else []
    return ["", "The cards of the findings", *lines] if lines else []
