"""A position as a person describes it, and how that becomes a state."""

from dataclasses import dataclass, field

from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.changes import jarl_entity
from meadhall.games.nordic_glory.model.config import Card, Glossary
from meadhall.games.nordic_glory.model.constants import (
    COURAGE,
    DISCARD,
    FACE_DOWN,
    HAND,
    LUCK,
    NONE,
    PROTECTION,
    RITUAL_DECK,
    RITUALS,
    SHIELD_DECK,
    TOKEN,
)
from meadhall.games.nordic_glory.model.memory import IS_TOKEN
from meadhall.games.nordic_glory.model.side import Side
from meadhall.games.nordic_glory.model.spots import SLOTS, spot_at
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.runes import UseRunes
from meadhall.games.nordic_glory.rules.turn import OpenPhase
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.kernel.hidden.zones import Deck, shuffled

FORMAT = 1
ROWS = ("row1", "row2", "row3")
# Each list of cards that a side may have, and the backs that belong in it.
LISTS = {
    "hand": (SHIELD_DECK, RITUAL_DECK),
    "face_down": (RITUAL_DECK,),
    "valhalla": (SHIELD_DECK,),
    "discard": (RITUAL_DECK,),
    "shield_deck": (SHIELD_DECK,),
    "ritual_deck": (RITUAL_DECK,),
}
_PLACES = {"hand": HAND, "face_down": FACE_DOWN, "valhalla": DISCARD, "discard": DISCARD}


@dataclass(frozen=True)
class Placed:
    """A shield, token or troll in a slot, with its damage."""

    card: Card
    damage: int = 0


@dataclass
class SideLayout:
    jarl: Card
    defense: int
    # How many of each Element card lie on the Jarl.
    elements: dict[Card, int] = field(default_factory=dict)
    grid: list[Placed | None] = field(default_factory=lambda: [None] * SLOTS)
    # Only those of `LISTS` that were given.
    lists: dict[str, list[Card]] = field(default_factory=dict)
    # How many counters of each name lie on the Jarl.
    counters: dict[str, int] = field(default_factory=dict)

    def cards(self) -> list[Card]:
        """Every card that it names, but for the Jarl."""
        listed = [card for cards in self.lists.values() for card in cards]
        return [*self.elements, *(placed.card for placed in self.grid if placed), *listed]


@dataclass
class Layout:
    """A position as a person describes it: both sides, and the phase at which play starts."""

    sides: list[SideLayout]
    phase: int = RITUALS
    first: int = 0
    turn: int = 1
    rune: int = NONE
    last_rune: int = NONE
    # What the numbers of its runes and elements mean.
    glossary: Glossary = field(default_factory=Glossary, compare=False)


def playable_cards(game: LoadedGame) -> list[Card]:
    """The cards that a position may hold: all but those that are table only."""
    return [card for card in game.config.cards if not card.is_table_only]


def arrange(state: GloryState, layout: Layout) -> None:
    """Turn a new game into this one, just before its phase opens. The caller may `advance` it."""
    state.chance = None
    state.turn, state.phase, state.first = layout.turn, layout.phase, layout.first
    for seat, side in enumerate(layout.sides):
        _arrange_side(state, seat, side)
    state.refresh_masks()
    state.last_face = state.config.glossary.face_of(layout.last_rune)
    if layout.rune != NONE:
        _use_rune(state, layout.rune)
    state.steps.clear()
    state.schedule([CHECK_END, OpenPhase(layout.phase)])


def _arrange_side(state: GloryState, seat: int, laid: SideLayout) -> None:
    brought = state.sides[seat]
    side = state.sides[seat] = Side(laid.jarl, brought.shield_deck, brought.ritual_deck)
    side.defense, side.elements = laid.defense, (0,) * len(brought.elements)
    side.answers = state.config.answers  # A position may hold any of the pack's cards (R56).
    out = [card for card, count in laid.elements.items() for _ in range(count)]
    for card in out:
        side.add_element(card.element, 1)
    for word, count in laid.counters.items():
        counter = state.config.glossary.counters.index(word)
        state.counters = state.counters.with_value(jarl_entity(seat), counter, count)
    for slot, placed in enumerate(laid.grid):
        if placed is not None:
            piece = Piece(placed.card, state.new_serial(), seat, placed.damage, 0, False)
            state.grid[spot_at(seat, slot)] = piece
            if placed.card.kind == TOKEN:
                state.counters = state.counters.with_value(piece.serial, IS_TOKEN, 1)
            else:
                out.append(placed.card)
    for name, place in _PLACES.items():
        for card in laid.lists.get(name, []):
            put(state, seat, card.number, place, place == DISCARD)
            out.append(card)
    for back, name in [(SHIELD_DECK, "shield_deck"), (RITUAL_DECK, "ritual_deck")]:
        if name in laid.lists:
            side.set_deck(back, shuffled([card.number for card in laid.lists[name]]))
        else:
            side.set_deck(
                back, _deck_without(side.deck(back), [c.number for c in out if c.back == back])
            )


def _deck_without(deck: Deck, out: list[int]) -> Deck:
    """The deck without these cards.

    A card from elsewhere takes the place of one of its own. Otherwise the deck's size, which
    anyone can count, would tell what kind of hand was laid out.
    """
    left = deck.cards()
    for card in out:
        if card in left:
            left.remove(card)
    return shuffled(left[: max(0, deck.count() - len(out))])


def _use_rune(state: GloryState, rune: int) -> None:
    """Set the rolled rune, and have every shield that can use it in the battle do so."""
    if rune == LUCK:
        state.last_face = state.last_face or COURAGE + 1  # R18: some face has come twice.
    state.rune, state.face = (
        rune,
        state.last_face if rune == LUCK else state.config.glossary.face_of(rune),
    )
    if rune < LUCK and rune != PROTECTION:
        for use in (UseRunes(0), UseRunes(1)):
            for option in filter(keys.USE_RUNE.has, use.options(state)):
                use.answer(state, option)
