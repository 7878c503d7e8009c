"""However small a template is, it cannot take unbounded time or memory."""

import multiprocessing
import signal
import sys

import pytest

from meadhall.kernel.errors import InputError
from meadhall.workshop.printing.templates import resource_limits
from meadhall.workshop.printing.templates.raster import render_card
from tests.workshop.printing.templates.samples import drawn, pixels, square, svg, text

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has these limits.")

HUGE_TILE = '<pattern id="a" patternUnits="userSpaceOnUse" width="4500" height="4500">{}</pattern>'
ENDLESS_NOISE = '<filter id="a"><feTurbulence baseFrequency="0.1" numOctaves="99999999"/></filter>'


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f'<rect width="{"1" * 200_000}x"/>', "not a length"),
        (text("<tspan/>" * 2_001), "at most 2,000 characters or spans"),
        (text("{Flavour}" * 51), "over 50,000 characters.\nSee templates/card.svg, line 2, <text>"),
    ],
    ids=["digits", "spans", "values"],
)
def test_what_would_take_too_long_to_read_or_lay_out_is_refused(body, cause):
    with pytest.raises(InputError, match=cause):
        drawn(body, Flavour="word " * 200)


def test_the_last_of_many_rules_holds_for_each_of_many_elements():
    rules = ".a { fill: lime }" + ".b { fill: red }" * 500 + ".a { fill: blue }"
    groups = '<g class="a b"/>' * 2_000 + f'<g transform="{"a" * 200_000}"/>'

    shot = pixels(drawn(f"<style>{rules}</style>{groups}" + square("Gem", 'class="b a"')))

    assert shot.getpixel((20, 20)) == (0, 0, 255)


@on_linux
def test_a_large_icon_that_is_repeated_is_refused_and_the_limit_is_lifted_again(monkeypatch):
    icon = svg(f'<path d="M0 0{" 1 1" * 250_000}"/>')
    drawing = drawn(text("[big]" * 390), {"icons/big.svg": icon})
    monkeypatch.setattr(resource_limits, "MAX_BYTES", 10_000_000)

    with pytest.raises(InputError, match="too much memory"):
        pixels(drawing)

    assert len(bytes(200_000_000)) == 200_000_000


def render_briefly(body):
    resource_limits.MAX_SECONDS = 0 if "feTurbulence" in body else 60
    render_card(drawn(body))


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "ending"),
    [
        (HUGE_TILE.format(square("Tile")) + square("Gem", 'fill="url(#a)"'), "SIGABRT"),
        (ENDLESS_NOISE + square("Gem", 'filter="url(#a)"'), "SIGXCPU"),
    ],
    ids=["memory", "time"],
)
def test_a_process_is_ended_when_the_renderer_passes_a_limit(body, ending):
    process = multiprocessing.get_context("spawn").Process(target=render_briefly, args=[body])
    process.start()
    process.join(120)
    process.kill()

    assert process.exitcode == -signal.Signals[ending]
