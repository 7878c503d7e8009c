"""A deck search's findings, and its report as text and as a page."""

from collections.abc import Iterator, Mapping
from typing import Any

from meadhall.kernel.phrases import counted, listed
from meadhall.lab.report.findings import format_estimate
from meadhall.lab.run.experiment import Report

Entry = Mapping[str, Any]

_CARDS_NAMED = 5
_CARDS_PLOTTED = 10

DEFINITIONS = {
    "score": "A deck's score against the pack's own decks, on seeds that were not used to pick it.",
    "final": "Its score against the other finalists. It was chosen for this, so it is flattered.",
    "pairs": "What drawing both cards adds to the score, beyond the sum of what each adds alone."
    " The survey tests every pair, so its leaders owe something to luck. A pair is confirmed if"
    " fresh seeds show it again, even with the interval widened for the number of leaders.",
    "cards": "What drawing a copy adds to the score of a random deck, over drawing an average card"
    " of its kind of deck. A card that needs a deck built around it is worth more than this.",
}


def findings(found: Report) -> Iterator[str]:
    """Give each deck's score, the pairs that were confirmed, and the strongest cards."""
    for deck in found["decks"]:
        yield _deck_finding(deck)
    confirmed = [pair for pair in found["pairs"] if pair["confirmed"]]
    for pair in confirmed:
        yield (
            f"{_label(pair)} are worth more together: drawing both adds"
            f" {format_estimate(pair['fresh_effect'], '+.1%')} to what each adds alone, on fresh"
            " seeds."
        )
    if found["pairs"] and not confirmed:
        yield "No pair of cards is confirmed to be worth more together."
    named = [
        f"{card['name']} {format_estimate(card['effect'], '+.1%')}"
        for card in found["cards"][:_CARDS_NAMED]
        if card["effect"]["low"] > 0
    ]
    if named:
        yield f"In random decks, these add the most: {listed(named)}."


def _deck_finding(deck: Entry) -> str:
    if not deck["score"]:
        return f"{deck['name']} has not been scored."
    scores = {rival: score for rival, score in deck["against"].items() if score}
    hardest = min(scores, key=lambda rival: scores[rival]["value"])
    return (
        f"{deck['name']} scores {format_estimate(deck['score'])} against the pack's decks, on fresh"
        f" seeds. Its lowest score is {format_estimate(scores[hardest])}, against {hardest}."
    )


def _label(pair: Entry, most: int = 80) -> str:
    names = [card["name"] for card in pair["cards"]]
    return " and ".join(name if len(name) <= most else f"{name[: most - 1]}…" for name in names)


def as_text(report: Report) -> str:
    lines = [f"{report['game']}: {counted(report['games'], 'game')}, seed {report['seed']}", ""]
    lines += [f"* {finding}" for finding in report["findings"]]
    if report["decks"]:
        lines += ["", *report["decks"][0]["list"].splitlines()]
        lines += ["", "Every list is in --out, and every figure in --report and --json."]
    return "\n".join([*lines, "", report["caveat"]])


def as_html(report: Report, title: str) -> str:
    from meadhall.lab.report import plots  # matplotlib is needed only for a page.
    from meadhall.lab.report.page import render

    cards = list(enumerate(report["cards"], 1))
    ends = cards[:_CARDS_PLOTTED] + cards[_CARDS_PLOTTED:][-_CARDS_PLOTTED:]
    scores = {
        f"{deck['name']} against {rival}": score
        for deck in report["decks"]
        for rival, score in deck["against"].items()
        if score
    }
    pairs = {
        f"{place}. {_label(pair, 16)}": pair["fresh_effect"]
        for place, pair in enumerate(report["pairs"], 1)
        if pair["fresh_effect"]
    }
    effects = {f"{place}. {card['name']}": card["effect"] for place, card in ends}
    figures = {"decks": (scores, 0.5), "pairs": (pairs, 0), "cards": (effects, 0)}
    drawn = {
        name: plots.intervals(items, True, mark) for name, (items, mark) in figures.items() if items
    }
    return render("deck_search.html", report, f"{title}: a search for decks", drawn)
