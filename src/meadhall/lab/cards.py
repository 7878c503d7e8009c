"""What each card does for the side that draws it."""

from collections.abc import Mapping
from typing import Any

from meadhall.kernel.observer import CardUse
from meadhall.lab.estimates import Estimate, error_of, share
from meadhall.lab.study import SCALE
from meadhall.lab.tally import Moments, Row

# A card is flagged only if it moves the score by this much, since enough games show any difference.
MARGIN = 0.05
SELDOM = 0.1
# Under this many draws, an interval from the normal law cannot be trusted.
FEWEST_DRAWS = 30

DEFINITIONS = {
    "drawn": "The games in which at least one copy left its deck for this side.",
    "played": "Of the games in which it was drawn, those in which it was played.",
    "left": "Of the games in which it was drawn, those that ended with it in hand.",
    "score_drawn": "The side's score in the games in which it was drawn. Long games draw more"
    " cards, so this flatters every card of a side that wins late.",
    "score_not_drawn": "The side's score in the other games.",
    "effect": "What drawing a copy adds to the score, over drawing another card from the same deck."
    " Each draw is set against the chance of it, so a game's length plays no part.",
    "verdict": f"Strong or weak: the effect is at least {MARGIN:.0%}, and its interval leaves out"
    " zero even when widened for the number of cards tested. Unmeasured: the bots played it in"
    f" under {SELDOM:.0%} of the games that drew it, or it was drawn under {FEWEST_DRAWS} times.",
}

_LUCK_SCALE = 10_000
_LUCK, _LUCKY_SCORE, _SCORE, _DRAWN, _PLAYED, _LEFT = range(6)


def card_row(use: CardUse, score: float) -> Row:
    luck, halves = round(use.luck * _LUCK_SCALE), round(score * SCALE)
    return luck, luck * halves, halves, use.drawn, use.played, use.left


def card_reports(
    sides: Mapping[str, Mapping[str, Moments]], faces: Mapping[str, Any]
) -> list[dict[str, Any]]:
    """From the strongest down."""
    tests = sum(map(len, sides.values()))
    reports = [
        {"side": side, "id": card, "name": faces[card]["name"]}
        | {"stand_in": faces[card].get("stand_in", False)}
        | _figures(moments, tests)
        for side in sorted(sides)
        for card, moments in sorted(sides[side].items())
    ]
    return sorted(reports, key=lambda card: -card["effect"]["value"] if card["effect"] else 1)


def _figures(moments: Moments, tests: int) -> dict[str, Any]:
    sums, effect = moments.sums, _effect(moments)
    drawn, scored = sums[_DRAWN], moments.product(_SCORE, _DRAWN) / SCALE
    estimates = {
        "drawn": share(drawn, moments.rows),
        "played": share(sums[_PLAYED], drawn),
        "left": share(sums[_LEFT], drawn),
        "score_drawn": share(scored, drawn),
        "score_not_drawn": share(sums[_SCORE] / SCALE - scored, moments.rows - drawn),
        "effect": effect,
    }
    verdict = "usual"
    if effect is None or drawn < FEWEST_DRAWS or sums[_PLAYED] < SELDOM * drawn:
        verdict = "unmeasured"
    elif abs(effect.value) >= MARGIN and effect.differs_from(0, tests):
        verdict = "strong" if effect.value > 0 else "weak"
    return {name: each and each.as_json() for name, each in estimates.items()} | {
        "verdict": verdict
    }


def _effect(moments: Moments) -> Estimate | None:
    """The slope of the score on the luck. Luck's true mean is zero, so nothing is taken from it."""
    variation = moments.product(_LUCK, _LUCK)
    if not variation:
        return None
    mean, unit = moments.sums[_SCORE] / moments.rows, _LUCK_SCALE / SCALE / variation
    slope = (moments.sums[_LUCKY_SCORE] - mean * moments.sums[_LUCK]) * unit
    error = error_of(moments.square([-mean * unit, unit]), moments.rows)
    return Estimate(slope, error, moments.rows, moments.rows)
