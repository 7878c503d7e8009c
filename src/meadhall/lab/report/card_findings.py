"""Writes a simulation's findings on its cards."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import Any

from meadhall.kernel.phrases import counted, listed
from meadhall.lab.report.findings import MOST_NAMED, format_estimate, greatest, shortened
from meadhall.lab.run.seating import Lineup
from meadhall.lab.stats.card_effects import FEWEST_DRAWS, MARGIN, TOO_FEW_GAMES

Card = Mapping[str, Any]

_OBJECTIONS = {
    "plays": "would hold it back in {} of {} plays",
    "holds": "would play it in {} of {} turns in which it was held",
    "picks": "would choose otherwise in {} of {} picks that it asked for",
}


def card_findings(lineup: Lineup, cards: Mapping[str, Any] | None) -> Iterator[str]:
    """Give the verdicts on the cards, and what the cards do."""
    if cards is None:
        return
    yield from _verdicts(cards["items"], lineup.games_for_each())
    for name, deed in cards["deeds"].items():
        every = cards["items"] + cards["others"]
        figures = {_label(card): card["deeds"][name] for card in every if card["deeds"][name]}
        if deed["headline"] and (named := greatest(figures, deed["kind"])):
            yield deed["headline"].format(items=named)
    changing = [card for card in cards["items"] if card["changes_length"]]
    changing.sort(key=lambda card: -abs(card["length_effect"]["value"]))
    if lengths := [f"{_label(c)} {format_estimate(c['length_effect'], '+.1f')}" for c in changing]:
        unit = lineup.observer().unit
        yield f"A draw changes a game's length, in {unit}s: {shortened(lengths, MOST_NAMED // 2)}."


def opinion_findings(cards: Mapping[str, Any] | None) -> list[str]:
    """Give the stronger bot's view of each card that it was asked about."""
    if cards is None:
        return []
    return [_opinion(card, cards["stronger_bot"]) for card in cards["items"] if card["opinion"]]


def _opinion(card: Card, stronger: str) -> str:
    """Say whether a card is weak or misplayed."""
    opinion, name = card["opinion"], _label(card)
    if opinion["verdict"] == "never playable":
        return f"{name} could not be played in any of the games that were put to {stronger}."
    objections = [
        words.format(round(rate["value"] * rate["count"]), rate["count"])
        for question, words in _OBJECTIONS.items()
        if (rate := opinion[question])
    ]
    evidence = f"the stronger bot ({stronger}) {listed(objections)}"
    if opinion["misplayed"] == ["plays"]:
        return f"{name} is misplayed by being played too often, and may also be weak: {evidence}."
    if opinion["verdict"] == "misplayed":
        return f"{name} is misplayed, so its figures may be too low: {evidence}."
    if opinion["verdict"] == "unclear":
        return f"It is unclear whether {name} is misplayed: {evidence}."
    if card["verdict"] == "weak":
        return f"{name} is weak, and not misplayed: {evidence}."
    if card["verdict"] == "unmeasured":
        return f"{name} is seldom worth playing, and not overlooked: {evidence}."
    return f"{name} is not misplayed: {evidence}."


def _label(card: Card) -> str:
    return f"{card['label']} ({card['side']})"


def _verdicts(cards: Sequence[Card], games_for_each: float) -> Iterator[str]:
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
            f" {MARGIN:.0%} is neither shown nor ruled out.{_advice(cards, games_for_each)}"
        )
    if unmeasured:
        yield (
            "Unmeasured, because the bots seldom played them, or chance never dealt them:"
            f" {_named(unmeasured)}. Such a card may be useless, or need a plan that bots do not"
            " find."
        )


def _advice(cards: Sequence[Card], games_for_each: float) -> str:
    """Suggest the number of games that would narrow the median card's interval to the margin."""
    needed = [
        effect["count"] * ((effect["high"] - effect["low"]) / MARGIN) ** 2
        for card in cards
        if (effect := card["effect"]) and card["played"] and card["played"]["count"] >= FEWEST_DRAWS
    ]
    games = int(float(f"{median(needed) * games_for_each:.2g}")) if needed else 0
    if games <= max(card["drawn"]["count"] for card in cards) * games_for_each:
        return ""
    return f" About {games:,} games would settle most cards."


def _named(cards: Sequence[Card]) -> str:
    names = []
    for card in cards:
        names.append(_label(card))
        if fresh := card["fresh_effect"]:
            first = card["effect"]["value"]
            names[-1] += (
                f" {first:+.1%}, confirmed on fresh seeds at {format_estimate(fresh, '+.1%')}"
            )
    return shortened(names, MOST_NAMED)
