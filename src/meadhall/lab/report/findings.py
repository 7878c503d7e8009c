"""Writes a report's findings: its main results, in plain sentences."""

import re
from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from typing import Any

from meadhall.kernel.observer import Topic
from meadhall.kernel.phrases import counted, listed
from meadhall.lab.run.seating import Lineup
from meadhall.lab.stats.estimates import Estimate
from meadhall.packs.ablation import Ablation

MOST_NAMED = 8
_MOST_IN_HEADLINE = 3
_FEWEST_IN_HEADLINE = 10
ABLATION_ADVICE = " `meadhall ablate` looks for the cause."


def number_format(kind: str) -> str:
    """The format specification for a topic of this kind: a plain number or a percentage."""
    return ".1f" if kind in ("mean", "length") else ".1%"


def format_estimate(estimate: Mapping[str, Any], form: str = ".1%") -> str:
    """Format an estimate's JSON as `57.0% [50.1%, 63.7%]`."""
    value, low, high = (estimate[part] for part in ("value", "low", "high"))
    return f"{value:{form}}" + ("" if low is None else f" [{low:{form}}, {high:{form}}]")


def caveat(lineup: Lineup) -> str:
    """The note on the limits of bot games that ends every report."""
    bots = listed(list(dict.fromkeys(lineup.bots)))
    is_timed = any(re.fullmatch(r"(search|expert)(:[0-9.]+s)?(@.*)?", bot) for bot in lineup.bots)
    timed = " A budget in seconds does not repeat from a seed: search:200 would." * is_timed
    return (
        f"These games were played by bots ({bots}), and bots are not people: they miss some plans"
        f" that a person would find, and never tire. Brackets hold 95% intervals.{timed}"
    )


def simulation_findings(
    lineup: Lineup,
    estimates: Mapping[str, Mapping[str, Estimate]],
    grid: Mapping[str, Mapping[str, Estimate]],
) -> list[str]:
    """Describe a simulation's balance, length and endings, and its topics' greatest items."""
    if not estimates["sides"]:
        return []
    names = {"sides": "side", "seats": "seat", "bots": "bot"}
    names |= {topic: topic.removesuffix("s") for topic in lineup.observer().roles()}
    if estimates["sides"].keys() == estimates["seats"].keys():
        del names["seats"]
    master = lineup.game.seat_names[lineup.game.players :]
    found = []
    for topic, name in names.items():
        rivals = {item: each for item, each in estimates[topic].items() if item not in master}
        advice = ABLATION_ADVICE if topic == "sides" and lineup.game.has(Ablation) else ""
        found += [_balance_finding(name, rivals, advice)] if len(rivals) > 1 else []
    found += _grid_findings(grid)
    found += [
        f"The {name} scores {format_estimate(estimates['seats'][name].as_json())}."
        for name in master
    ]
    unit = f"{lineup.observer().unit}s"
    ending, share = max(estimates["endings"].items(), key=lambda item: item[1].value)
    found.append(
        f"A game lasts {format_estimate(estimates['length'][unit].as_json(), '.1f')} {unit}, and"
        f" {format_estimate(estimates['draws']['drawn'].as_json())} are drawn."
        f' The commonest ending, in {share.value:.0%} of games, is "{ending}".'
    )
    for name, described in lineup.topics().items():
        found += _headline(described, estimates[name]) if described.headline else []
    return found


def _balance_finding(name: str, rivals: Mapping[str, Estimate], advice: str) -> str:
    ranked = sorted(rivals.items(), key=lambda item: -item[1].value)
    counts = sum(each.count for each in rivals.values())
    even = fsum(each.value * each.count for each in rivals.values()) / counts
    # With two rivals, one's score determines the other's, so there is only one test.
    tests = len(rivals) if len(rivals) > 2 else 1
    uneven = [(item, each) for item, each in ranked if each.differs_from(even, tests)]
    scores = [
        f"{item} scores {format_estimate(each.as_json())}" for item, each in uneven or ranked[:1]
    ]
    if uneven:
        return (
            f"The {name}s are not even: {listed(scores)}, where {even:.1%} would be even.{advice}"
        )
    return f"No {name} is shown to be ahead: at best, {scores[0]}."


def _grid_findings(grid: Mapping[str, Mapping[str, Estimate]]) -> Iterator[str]:
    cells = [(each, deck, rival) for deck, row in grid.items() for rival, each in row.items()]
    uneven = [
        f"{deck} scores {format_estimate(each.as_json())} against {rival}"
        for each, deck, rival in sorted(cells, key=lambda cell: -cell[0].value)
        if each.value > 0.5 and each.differs_from(0.5, len(cells) // 2)
    ]
    if uneven:
        yield f"Uneven pairings: {shortened(uneven, MOST_NAMED)}."
    elif cells:
        yield "No pairing of decks is shown to be uneven."


def _headline(topic: Topic, items: Mapping[str, Estimate]) -> Iterator[str]:
    figures = {item: each.as_json() for item, each in items.items()}
    if named := greatest(figures, topic.kind):
        yield topic.headline.format(items=named)


def greatest(figures: Mapping[str, Mapping[str, Any]], kind: str) -> str:
    """Name the items whose figures are surely greatest, or return "" if none is above zero."""
    common = {item: each for item, each in figures.items() if each["count"] >= _FEWEST_IN_HEADLINE}
    sure = {item: each for item, each in common.items() if (each["low"] or 0) > 0}
    ranked = sorted(sure, key=lambda item: -sure[item]["low"])[:_MOST_IN_HEADLINE]
    ranked.sort(key=lambda item: -sure[item]["value"])
    form = number_format(kind)
    return "; ".join(f"{item}, with {format_estimate(sure[item], form)}" for item in ranked)


def shortened(parts: Sequence[str], most: int) -> str:
    """Join the first parts with semicolons, and count the rest."""
    rest = len(parts) - most
    return "; ".join(parts[:most]) + (f"; and {counted(rest, 'other')}" if rest > 0 else "")
