"""Turns a checked pack and the rule options into the `Config` that play reads."""

from collections.abc import Mapping

from meadhall.games.valhalla.model.config import Config
from meadhall.games.valhalla.pack.load import Pack


def build_config(pack: Pack, options: Mapping[str, str]) -> Config:
    spaces = pack.spaces
    return Config(pack.die.faces, spaces.shipyard, spaces.shoal, spaces.harbours, options)
