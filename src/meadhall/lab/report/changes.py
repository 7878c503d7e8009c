"""The part with which a report opens: the designer's own changes, and how each has fared."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from meadhall.lab.edits import Edit
from meadhall.lab.report.findings import format_estimate, number_format

Json = Mapping[str, Any]


def change_reports(edits: Sequence[Edit], texts: Json, found: Json) -> list[dict[str, Any]]:
    """Describe each change. `found` is the rest of a simulation's report, or empty.

    Those that the games say something about come first.
    """
    reports = [
        {"subject": edit.subject, "detail": edit.detail, "id": edit.key}
        | {"text": texts[edit.key]["text"] if edit.key in texts else ""}
        | {"results": list(_results(edit.key, found)) if found and edit.key else []}
        for edit in edits
    ]
    return sorted(reports, key=lambda report: not report["results"])


def _results(key: str, found: Json) -> Iterator[str]:
    cards = found["cards"] or {"items": [], "others": []}
    for card in cards["items"] + cards["others"]:
        if card["id"] == key:
            yield f"In {card['side']}: {'; '.join(_card_figures(card, cards['deeds']))}."
    for item, subject in found["subjects"].items():
        figures = [
            _figure(topic, topic["items"][item])
            for topic in found["topics"].values()
            if item in topic["items"]
        ]
        if subject["card"] == key and figures:
            yield f"{item}: {', '.join(figures)}."
    for topic in found["topics"].values():
        if topic["kind"] == "score" and key in topic["items"]:
            yield f"It scores {format_estimate(topic['items'][key])}."


def _figure(topic: Json, estimate: Json) -> str:
    return f"{topic['title'].lower()} {estimate['value']:{number_format(topic['kind'])}}"


def _card_figures(card: Json, deeds: Json) -> Iterator[str]:
    if card.get("effect"):
        yield f"effect {format_estimate(card['fresh_effect'] or card['effect'], '+.1%')}"
        yield f"verdict: {card['verdict']}"
    if card.get("played"):
        yield f"played in {card['played']['value']:.0%} of the games that drew it"
    for name, figure in card["deeds"].items():
        if figure and figure["value"]:
            yield _figure(deeds[name], figure)
    if card.get("opinion"):
        yield f"the stronger bot's view: {card['opinion']['verdict']}"
    if not card.get("effect") and not any(f and f["value"] for f in card["deeds"].values()):
        yield "nothing was measured"
