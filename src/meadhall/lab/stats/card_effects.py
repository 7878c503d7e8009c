"""Estimates what drawing each card adds to its side's score, and gives each card a verdict."""

import math
from collections.abc import Mapping
from typing import Any

from meadhall.kernel.observer import CardUse
from meadhall.lab.stats.estimates import Estimate, share, standard_error
from meadhall.lab.stats.moments import SCALE, Moments, Sample

# The smallest effect that matters. Enough games would make any effect significant.
MARGIN = 0.05
SELDOM = 0.1
# Under this many draws, the normal approximation cannot be trusted.
FEWEST_DRAWS = 30
TOO_FEW_GAMES = "too few games"
# Confirming games are planned to show a true effect at this many standard errors and draws.
_ERRORS_TO_CONFIRM = 5
_DRAWS_TO_CONFIRM = 100

# Each card's sums, by side and card.
Cards = Mapping[tuple[str, str], Moments]

DEFINITIONS = {
    "drawn": "The games in which at least one copy left its deck for this side.",
    "played": "Of the games in which it was drawn, those in which it was played.",
    "left": "Of the games in which it was drawn, those that ended with it in hand.",
    "score_drawn": "The side's score in the games in which it was drawn. Long games draw more"
    " cards, so this flatters every card of a side that wins late.",
    "score_not_drawn": "The side's score in the other games.",
    "effect": "What drawing a copy adds to the score, over drawing another card from the same deck."
    " Each draw is set against the chance of it, so a game's length plays no part.",
    "fresh_effect": "For a card that stood out, its effect in further games on fresh seeds. The"
    " first figure of such a card tends to overstate it, and this one does not.",
    "verdict": f"Strong or weak: the effect is at least {MARGIN:.0%}, its interval leaves out zero"
    " even when widened for the number of cards, and games on fresh seeds show it again. Usual: the"
    f" whole interval lies within {MARGIN:.0%} of zero. Unmeasured: the bots played it in under"
    f" {SELDOM:.0%} of the games that drew it, or it never came by chance. Too few games: none of"
    " these is shown.",
}

_LUCK_SCALE = 10_000
_LUCK, _LUCKY_SCORE, _SCORE, _DRAWN, _PLAYED, _LEFT = range(6)


def card_sample(use: CardUse, score: float) -> Sample:
    """One game's sample for a card. Its luck is the copies drawn, less the number expected."""
    luck, halves = round(use.luck * _LUCK_SCALE), round(score * SCALE)
    return luck, luck * halves, halves, use.drawn, use.played, use.left


def games_to_confirm(cards: Cards) -> int:
    """How many more games would test the cards that stand out. At most, as many again."""
    wanted = 0
    for key, effect in _outliers(cards).items():
        by_size = (_ERRORS_TO_CONFIRM * effect.error / effect.value) ** 2
        by_draws = _DRAWS_TO_CONFIRM / cards[key].sums[_DRAWN]
        wanted = max(wanted, math.ceil(effect.games * min(1.0, max(by_size, by_draws))))
    return wanted


def card_reports(cards: Cards, fresh: Cards, faces: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Report on each card, strongest first. `fresh` is empty until all its games are played."""
    outliers, reports = _outliers(cards), []
    for key, moments in sorted(cards.items()):
        side, card = key
        again = _effect(fresh[key]) if key in outliers and key in fresh else None
        if again and again.value * outliers[key].value > 0 and again.differs_from(0, len(outliers)):
            verdict = "strong" if again.value > 0 else "weak"
        else:
            verdict = _default_verdict(moments)
        figures = _estimates(moments) | {"fresh_effect": again}
        reports.append(
            {"side": side, "id": card, "name": faces[card]["name"]}
            | {"stand_in": faces[card].get("stand_in", False)}
            | {name: each and each.as_json() for name, each in figures.items()}
            | {"verdict": verdict}
        )
    return sorted(reports, key=lambda card: -card["effect"]["value"] if card["effect"] else 1)


def _outliers(cards: Cards) -> dict[tuple[str, str], Estimate]:
    """The effects that would be called strong or weak, if fresh seeds showed them again."""
    return {
        key: effect
        for key, moments in cards.items()
        if _default_verdict(moments) == TOO_FEW_GAMES and moments.sums[_DRAWN] >= FEWEST_DRAWS
        if (effect := _effect(moments))
        if abs(effect.value) >= MARGIN and effect.differs_from(0, len(cards))
    }


def _default_verdict(moments: Moments) -> str:
    """The verdict on a card that is not shown to be strong or weak."""
    effect, drawn = _effect(moments), moments.sums[_DRAWN]
    if effect is None:
        return "unmeasured"
    if drawn < FEWEST_DRAWS:
        return TOO_FEW_GAMES
    if moments.sums[_PLAYED] < SELDOM * drawn:
        return "unmeasured"
    return "usual" if max(map(abs, effect.interval())) < MARGIN else TOO_FEW_GAMES


def _estimates(moments: Moments) -> dict[str, Estimate | None]:
    sums = moments.sums
    drawn, scored = sums[_DRAWN], moments.product(_SCORE, _DRAWN) / SCALE
    return {
        "drawn": share(drawn, moments.rows),
        "played": share(sums[_PLAYED], drawn),
        "left": share(sums[_LEFT], drawn),
        "score_drawn": share(scored, drawn),
        "score_not_drawn": share(sums[_SCORE] / SCALE - scored, moments.rows - drawn),
        "effect": _effect(moments),
    }


def _effect(moments: Moments) -> Estimate | None:
    """The regression slope of the score on the luck, whose true mean is known to be zero."""
    variation = moments.product(_LUCK, _LUCK)
    if not variation:
        return None
    mean, unit = moments.sums[_SCORE] / moments.rows, _LUCK_SCALE / SCALE / variation
    slope = (moments.sums[_LUCKY_SCORE] - mean * moments.sums[_LUCK]) * unit
    # A pseudo-count of one contrary game keeps a side that always wins from seeming certain.
    squares = moments.square([-mean * unit, unit]) + (SCALE * unit) ** 2 * variation / moments.rows
    error = standard_error(squares, moments.rows)
    return Estimate(slope, error, moments.rows, moments.rows)
