"""Positions that know the tags, tokens and keywords of the decks Seid and Varg."""

from tests.games.nordic_glory.position_builder import FILES, ritual, scenario, side
from tests.games.nordic_glory.scenario import RED

SMITE = ritual("damage enemy jarl by 7")
ENRAGE = ritual("put 5 fury counters on own jarl")
# A pack that spends fury loads only if some card makes it.
SHARED = {card: {} for card in ("wolf", "great-wolf", "litter", "thorns")} | {"enrage": ENRAGE}


def table_of(red, blue=None):
    names = {"tags": FILES["pack"]["names"]["tags"]}
    return scenario(red, blue, names=names, more_cards=SHARED, ritual_plays=3)


def cast(card, *picks, board="a b c", blue=None, hand="", **more):
    """A table at which Red has played a card, and made these picks."""
    table = table_of(side(board, hand=f"{card} {hand}", **more), blue)
    table.play(RED, card, *picks)
    return table


def is_refused(card, board="a b c", blue=None, **more):
    return f"play:{card}" not in table_of(side(board, hand=card, **more), blue).options(RED)


def jarls(table):
    return [table.jarl_defense(seat) for seat in (0, 1)]
