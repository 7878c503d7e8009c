"""Makes small templates, and draws Nordic Glory's cards with them."""

from functools import cache
from pathlib import Path

import meadhall
from meadhall.workshop.printing.jobs import PrintSource
from meadhall.workshop.printing.templates.raster import render_card
from tests.workshop.printing.measuring import drawings

EXAMPLE = Path(__file__).parents[4] / "examples" / "design"
TROLL = "heart-troll"
_SPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)


@cache
def glory():
    return meadhall.load("nordic-glory")


def svg(body, page='viewBox="0 0 180 252"'):
    return f"<svg {_SPACES} {page}>\n{body}</svg>".encode()


def text(words, name="", style=""):
    """A text that flows in a box from (20, 20) to (120, 60)."""
    return (
        '<defs><rect id="box" x="20" y="20" width="100" height="40"/></defs>'
        f'<text inkscape:label="{name}" style="font-size:10px;shape-inside:url(#box);{style}">'
        f"{words}</text>"
    )


def square(name, more='fill="red"'):
    return f'<rect inkscape:label="{name}" x="10" y="10" width="40" height="40" {more}/>'


def source(body, files=None, artwork=None, **cells):
    """The pack with this as its template, and these cells of the designer's own for one troll."""
    template = body if isinstance(body, bytes) else svg(body)
    named = {
        f"templates/{name}": raw for name, raw in {"card.svg": template, **(files or {})}.items()
    }
    return PrintSource(glory(), {TROLL: artwork} if artwork else {}, named, {TROLL: cells})


def drawn(*arguments, **cells):
    return drawings(source(*arguments, **cells), TROLL)[TROLL]


def pixels(drawing, artwork=b""):
    """A drawing at one pixel to the point."""
    return render_card(drawing, artwork, width=180)
