"""A position as a person describes it, and how that becomes a state."""

from dataclasses import dataclass, field

from meadhall.games.nordic_glory.model import effects, keys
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
    RESOLUTION,
    RITUAL_DECK,
    RITUALS,
    SEAT_NAMES,
    SHIELD_DECK,
    TOKEN,
)
from meadhall.games.nordic_glory.model.memory import IS_TOKEN
from meadhall.games.nordic_glory.model.side import Side
from meadhall.games.nordic_glory.model.spots import SLOTS, spot_at
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.ending import CHECK_END
from meadhall.games.nordic_glory.rules.runes import UseRunes
from meadhall.games.nordic_glory.rules.turn import OpenPhase
from meadhall.games.nordic_glory.rules.zones import put
from meadhall.games.nordic_glory.tools.positions.fields import DECK_ENDS, TIE
from meadhall.games.nordic_glory.tools.positions.lasting import LastingEffects, attach
from meadhall.kernel.hidden.zones import EVERYONE, Deck, held_card, shuffled, viewer_bit
from meadhall.packs.positions.fields import Problems, Values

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
    """A shield, token or troll in a slot, with its damage and `PositionFields.cell`."""

    card: Card
    damage: int = 0
    extras: Values = field(default_factory=dict)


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
    # The values of `PositionFields.side`.
    extras: Values = field(default_factory=dict)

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
    # The values of `PositionFields.top`.
    extras: Values = field(default_factory=dict)


def has_extras(layout: Layout) -> bool:
    """Whether a position that has been read gives any of the `PositionFields`."""
    cells = [placed for side in layout.sides for placed in side.grid if placed]
    parts: list[Layout | SideLayout | Placed] = [layout, *layout.sides, *cells]
    return any(part.extras for part in parts)


def playable_cards(game: LoadedGame) -> list[Card]:
    """The cards that a position may hold: all but those that are table only."""
    return [card for card in game.config.cards if not card.is_table_only]


def slot_words(seat: int, slot: int) -> str:
    """Where a problem in a slot is."""
    return f"{SEAT_NAMES[seat]}, {ROWS[slot // 3]}, column {slot % 3 + 1}"


def arrange(state: GloryState, layout: Layout) -> Problems:
    """Turn a new game into this one, just before its phase opens. The caller may `advance` it.

    Returns the problems that show only once everything is in its place.
    """
    problems, extras = Problems(), layout.extras
    state.chance = None
    state.turn, state.phase, state.first = layout.turn, layout.phase, layout.first
    for seat in range(2):
        _arrange_side(state, seat, layout, problems)
    state.refresh_masks()
    _attach_cards(state, layout, problems)
    LastingEffects(state).add(extras, problems)
    state.last_face = state.config.glossary.face_of(layout.last_rune)
    if layout.rune != NONE:
        _set_rune(state, layout.rune, extras.get("use_rune", True))
    winner = extras.get("winner", NONE)
    state.winner, state.margin = NONE if winner == TIE else winner, extras.get("margin", 0)
    state.fought = layout.phase == RESOLUTION and winner != NONE
    state.losses = tuple(side.extras.get("lost", 0) for side in layout.sides)
    _check_damage(state, problems)
    state.steps.clear()
    state.schedule([CHECK_END, OpenPhase(layout.phase)])
    return problems


def _arrange_side(state: GloryState, seat: int, layout: Layout, problems: Problems) -> None:
    laid, brought = layout.sides[seat], state.sides[seat]
    side = state.sides[seat] = Side(laid.jarl, brought.shield_deck, brought.ritual_deck)
    side.defense, side.elements = laid.defense, (0,) * len(brought.elements)
    side.answers = state.config.answers  # A position may hold any of the pack's cards (R56).
    side.dice = tuple(laid.extras.get("dice", ()))
    for card, count in laid.elements.items():
        side.add_element(card.element, count)
    for word, count in laid.counters.items():
        counter = state.config.glossary.counters.index(word)
        state.counters = state.counters.with_value(jarl_entity(seat), counter, count)
    for slot, placed in enumerate(laid.grid):
        if placed is not None:
            _place(state, seat, slot, placed)
    shown = list(laid.extras.get("shown", []))
    for name, place in _PLACES.items():
        for card in laid.lists.get(name, []):
            is_shown = place == HAND and card.number in shown
            put(state, seat, card.number, place, place == DISCARD or is_shown)
            if is_shown:
                shown.remove(card.number)
    for number in shown:
        missing = f"{state.config.cards[number].name} is not in the hand."
        problems.add(f"{SEAT_NAMES[seat]}, shown", missing)
    _arrange_decks(state, seat, layout)


