"""Says what play leaves out of a deck: its cards that are marked table only."""

from collections.abc import Iterator

from meadhall.games.nordic_glory.pack.load import Pack
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.pack.schema import DeckTable
from meadhall.games.nordic_glory.text import labels
from meadhall.kernel.phrases import counted
from meadhall.packs.warnings import abridged


def left_out(pack: Pack, deck: DeckTable, is_named: bool = True) -> str:
    """The deck's table-only cards as a phrase, which is empty if it has none."""
    marked = {card.id: card.name for card in pack.cards if card.is_table_only}
    copies = {card: n for card, n in (deck.shields | deck.rituals).items() if card in marked}
    if not copies:
        return ""
    names = [
        marked[card] if n == 1 else f"{n} {marked[card]}" for card, n in sorted(copies.items())
    ]
    count = counted(sum(copies.values()), "table-only card")
    return f"{count}: {abridged(names)}" if is_named else count


def deck_notes(pack: Pack, deck: DeckTable) -> Iterator[str]:
    """What play leaves out of this deck and its Jarl."""
    if cards := left_out(pack, deck):
        yield labels.playing_without(deck.name, cards)
    for card in pack.cards:
        if card.id == deck.jarl and card.is_table_only:
            yield labels.jarl_without_abilities(deck.name, card.name)


def notes_on_play(game: LoadedGame) -> list[str]:
    pack = game.checked_pack
    played = dict.fromkeys(game.options["decks"])
    return [note for name in played for note in deck_notes(pack, pack.decks[name])]


def notes_on_pack(game: LoadedGame) -> list[str]:
    pack = game.checked_pack
    if not (names := [card.name for card in pack.cards if card.is_table_only]):
        return []
    notes = [note for deck in pack.decks.values() for note in deck_notes(pack, deck)]
    return [f"Table only, so printed but not played: {abridged(names)}.", *notes]
