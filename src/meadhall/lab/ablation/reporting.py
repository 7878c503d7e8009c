"""An ablation's findings, and its report as text and as a page."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import Any

from meadhall.kernel.phrases import capital, counted, listed
from meadhall.lab.ablation.effects import HARMFUL, MINOR, STRONG, UNSEEN, UNSETTLED
from meadhall.lab.report.findings import format_estimate
from meadhall.lab.run.experiment import Report
from meadhall.lab.stats.card_effects import MARGIN

Entry = Mapping[str, Any]

# How many parts are shown from the top of the ranking, and from its bottom.
_TOP, _BOTTOM = 12, 4

DEFINITIONS = {
    "verdict": "Strong or harmful: it led the race, and fresh seeds show the same, even with the"
    f" interval widened for the number of leaders. Minor: the whole interval lies within"
    f" {MARGIN:.0%} of zero. Too few games: none of these is shown.",
    "effect": "Its holder's score with it, less that score with the blank, over the same games. The"
    " effects of parts that need each other overlap, so they do not add up.",
    "fresh_effect": "For a leader of the race, its effect in further games on fresh seeds. A part"
    " leads partly by luck, so trust this figure.",
    "came_up": "The games in which it was drawn or taken, or counted from the start. Only those"
    " were played again. The others are the same game with it and without.",
    "effect_when_up": "Its effect in those games alone. For a leader, on the fresh seeds.",
}


def findings(found: Report) -> Iterator[str]:
    """Name the parts that were confirmed, and say what is known of the rest."""
    if not (parts := found["parts"]):
        return
    strong, harmful, minor, unseen, unsettled = (
        [part for part in parts if part["verdict"] == verdict]
        for verdict in (STRONG, HARMFUL, MINOR, UNSEEN, UNSETTLED)
    )
    for part in strong:
        if part["id"] == found["cause"]:
            yield _cause(part, found["sides"][part["side"]]["value"])
    yield from map(_confirmed, [*strong, *harmful[::-1]])
    if not (strong or harmful):
        first = parts[0]
        yield (
            f"No part is confirmed to change its holder's score. The first is {_label(first)}, at"
            f" {format_estimate(_best_effect(first), '+.1%')}."
        )
    scores = [f"{side} scores {format_estimate(each)}" for side, each in found["sides"].items()]
    yield f"With nothing switched off, {listed(scores)}."
    if doubted := [_label(part) for part in minor + unsettled if part["fresh_effect"]]:
        yield f"Fresh seeds did not confirm {listed(doubted)}."
    if minor:
        yield f"Minor, with an effect of {MARGIN:.0%} ruled out: {counted(len(minor), 'part')}."
    if unsettled:
        count = counted(len(unsettled), "part")
        yield f"There are too few games to judge {count}.{_doubt(unsettled)}"
    if unseen:
        yield f"Unmeasured, because they never came up: {counted(len(unseen), 'part')}."


def _cause(part: Entry, score: float) -> str:
    without = max(0, score - part["fresh_effect"]["value"])
    return (
        f"The side that is ahead, {part['side']}, owes the most to {part['name']}. With a blank in"
        f" its place, that side would score about {without:.0%}, and not {score:.0%}."
    )


def _confirmed(part: Entry) -> str:
    if part["side"]:
        worth = f"{format_estimate(part['fresh_effect'], '+.1%')} to the score of {part['side']}"
    else:
        worth = f"{format_estimate(part['effect_when_up'], '+.1%')} to the side that comes by it"
    return f"{capital(part['verdict'])}: {part['name']} is worth {worth}, on fresh seeds."


def _doubt(parts: Sequence[Entry]) -> str:
    effects = [each for each in map(_best_effect, parts) if each["low"] is not None]
    if not effects:
        return ""
    width = median((each["high"] - each["low"]) / 2 for each in effects)
    return f" Half are known to within {width:.0%}. Four times the games would halve that."


def _best_effect(part: Entry) -> Entry:
    effect: Entry = part["fresh_effect"] or part["effect"]
    return effect


def _label(part: Entry, most: int = 80) -> str:
    name = f"{part['name']:.{most}}"
    return f"{name} ({part['side']})" if part["side"] else name


def _ends(parts: Sequence[Entry]) -> list[tuple[int, Entry]]:
    """The top and the bottom of the ranking, each part with its place."""
    placed = list(enumerate(parts, 1))
    return placed[:_TOP] + placed[_TOP:][-_BOTTOM:]


def as_text(report: Report) -> str:
    games = f"{counted(len(report['parts']), 'part')} in {report['games_played']:,} games"
    lines = [f"{report['game']}: {games}, seed {report['seed']}", ""]
    lines += [f"* {finding}" for finding in report["findings"]]
    if shown := _ends(report["parts"]):
        lines += ["", "What each part adds to its holder's score. All are in --report and --json."]
        width = max(len(_label(part)) for _, part in shown)
        for place, part in shown:
            effect = _best_effect(part)
            games = f"{effect['count']:,}{' fresh' if part['fresh_effect'] else ''}"
            figure = f"{format_estimate(effect, '+.1%')} of {games}"
            lines.append(f"  {place:>3}  {_label(part):<{width}}  {figure}: {part['verdict']}")
    return "\n".join([*lines, "", report["caveat"]])


def as_html(report: Report, title: str) -> str:
    from meadhall.lab.report import plots  # matplotlib is needed only for a page.
    from meadhall.lab.report.page import render

    drawn = {}
    if shown := _ends(report["parts"]):
        effects = {f"{place}. {_label(part, 26)}": _best_effect(part) for place, part in shown}
        drawn["ranking"] = plots.intervals(effects, True, mark=0)
    return render("ablation.html", report, f"{title}: ablation", drawn)
