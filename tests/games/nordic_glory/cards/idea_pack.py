"""The pack of a hundred card ideas, and positions that use its cards."""

import tomllib
from pathlib import Path

from tests.games.nordic_glory.position_builder import scenario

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
