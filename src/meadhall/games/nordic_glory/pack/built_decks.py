"""Built decks in a game's copy of the pack, and what others may know of their lists (R49)."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from meadhall.games.nordic_glory.model.constants import ELEMENT, NONE, RITUAL, SHIELD, TROLL
from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.games.nordic_glory.pack.schema import DeckTable
from meadhall.kernel.hidden.prior import UNLIMITED, Prior
from meadhall.packs.names import slug

OPEN_LISTS = "open_deck_lists"
_HIDDEN_NAME = "Hidden deck"


def unused_id(name: str, taken: Collection[str]) -> str:
    """An id for a deck of this name."""
    stem = slug(name)[:30] or "deck"
    ids = [stem, *(f"{stem}-{number + 2}" for number in range(len(taken)))]
    return next(deck for deck in ids if deck not in taken)


def without_hidden_lists(
    pack: Pack, chosen: Sequence[str], viewer: int | None
) -> tuple[Pack, list[str]]:
    """The pack and each seat's deck id, with a blank for every built deck but the viewer's own."""
    decks = {name: deck for name, deck in pack.decks.items() if not deck.built}
    jarl = pack.decks[pack.heading.default_decks[0]].jarl
    blank = DeckTable(name=_HIDDEN_NAME, built=True, jarl=jarl, shields={}, rituals={})
    known = list(chosen)
    for seat, name in enumerate(chosen):
        if pack.decks[name].built:
            deck = pack.decks[name] if seat == viewer else blank
            # Even the viewer's own id is made again, since it shows whether two lists are equal.
            known[seat] = unused_id(deck.name, decks)
            decks[known[seat]] = deck
    return replace(pack, decks=dict(sorted(decks.items()))), known


def with_built_decks_marked(pack: Pack, chosen: Sequence[str]) -> Pack:
    """Mark the built decks in a game that was stored before lists were hidden.

    Such a game does not say which they are. A built deck was never a stand-in or a default, so
    every other deck in play is taken for one.
    """
    decks = dict(pack.decks)
    for name in chosen:
        if name not in pack.heading.default_decks and not decks[name].stand_in:
            decks[name] = decks[name].model_copy(update={"built": True})
    return replace(pack, decks=decks)


def list_priors(pack: Pack) -> tuple[Prior, Prior]:
    """The priors of a Shield Deck and a Ritual Deck: all the pack's cards, within R2's limits."""
    numbers = pack.heading.numbers.values()
    groups: dict[tuple[str, object], int] = {}
    limits: dict[int, int] = {}

    def group(trait: str, value: object, limit: str) -> int:
        if value == NONE:
            return UNLIMITED
        number = groups.setdefault((trait, value), UNLIMITED + 1 + len(groups))
        limits[number] = min(numbers[limit], limits.get(number, numbers[limit]))
        return number

    shields: dict[int, tuple[int, int]] = {}
    rituals: dict[int, tuple[int, int]] = {}
    for card in pack.cards:
        if card.is_table_only:
            continue
        if card.kind == SHIELD:
            shields[card.number] = (
                group("element", card.element, "most_per_element"),
                group("enhancement", card.enhancement, "most_per_enhancement"),
            )
        elif card.kind in (RITUAL, TROLL):
            limit = "ritual_copies" if card.symbol == NONE else "symbol_ritual_copies"
            rituals[card.number] = group("name", card.name, limit), UNLIMITED
        elif card.kind == ELEMENT:
            rituals[card.number] = UNLIMITED, UNLIMITED
    return Prior(shields, limits), Prior(rituals, limits)
