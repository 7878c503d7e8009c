"""Draws a report's plots, as data URIs of SVG."""

import base64
import io
import math
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

Estimates = Mapping[str, Mapping[str, Any]]

_INK, _GOLD, _GREY = "#2c1d0f", "#a86a10", "#8a8174"
_DIVERGING = LinearSegmentedColormap.from_list("score", ["#6fa3cf", "#f6f1e6", "#e0a030"])
# A $ in a card's name is not mathtext, and a fixed salt makes the SVG's ids reproducible.
_STYLE: dict[Any, Any] = {"text.parse_math": False, "svg.hashsalt": "meadhall", "font.size": 9}


@matplotlib.rc_context(_STYLE)
def intervals(items: Estimates, is_percent: bool, mark: float | None = None) -> str:
    """Plot each item's estimate with its error bar, and a vertical line at `mark`."""
    axes, places = _axes(0.6 + 0.24 * len(items)), range(len(items))
    values = [each["value"] for each in items.values()]
    axes.errorbar(values, places, xerr=_whiskers([*items.values()]), fmt="o", color=_GOLD)
    axes.set_yticks(places, [f"{name:.40}" for name in items])
    axes.set_ylim(len(items) - 0.4, -0.6)
    if mark is not None:
        axes.axvline(mark, color=_GREY, linewidth=1)
    if is_percent:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    return _drawn(axes)


@matplotlib.rc_context(_STYLE)
def histogram(items: Estimates, unit: str) -> str:
    """Plot a histogram of items whose names are whole numbers."""
    axes, lengths = _axes(2.2), [int(name) for name in items]
    width = 1 + (max(lengths) - min(lengths)) // 40
    edges = [edge - 0.5 for edge in range(min(lengths), max(lengths) + width + 1, width)]
    axes.hist(lengths, edges, weights=[each["value"] for each in items.values()], color=_GOLD)
    return _over_numbers(axes, unit)


@matplotlib.rc_context(_STYLE)
def curve(number: str, values: Sequence[int], scores: Sequence[Mapping[str, Any]]) -> str:
    """Plot the score, with error bars, against the values of a swept number."""
    axes = _axes(3)
    heights = [score["value"] for score in scores]
    axes.errorbar(values, heights, yerr=_whiskers(scores), fmt="o-", color=_GOLD, capsize=3)
    axes.set_ylabel("score")
    return _over_numbers(axes, number)


@matplotlib.rc_context(_STYLE)
def grid(scores: Mapping[str, Estimates]) -> str:
    """Draw a heat map of each row's score against each column. Its middle colour is 50%."""
    names, places = [f"{name:.20}" for name in scores], range(len(scores))
    cells = [[row.get(rival) for rival in scores] for row in scores.values()]
    axes = _axes(1.4 + 0.42 * len(scores))
    values = [[cell["value"] if cell else math.nan for cell in row] for row in cells]
    axes.pcolormesh(places, places, values, cmap=_DIVERGING, vmin=0.2, vmax=0.8, edgecolor="white")
    for down, row in enumerate(cells):
        for across, cell in enumerate(row):
            if cell:
                is_uneven = cell["low"] is not None and not cell["low"] <= 0.5 <= cell["high"]
                weight = "bold" if is_uneven else "normal"
                text = f"{cell['value']:.1%}"
                axes.text(across, down, text, ha="center", va="center", color=_INK, weight=weight)
    axes.set_xticks(places, names, rotation=0 if len(names) < 6 else 45)
    axes.set_yticks(places, names)
    axes.set_xlabel("against (bold: the interval leaves out 50%)")
    axes.invert_yaxis()
    axes.grid(False)
    return _drawn(axes)


@matplotlib.rc_context(_STYLE)
def against_band(
    series: Mapping[str, Estimates], band: tuple[float, float], is_percent: bool
) -> str:
    """Plot an earlier and a later estimate of each item, over a shaded band of wanted values."""
    names = list(dict.fromkeys(name for items in series.values() for name in items))
    axes = _axes(0.9 + 0.36 * len(names))
    axes.axvspan(*band, color=_GOLD, alpha=0.15, linewidth=0)
    looks = [(-0.15, "s", _GREY), (0.15, "o", _GOLD)]
    for (label, items), (shift, marker, colour) in zip(series.items(), looks, strict=True):
        values = [each["value"] for each in items.values()]
        places, whiskers = [names.index(n) + shift for n in items], _whiskers([*items.values()])
        axes.errorbar(values, places, xerr=whiskers, fmt=marker, color=colour, label=label)
    axes.set_yticks(range(len(names)), [f"{name:.40}" for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, frameon=False)
    if is_percent:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    return _drawn(axes)


@matplotlib.rc_context(_STYLE)
def trials(label: str, places: Sequence[float], distances: Sequence[float], chosen: int) -> str:
    """Plot each trial's distance from a goal, with a ring around the one at index `chosen`."""
    axes = _axes(2.2)
    axes.axhspan(0, 1, color=_GOLD, alpha=0.15, linewidth=0)
    axes.plot(places, distances, "o", color=_GOLD, markersize=4)
    axes.plot(places[chosen], distances[chosen], "o", color=_INK, fillstyle="none", markersize=11)
    axes.set(xlabel=label, ylabel="distance", ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(integer=all(type(x) is int for x in places)))
    return _drawn(axes)


def _axes(height: float) -> Axes:
    axes = Figure((6.4, height), layout="constrained").subplots()
    axes.spines[["top", "right"]].set_visible(False)
    axes.tick_params(colors=_INK)
    axes.grid(color="#e8e0d0")
    axes.set_axisbelow(True)
    return axes


def _over_numbers(axes: Axes, label: str) -> str:
    axes.set_xlabel(label)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return _drawn(axes)


def _whiskers(items: Sequence[Mapping[str, Any]]) -> list[list[float]]:
    return [
        [0.0 if each[end] is None else abs(each[end] - each["value"]) for each in items]
        for end in ("low", "high")
    ]


def _drawn(axes: Axes) -> str:
    picture, figure = io.BytesIO(), axes.get_figure()
    assert isinstance(figure, Figure)
    figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(picture.getvalue()).decode()}"
