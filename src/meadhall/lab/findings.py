"""A report's first lines, in plain words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from meadhall.kernel.phrases import counted, listed
from meadhall.lab.estimates import Estimate
from meadhall.lab.lineup import Lineup

_MOST_NAMED = 8


def figure(estimate: Mapping[str, Any], form: str = ".1%") -> str:
    """An estimate's JSON, as `57.0% [50.1%, 63.7%]`."""
    value, low, high = (estimate[part] for part in ("value", "low", "high"))
    return f"{value:{form}}" + ("" if low is None else f" [{low:{form}}, {high:{form}}]")


def caveat(lineup: Lineup) -> str:
    bots = listed(list(dict.fromkeys(lineup.bots)))
    is_timed = any(bot == "search" or (":" in bot and bot.endswith("s")) for bot in lineup.bots)
    timed = " A budget in seconds does not repeat from a seed: search:200 would." * is_timed
    return (
        f"These games were played by bots ({bots}), and bots are not people: they miss some plans"
        f" that a person would find, and never tire. Brackets hold 95% intervals.{timed}"
    )


def of_simulation(
    lineup: Lineup,
    estimates: Mapping[str, Mapping[str, Estimate]],
    cards: Sequence[Mapping[str, Any]],
) -> list[str]:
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
        found += [_evenness(name, rivals)] if len(rivals) > 1 else []
    found += [f"The {name} scores {figure(estimates['seats'][name].as_json())}." for name in master]
    unit = f"{lineup.observer().unit}s"
    ending, share = max(estimates["endings"].items(), key=lambda item: item[1].value)
    found.append(
        f"A game lasts {figure(estimates['length'][unit].as_json(), '.1f')} {unit}, and"
        f" {figure(estimates['draws']['drawn'].as_json())} are drawn."
        f' The commonest ending, in {share.value:.0%} of games, is "{ending}".'
    )
    return found + list(_of_cards(cards))


def _evenness(name: str, rivals: Mapping[str, Estimate]) -> str:
    ranked = sorted(rivals.items(), key=lambda item: -item[1].value)
    counts = sum(each.count for each in rivals.values())
    even = sum(each.value * each.count for each in rivals.values()) / counts
    # Of two, each says all about the other.
    tests = len(rivals) if len(rivals) > 2 else 1
    uneven = [(item, each) for item, each in ranked if each.differs_from(even, tests)]
    told = [f"{item} scores {figure(each.as_json())}" for item, each in uneven or ranked[:1]]
    if uneven:
        return f"The {name}s are not even: {listed(told)}, where {even:.1%} would be even."
    return f"No {name} is shown to be ahead: at best, {told[0]}."


def _of_cards(cards: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    strong, weak, unmeasured = (
        [card for card in cards if card["verdict"] == verdict]
        for verdict in ("strong", "weak", "unmeasured")
    )
    if strong:
        yield f"Strong, by what a draw adds to the score: {_named(strong, True)}."
    if weak:
        yield f"Weak, by what a draw takes from the score: {_named(weak[::-1], True)}."
    if len(unmeasured) < len(cards) and not (strong or weak):
        yield f"None of the {len(cards) - len(unmeasured)} cards measured stands out."
    if unmeasured:
        yield (
            f"Unmeasured, because the bots seldom played or drew them: {_named(unmeasured, False)}."
            " Such a card may be useless, or need a plan that bots do not find."
        )


def _named(cards: Sequence[Mapping[str, Any]], with_effect: bool) -> str:
    names = [
        f"{card['name']} ({card['side']})"
        + (f" {figure(card['effect'], '+.1%')}" if with_effect else "")
        for card in cards[:_MOST_NAMED]
    ]
    rest = len(cards) - len(names)
    return "; ".join(names) + (f"; and {counted(rest, 'other')}" if rest else "")
