"""Estimates what drawing each card adds to its side's score, and gives each card a verdict."""

import math
from collections.abc import Collection, Mapping
from typing import Any

from meadhall.lab.stats.estimates import Estimate, share, standard_error
from meadhall.lab.stats.moments import Moments
from meadhall.lab.stats.samples import (
    DRAWN,
    LEFT,
    LENGTH,
    LUCK,
    LUCK_SCALE,
    LUCKY_LENGTH,
    LUCKY_SCORE,
    PLAYED,
    SCALE,
    SCORE,
)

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
    "length_effect": "What drawing a copy adds to a game's length, found as its effect is.",
    "fresh_effect": "For a card that stood out, its effect in further games on fresh seeds. The"
    " first figure of such a card tends to overstate it, and this one does not.",
    "verdict": f"Strong or weak: the effect is at least {MARGIN:.0%}, its interval leaves out zero"
    " even when widened for the number of cards, and games on fresh seeds show it again. Usual: the"
    f" whole interval lies within {MARGIN:.0%} of zero. Unmeasured: the bots played it in under"
    f" {SELDOM:.0%} of the games that drew it, or it never came by chance. Too few games: none of"
    " these is shown.",
}


def games_to_confirm(cards: Cards) -> int:
    """How many more games would test the cards that stand out. At most, as many again."""
    wanted = 0
    for key, effect in _outliers(cards).items():
        by_size = (_ERRORS_TO_CONFIRM * effect.error / effect.value) ** 2
        by_draws = _DRAWS_TO_CONFIRM / cards[key].sums[DRAWN]
        wanted = max(wanted, math.ceil(effect.games * min(1.0, max(by_size, by_draws))))
    return wanted


def card_reports(cards: Cards, fresh: Cards, faces: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Report on each card, strongest first. `fresh` is empty until all its games are played."""
    reports = []
    for (side, card), (verdict, again) in _verdicts(cards, fresh).items():
        moments = cards[side, card]
        figures = _estimates(moments) | {"fresh_effect": again}
        length = figures["length_effect"] if moments.sums[DRAWN] >= FEWEST_DRAWS else None
        reports.append(
            {"side": side, "id": card, **faces[card]}
            | {name: each and each.as_json() for name, each in figures.items()}
            | {"verdict": verdict}
            | {"changes_length": bool(length and length.differs_from(0, len(cards)))}
        )
    return sorted(reports, key=lambda card: -card["effect"]["value"] if card["effect"] else 1)


def doubted(cards: Cards, fresh: Cards, changed: Collection[str]) -> list[tuple[str, str]]:
    """The cards that the bots may be misplaying, by side and id, those that matter most first.

    They are the `changed` ones that seem to do no good, the weak ones and the seldom played ones.
    """
    ranks = {}
    for key, (verdict, _) in _verdicts(cards, fresh).items():
        if effect := _effect(cards[key]):
            is_own = key[1] in changed and (effect.value < 0 or verdict == "unmeasured")
            is_poor = verdict in ("weak", "unmeasured")
            if is_own or is_poor:
                ranks[key] = not is_own, not is_poor, verdict != "weak", effect.value
    return sorted(ranks, key=ranks.__getitem__)


def _verdicts(cards: Cards, fresh: Cards) -> dict[tuple[str, str], tuple[str, Estimate | None]]:
    """Each card's verdict, and its effect on fresh seeds if it stood out."""
    outliers, verdicts = _outliers(cards), {}
    for key, moments in sorted(cards.items()):
        again = _effect(fresh[key]) if key in outliers and key in fresh else None
        if again and again.value * outliers[key].value > 0 and again.differs_from(0, len(outliers)):
            verdict = "strong" if again.value > 0 else "weak"
        else:
            verdict = _default_verdict(moments)
        verdicts[key] = verdict, again
    return verdicts


def _outliers(cards: Cards) -> dict[tuple[str, str], Estimate]:
    """The effects that would be called strong or weak, if fresh seeds showed them again."""
    return {
        key: effect
        for key, moments in cards.items()
        if _default_verdict(moments) == TOO_FEW_GAMES and moments.sums[DRAWN] >= FEWEST_DRAWS
        if (effect := _effect(moments))
        if abs(effect.value) >= MARGIN and effect.differs_from(0, len(cards))
    }


def _default_verdict(moments: Moments) -> str:
    """The verdict on a card that is not shown to be strong or weak."""
    effect, drawn = _effect(moments), moments.sums[DRAWN]
    if effect is None:
        return "unmeasured"
    if drawn < FEWEST_DRAWS:
        return TOO_FEW_GAMES
    if moments.sums[PLAYED] < SELDOM * drawn:
        return "unmeasured"
    return "usual" if max(map(abs, effect.interval())) < MARGIN else TOO_FEW_GAMES


def _estimates(moments: Moments) -> dict[str, Estimate | None]:
    sums = moments.sums
    drawn, scored = sums[DRAWN], moments.product(SCORE, DRAWN) / SCALE
    return {
        "drawn": share(drawn, moments.rows),
        "played": share(sums[PLAYED], drawn),
        "left": share(sums[LEFT], drawn),
        "score_drawn": share(scored, drawn),
        "score_not_drawn": share(sums[SCORE] / SCALE - scored, moments.rows - drawn),
        "effect": _effect(moments),
        "length_effect": _slope(moments, LUCKY_LENGTH, LENGTH, 1),
    }


def _effect(moments: Moments) -> Estimate | None:
    return _slope(moments, LUCKY_SCORE, SCORE, SCALE)


def _slope(moments: Moments, lucky: int, plain: int, scale: int) -> Estimate | None:
    """The regression slope of a column on the luck, whose true mean is known to be zero.

    The column `lucky` has their product.
    """
    variation = moments.product(LUCK, LUCK)
    if not variation:
        return None
    mean, unit = moments.sums[plain] / moments.rows, LUCK_SCALE / scale / variation
    slope = (moments.sums[lucky] - mean * moments.sums[LUCK]) * unit
    # A pseudo-count of one contrary game keeps a side that always wins from seeming certain.
    squares = moments.square([-mean * unit, unit], [LUCK, lucky])
    squares += (scale * unit) ** 2 * variation / moments.rows
    return Estimate(slope, standard_error(squares, moments.rows), moments.rows, moments.rows)
