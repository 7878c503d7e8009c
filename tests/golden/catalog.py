"""The golden games. Each has a file of its name in `games/`."""

from functools import partial

from tests.golden.playthrough import Playthrough

_glory = partial(Playthrough, "nordic-glory", view_every=10)
_valhalla = partial(Playthrough, "valhalla", view_every=10)
_jack = partial(Playthrough, "jack")
_midgard = partial(Playthrough, "midgard", view_every=12)
_helheim = partial(Playthrough, "helheim", view_every=250)

_BOTS = {"bot": "heuristic", "bot_moves": 10_000}

PLAYTHROUGHS = [
    _glory("random", 1, max_moves=400),
    _glory("bots", 2, **_BOTS),
    _glory("mirror", 3, "heuristic", options={"decks": ["drang", "drang"], "lone_troll": True}),
    _glory(
        "options",
        4,
        "heuristic",
        options={
            "decks": ["drang", "thegn"],
            "partial_effects": False,
            "back_row_dr": False,
            "open_discards": False,
            "open_deck_lists": True,
        },
    ),
    _glory("seid-varg", 5, "heuristic", bot_moves=150, options={"decks": ["seid", "varg"]}),
    _valhalla("random", 1),
    _valhalla("bots", 2, **_BOTS),
    _valhalla(
        "options",
        3,
        "novice",
        options={"blockade": "two_or_more", "waiting_ships": "ignored", "remainder": "optional"},
    ),
    _jack("random", 1),
    _jack("novices", 2, "novice", bot_moves=10_000),
    # With this seed, a pick turns on how a sum of floats is rounded.
    _jack("bots", 9, **_BOTS),
    _jack("search", 4, "search:8", bot_moves=24, max_moves=24),
    _midgard("random", 1, players=4),
    _midgard("bots", 2, **_BOTS),
    _midgard("options", 3, "novice", players=3, options={"marker": "raven"}),
    _helheim("bots", 1, "heuristic", bot_moves=400),
    _helheim(
        "options",
        2,
        players=10,
        max_moves=1000,
        options={
            "quick_start": False,
            "sea_zones": 4,
            "shuffle_yields": True,
            "landing_always_1ap": True,
            "hunger_per_unit": True,
        },
    ),
]
