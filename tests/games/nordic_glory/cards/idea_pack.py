"""The pack of a hundred card ideas, and positions that use its cards."""

import tomllib
from functools import cache
from pathlib import Path

import meadhall
from meadhall.match.positions import lay_out
from tests.games.nordic_glory.position_builder import scenario
from tests.games.nordic_glory.samples import position_text

FOLDER = Path(__file__).with_name("ideas")
IDEAS = tomllib.loads((FOLDER / "cards.toml").read_text("utf-8"))
_SHARED = {name: IDEAS[name] for name in ("wolf", "draugr", "regenerate", "spear")}


def idea(number, **changes):
    return IDEAS[f"idea-{number}"] | changes


def table_of(red=None, blue=None, more_cards=None, **settings):
    """A scenario with the pack's tokens and names, in which five rituals may be played a turn."""
    names = {"elements": ["storm"], "tags": ["berserker"]}
    cards = _SHARED | (more_cards or {})
    return scenario(red, blue, names=names, more_cards=cards, **{"ritual_plays": 5} | settings)


@cache
def idea_game():
    """The whole pack, loaded once."""
    return meadhall.load("nordic-glory", pack=FOLDER)


def laid_out(red="", blue="", top="", moves=()):
    """A position of the whole pack after these moves. Each side has a Row 1 unless it gives one."""
    row = '\nrow1 = ["idea-97", "idea-98", "idea-99"]'
    red, blue = (side if "row1" in side else side + row for side in (red, blue))
    state = idea_game().new()
    lay_out(state, position_text(red=red, blue=blue, top=top))
    for key in moves:
        state.play(state.waiting[0], key)
    return state
