"""Estimates what each card does in a game in which it is played, such as the damage it deals."""

from collections.abc import Mapping
from typing import Any

from meadhall.kernel.observer import Topic
from meadhall.lab.stats.estimates import Amount, Estimate, share, standard_error
from meadhall.lab.stats.moments import Moments
from meadhall.lab.stats.samples import DEED_SCALE


def deed_figures(moments: Moments | None, deeds: Mapping[str, Topic]) -> dict[str, Any]:
    """Estimate each deed of one card, as JSON. They are all None if it was never played."""
    figures: dict[str, Any] = dict.fromkeys(deeds)
    for column, (name, deed) in enumerate(deeds.items()):
        if moments and (estimate := _estimate(moments, column, deed.kind)):
            figures[name] = estimate.as_json()
    return figures


def _estimate(moments: Moments, column: int, kind: str) -> Estimate | None:
    games, total = moments.rows, moments.sums[column]
    if kind == "rate":
        return share(total / DEED_SCALE, games)
    unit = games * DEED_SCALE
    squares = (moments.product(column, column) * games - total**2) / games / unit**2
    return Amount(total / unit, standard_error(squares, games), games, games)
