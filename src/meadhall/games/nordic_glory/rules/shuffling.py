"""Shuffles decks, and follows what each viewer knows of the cards that went in (R62)."""

from typing import Final

from meadhall.games.nordic_glory.model.constants import (
    HAND,
)
from meadhall.games.nordic_glory.model.side import Side
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules.hidden_lists import remember_seen, remember_seen_by
from meadhall.kernel.hidden.zones import (
    EVERYONE,
    Pile,
    card_of,
    held_card,
    seen_by,
    shuffled,
    viewer_bit,
    without,
)

_VIEWERS: Final[tuple[int | None, ...]] = (0, 1, None)


def shuffle(state: GloryState, seat: int, back: int) -> None:
    """Shuffle a deck. Each viewer still knows that the cards which it saw go in are there."""
    side = state.sides[seat]
    remember_seen(state, seat)
    deck = side.deck(back)
    for held in deck.top + deck.bottom:
        _note_in_pool(side, card_of(held), seen_by(held))
    side.set_deck(back, shuffled(deck.cards()))


def show_pool(state: GloryState, seat: int, back: int) -> None:
    """Let everyone know all the cards of a deck that has just been shuffled."""
    side = state.sides[seat]
    for viewer in _VIEWERS:
        _forget_pool(state, seat, back, viewer)
    for card in side.deck(back).pool:
        _note_in_pool(side, card, EVERYONE)


def _note_in_pool(side: Side, card: int, seen: int) -> None:
    for viewer in _VIEWERS:
        if seen & viewer_bit(viewer) != 0:
            side.shuffled_in = side.shuffled_in.plus(card, viewer_bit(viewer))


def _forget_pool(state: GloryState, seat: int, back: int, viewer: int | None) -> None:
    """Have a viewer lose track of all that it saw go into a deck."""
    _take_notes(state, seat, back, viewer)
    _forget_maybe_drawn(state, seat, back, viewer)


def _take_notes(state: GloryState, seat: int, back: int, viewer: int | None) -> list[int]:
    """Remove a viewer's notes of the cards that must be in a pool, and return those cards."""
    side, backs, bit = state.sides[seat], state.config.backs, viewer_bit(viewer)
    notes = side.shuffled_in.held
    taken = [note for note in notes if backs[card_of(note)] == back and seen_by(note) == bit]
    if taken:
        remember_seen_by(state, seat, viewer)
        side.shuffled_in = Pile(tuple([note for note in notes if note not in taken]))
    return [card_of(note) for note in taken]


def _forget_maybe_drawn(state: GloryState, seat: int, back: int, viewer: int | None) -> None:
    side, backs, bit = state.sides[seat], state.config.backs, viewer_bit(viewer)
    kept = [row for row in side.maybe_drawn if row[2] != bit or backs[row[1]] != back]
    side.maybe_drawn = tuple(kept)


def _note_hidden_draw(state: GloryState, seat: int, back: int, viewer: int | None) -> None:
    """Note that any card which a viewer saw go into a pool may be the one that was just drawn."""
    side, backs, bit = state.sides[seat], state.config.backs, viewer_bit(viewer)
    rows = [(1, card, bit) for card in _take_notes(state, seat, back, viewer)]
    for draws, card, whose in side.maybe_drawn:
        rows.append((draws + int(whose == bit and backs[card] == back), card, whose))
    side.maybe_drawn = tuple(sorted(rows))


def _note_found(side: Side, card: int, viewer: int | None) -> None:
    """Drop one note that a card is in the pool or the hand, as the viewer has seen it leave."""
    rows = side.maybe_drawn
    for index in range(len(rows)):
        if rows[index][1] == card and rows[index][2] == viewer_bit(viewer):
            side.maybe_drawn = rows[:index] + rows[index + 1 :]
            return


def note_taken(state: GloryState, seat: int, card: int, end: int, seen: int) -> None:
    """Update what each viewer knows of a pool, which a card has left for `end` (R62)."""
    side, back = state.sides[seat], state.config.backs[card]
    for viewer in _VIEWERS:
        notes, note = side.shuffled_in.held, held_card(card, viewer_bit(viewer))
        if seen & viewer_bit(viewer) == 0:
            if end == HAND:
                _note_hidden_draw(state, seat, back, viewer)
            else:
                _forget_pool(state, seat, back, viewer)
        elif note in notes:
            side.shuffled_in = Pile(without(notes, notes.index(note)))
        else:
            _note_found(side, card, viewer)


def note_left_hand(state: GloryState, seat: int, card: int, seen: int) -> None:
    """Update the notes of cards that may have been drawn, now that a card has left the hand."""
    for viewer in _VIEWERS:
        if seen & viewer_bit(viewer) == 0:
            _forget_maybe_drawn(state, seat, state.config.backs[card], viewer)
        else:
            _note_found(state.sides[seat], card, viewer)
