"""Writes a report's findings: its main results, in plain sentences."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from statistics import median
from typing import Any

from meadhall.kernel.phrases import counted, listed
from meadhall.lab.run.seating import Lineup
from meadhall.lab.stats.card_effects import FEWEST_DRAWS, MARGIN, TOO_FEW_GAMES
from meadhall.lab.stats.estimates import Estimate

_MOST_NAMED = 8


def format_estimate(estimate: Mapping[str, Any], form: str = ".1%") -> str:
    """Format an estimate's JSON as `57.0% [50.1%, 63.7%]`."""
    value, low, high = (estimate[part] for part in ("value", "low", "high"))
    return f"{value:{form}}" + ("" if low is None else f" [{low:{form}}, {high:{form}}]")


def caveat(lineup: Lineup) -> str:
    """The note on the limits of bot games that ends every report."""
    bots = listed(list(dict.fromkeys(lineup.bots)))
    is_timed = any(bot == "search" or (":" in bot and bot.endswith("s")) for bot in lineup.bots)
    timed = " A budget in seconds does not repeat from a seed: search:200 would." * is_timed
    return (
        f"These games were played by bots ({bots}), and bots are not people: they miss some plans"
        f" that a person would find, and never tire. Brackets hold 95% intervals.{timed}"
    )


def simulation_findings(
    lineup: Lineup,
    estimates: Mapping[str, Mapping[str, Estimate]],
    cards: Sequence[Mapping[str, Any]],
) -> list[str]:
    """Describe a simulation's balance, length, endings and cards."""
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
        found += [_balance_finding(name, rivals)] if len(rivals) > 1 else []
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
    return found + list(_card_findings(cards))


def _balance_finding(name: str, rivals: Mapping[str, Estimate]) -> str:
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
        return f"The {name}s are not even: {listed(scores)}, where {even:.1%} would be even."
    return f"No {name} is shown to be ahead: at best, {scores[0]}."


def _card_findings(cards: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    strong, weak, usual, unsettled, unmeasured = (
        [card for card in cards if card["verdict"] == verdict]
        for verdict in ("strong", "weak", "usual", TOO_FEW_GAMES, "unmeasured")
    )
    if strong:
        yield f"Strong, by what a draw adds to the score: {_named(strong)}."
    if weak:
        yield f"Weak, by what a draw takes from the score: {_named(weak[::-1])}."
    if (usual or unsettled) and not (strong or weak):
        yield "No card is shown to be strong or weak."
    if doubted := sum(card["fresh_effect"] is not None for card in unsettled):
        yield f"Fresh seeds did not confirm {counted(doubted, 'card')} that stood out at first."
    if usual:
        yield f"Usual, with an effect of {MARGIN:.0%} ruled out: {counted(len(usual), 'card')}."
    if unsettled:
        yield (
            f"There are too few games to judge {counted(len(unsettled), 'card')}: an effect of"
            f" {MARGIN:.0%} is neither shown nor ruled out.{_advice(cards)}"
        )
    if unmeasured:
        yield (
            "Unmeasured, because the bots seldom played them, or chance never dealt them:"
            f" {_named(unmeasured)}. Such a card may be useless, or need a plan that bots do not"
            " find."
        )


def _advice(cards: Sequence[Mapping[str, Any]]) -> str:
    """Suggest the number of games that would narrow the median card's interval to the margin."""
    needed = [
        effect["count"] * ((effect["high"] - effect["low"]) / MARGIN) ** 2
        for card in cards
        if (effect := card["effect"]) and card["played"] and card["played"]["count"] >= FEWEST_DRAWS
    ]
    games = int(float(f"{median(needed):.2g}")) if needed else 0
    if games <= max(card["drawn"]["count"] for card in cards):
        return ""
    return f" About {games:,} games would settle most cards."


def _named(cards: Sequence[Mapping[str, Any]]) -> str:
    names = []
    for card in cards[:_MOST_NAMED]:
        names.append(f"{card['name']} ({card['side']})")
        if fresh := card["fresh_effect"]:
            first = card["effect"]["value"]
            names[-1] += (
                f" {first:+.1%}, confirmed on fresh seeds at {format_estimate(fresh, '+.1%')}"
            )
    rest = len(cards) - len(names)
    return "; ".join(names) + (f"; and {counted(rest, 'other')}" if rest else "")