def _seat_in(placed: Placed, name: str, usual: int) -> int:
    """The seat that a field of a cell names, if it names one."""
    seat: int = placed.extras.get(name, NONE)
    return usual if seat == NONE else seat


def _place(state: GloryState, seat: int, slot: int, placed: Placed) -> None:
    owner, extras = _seat_in(placed, "owner", seat), placed.extras
    taken, is_fresh = extras.get("taken", 0), extras.get("just_placed", False)
    piece = Piece(placed.card, state.new_serial(), owner, placed.damage, taken, is_fresh)
    state.grid[spot_at(seat, slot)] = piece
    if placed.card.kind == TOKEN:
        state.counters = state.counters.with_value(piece.serial, IS_TOKEN, 1)


def _cards_out(layout: Layout, seat: int) -> list[int]:
    """The seat's cards that are laid out anywhere but in a deck's shuffled part."""
    laid = layout.sides[seat]
    out = [card.number for card, count in laid.elements.items() for _ in range(count)]
    out += [card.number for name in _PLACES for card in laid.lists.get(name, [])]
    out += [held["card"] for ends in DECK_ENDS for end in ends for held in laid.extras.get(end, [])]
    for holder, side in enumerate(layout.sides):
        for placed in filter(None, side.grid):
            if placed.card.kind != TOKEN and _seat_in(placed, "owner", holder) == seat:
                out.append(placed.card.number)
            if _seat_in(placed, "attached_by", holder) == seat:
                out.append(placed.extras.get("attached", NONE))
    for effect in layout.extras.get("effects", []):
        if (effect["kind"], effect["side"]) == (effects.ATTACHED, seat):
            out.append(effect["card"])
    return [card for card in out if card != NONE]


def _arrange_decks(state: GloryState, seat: int, layout: Layout) -> None:
    laid, side, out = layout.sides[seat], state.sides[seat], _cards_out(layout, seat)
    for back, name in [(SHIELD_DECK, "shield_deck"), (RITUAL_DECK, "ritual_deck")]:
        if name in laid.lists:
            rest = shuffled([card.number for card in laid.lists[name]])
        else:
            rest = _deck_without(side.deck(back), [c for c in out if state.config.backs[c] == back])
        top, bottom = (
            tuple(_held(given, seat) for given in laid.extras.get(end, []))
            for end in DECK_ENDS[back]
        )
        side.set_deck(back, Deck(top, rest.pool, bottom))


def _held(given: Values, owner: int) -> int:
    seats = {owner} if given["seen_by"] is None else set(given["seen_by"])
    return held_card(given["card"], EVERYONE if len(seats) == 2 else sum(map(viewer_bit, seats)))


def _attach_cards(state: GloryState, layout: Layout, problems: Problems) -> None:
    for seat, side in enumerate(layout.sides):
        for slot, placed in enumerate(side.grid):
            if placed is None or placed.extras.get("attached", NONE) == NONE:
                continue
            if placed.card.is_troll:
                problems.add(slot_words(seat, slot), "Nothing attaches to a troll (§9).")
            else:
                card = state.config.cards[placed.extras["attached"]]
                attach(state, card, _seat_in(placed, "attached_by", seat), spot_at(seat, slot))


def _check_damage(state: GloryState, problems: Problems) -> None:
    for seat in range(2):
        for slot in range(SLOTS):
            piece = state.shield(spot_at(seat, slot))
            if piece is not None and piece.damage and stats.defense(state, piece) <= 0:
                where = f"{slot_words(seat, slot)}, damage"
                problems.add(where, f"{piece.damage} leaves {piece.card.name} no Defense.")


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


def _set_rune(state: GloryState, rune: int, is_used: bool) -> None:
    """Set the rolled rune. If it `is_used`, every shield that can take it into the battle does."""
    if rune == LUCK:
        state.last_face = state.last_face or COURAGE + 1  # R18: some face has come twice.
    state.rune, state.face = (
        rune,
        state.last_face if rune == LUCK else state.config.glossary.face_of(rune),
    )
    if is_used and rune < LUCK and rune != PROTECTION:
        for use in (UseRunes(0), UseRunes(1)):
            for option in filter(keys.USE_RUNE.has, use.options(state)):
                use.answer(state, option)
