"""Two legal deck lists that differ in their names, one shield and one ritual."""

from functools import cache
from itertools import pairwise

import meadhall
from meadhall.packs.decks import with_lists

GAME = meadhall.load("nordic-glory")
_CARDS, _THEGN = GAME.pack["cards"], GAME.pack["decks"]["thegn"]


def _neighbours(pile, is_possible):
    """A card of the deck, and one that sorts to the same place, so that a seed deals alike."""
    ids = [card for card in _CARDS if card in pile or is_possible(_CARDS[card])]
    pairs = [(own, new) for own, new in pairwise(ids) if new not in pile]
    return next((own, new) for own, new in pairs if pile.get(own) == 1)


SWAPS = [
    _neighbours(_THEGN["shields"], lambda c: c["kind"] == "shield" and "enhancement" not in c),
    _neighbours(_THEGN["rituals"], lambda c: c["kind"] == "ritual" and "symbol" not in c),
]
DIFFERING = [card for swap in SWAPS for card in swap]


def _list(name, swaps):
    copies = {_THEGN["jarl"]: 1} | _THEGN["shields"] | _THEGN["rituals"]
    return f"Name: {name}\n" + "".join(f"{n} {swaps.get(c, c)}\n" for c, n in copies.items())


# The first is the pack's own deck to the letter, which must not show either.
LISTS = [_list(_THEGN["name"], {}), _list("Zigzag", dict(SWAPS))]


@cache
def twin_games(open_deck_lists=False):
    """Red brings each list in turn. Blue brings the first, so in one game their lists are equal."""
    game = GAME.load(GAME.pack, None, {"open_deck_lists": open_deck_lists})
    return [with_lists(game, [text, LISTS[0]]) for text in LISTS]
