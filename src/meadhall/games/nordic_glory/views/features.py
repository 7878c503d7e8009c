"""Encodes what a seat may know (R49) as an observation tensor, with its own side first."""

from typing import Final, cast, final

from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.config import Config
from meadhall.games.nordic_glory.model.constants import NONE, PHASES, SHIELD_DECK
from meadhall.games.nordic_glory.model.prompts import Detail
from meadhall.games.nordic_glory.model.spots import SLOT_KEYS, SLOTS, slot_of, spot_at
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.views.core import counter_piles, piece_effects, side_effects
from meadhall.kernel.duel import opponent
from meadhall.kernel.features import Layout
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.zones import card_of, viewer_bit
from meadhall.kernel.learning import Sink

_PICKS: Final = [f"{side}-{slot}" for side in ("own", "enemy") for slot in SLOT_KEYS]


@final
class Encoder:
    """The turn, the open question, and the two sides."""

    def __init__(self, game: Game[GloryState]) -> None:
        layout, config = Layout(), game.new().config
        ids = [card.id for card in config.cards]
        self._numbers: Final = {card.id: card.number for card in config.cards}
        self._turn: Final = layout.add("turn")
        self._is_first: Final = layout.add("is first")
        self._last_face: Final = layout.add("last face")
        self._has_won_battle: Final = layout.add("has won battle")
        self._margin: Final = layout.add("margin")
        self._placed: Final = layout.add("placed")
        self._swapped: Final = layout.add("swapped")
        self._rituals_left: Final = layout.add("rituals left")
        self._elements_left: Final = layout.add("elements left")
        self._phase: Final = layout.block("phase", ["setup", *PHASES])
        self._rune: Final = layout.block("rune", config.glossary.runes)
        self._asking_card: Final = layout.block("asking card", ids)
        self._target: Final = layout.block("target", SLOT_KEYS)
        self._picked: Final = layout.block("picked", _PICKS)
        self._own: Final = _SideColumns(layout.part("own"), config, ids)
        self._enemy: Final = _SideColumns(layout.part("enemy"), config, ids)
        self.names: Final = layout.names

    def write(self, state: GloryState, seat: int, sink: Sink) -> None:
        sink.add(self._turn, state.turn)
        sink.add(self._is_first, state.first == seat)
        sink.add(self._last_face, state.last_face)
        if state.fought:
            sink.add(self._has_won_battle, state.winner == seat)
            sink.add(self._margin, state.margin)
        sink.add(self._phase + (state.phase + 1 if state.turn else 0), 1)
        if state.rune != NONE:
            sink.add(self._rune + state.rune, 1)
        choice = state.choice(state.waiting[0]) if state.waiting else None
        if choice is not None:
            self._write_question(cast(Detail, choice.detail(state)), sink)
        self._own.write(state, seat, viewer_bit(seat), sink)
        self._enemy.write(state, opponent(seat), viewer_bit(seat), sink)

    def _write_question(self, detail: Detail, sink: Sink) -> None:
        sink.add(self._placed, detail.get("placed", False))
        sink.add(self._swapped, detail.get("swapped", False))
        sink.add(self._rituals_left, detail.get("rituals_left", 0))
        sink.add(self._elements_left, detail.get("elements_left", 0))
        if "card" in detail:
            sink.add(self._asking_card + self._numbers[detail["card"]], 1)
        if "target" in detail:
            sink.add(self._target + SLOT_KEYS.index(detail["target"]), 1)
        for pick in detail.get("picked", []):
            sink.add(self._picked + _PICKS.index(pick), 1)


@final
class _SideColumns:
    """One side's Jarl, the sizes of its piles, the cards that are known, and its nine slots."""

    def __init__(self, layout: Layout, config: Config, ids: list[str]) -> None:
        glossary, has_face_down = config.glossary, config.face_down_cards != 0
        counters = [f"{name} on {at}" for at in ["side", *SLOT_KEYS] for name in glossary.counters]
        self._defense: Final = layout.add("jarl defense")
        self._shields_held: Final = layout.add("shields in hand")
        self._rituals_held: Final = layout.add("rituals in hand")
        self._shield_deck: Final = layout.add("shield deck")
        self._ritual_deck: Final = layout.add("ritual deck")
        self._elements: Final = layout.block("elements", glossary.elements)
        self._counters: Final = layout.block("counters", counters)
        self._face_down_count: Final = layout.add("cards face down") if has_face_down else NONE
        self._face_down: Final = layout.block("face down", ids) if has_face_down else NONE
        self._dice: Final = layout.block("dice", range(1, 7))
        self._hand: Final = layout.block("hand", ids)
        self._upcoming: Final = layout.block("looked at or on a deck", ids)
        self._spent: Final = layout.block("valhalla or discard", ids)
        self._in_force: Final = layout.block("in force", ids)
        self._slots: Final = [_SlotColumns(layout.part(slot), ids) for slot in SLOT_KEYS]

    def write(self, state: GloryState, seat: int, viewer: int, sink: Sink) -> None:
        """Write the side of `seat`, as far as the viewer with this bit knows it."""
        side = state.sides[seat]
        shields = state.count_with_back(side.hand, SHIELD_DECK)
        sink.add(self._defense, side.defense)
        sink.add(self._shields_held, shields)
        sink.add(self._rituals_held, side.hand.count() - shields)
        sink.add(self._shield_deck, side.shield_deck.count())
        sink.add(self._ritual_deck, side.ritual_deck.count())
        for element, count in enumerate(side.elements):
            sink.add(self._elements + element, count)
        if state.counters.rows:
            self._write_counters(state, seat, sink)
        if self._face_down != NONE:
            sink.add(self._face_down_count, side.face_down.count())
            _add_known(self._face_down, side.face_down.held, viewer, sink)
        for face in side.dice:
            sink.add(self._dice + face - 1, 1)
        _add_known(self._hand, side.hand.held, viewer, sink)
        _add_known(self._upcoming, side.looking.held, viewer, sink)
        _add_known(self._upcoming, side.shield_deck.top, viewer, sink)
        _add_known(self._upcoming, side.ritual_deck.top, viewer, sink)
        _add_known(self._spent, side.valhalla.held, viewer, sink)
        _add_known(self._spent, side.discard.held, viewer, sink)
        self._write_in_force(state, seat, sink)
        for slot in range(SLOTS):
            piece = state.grid[spot_at(seat, slot)]
            if piece is not None:
                self._slots[slot].write(state, spot_at(seat, slot), piece, sink)

    def _write_counters(self, state: GloryState, seat: int, sink: Sink) -> None:
        names = len(state.config.glossary.counters)
        for _, spot, name, count in counter_piles(state, seat):
            place = 0 if spot == NONE else 1 + slot_of(spot)
            sink.add(self._counters + place * names + name, count)

    def _write_in_force(self, state: GloryState, seat: int, sink: Sink) -> None:
        """Count the Jarl, the ritual under way, and the cards whose effects act on the side."""
        side = state.sides[seat]
        sink.add(self._in_force + side.jarl.number, 1)
        if side.playing != NONE:
            sink.add(self._in_force + side.playing, 1)
        for effect in side_effects(state, seat):
            if effect.card != NONE:
                sink.add(self._in_force + effect.card, 1)


@final
class _SlotColumns:
    """One slot: its piece and the cards that act on it, and then the piece's numbers."""

    def __init__(self, layout: Layout, ids: list[str]) -> None:
        self._cards: Final = layout.block("cards", ids)
        self._attack: Final = layout.add("attack")
        self._damage: Final = layout.add("damage")
        self._is_fresh: Final = layout.add("is fresh")
        self._effects: Final = layout.add("effects")

    def write(self, state: GloryState, spot: int, piece: Piece, sink: Sink) -> None:
        sink.add(self._cards + piece.card.number, 1)
        sink.add(self._attack, stats.attack(state, spot))
        sink.add(self._damage, piece.damage)
        sink.add(self._is_fresh, piece.fresh)
        if state.effects:
            self._write_effects(state, piece, sink)

    def _write_effects(self, state: GloryState, piece: Piece, sink: Sink) -> None:
        acting = piece_effects(state, piece)
        sink.add(self._effects, len(acting))
        attached = state.effect_on(piece, effects.ATTACHED)
        if attached is not None:
            acting.append(attached)
        if not acting:
            return
        for card in {effect.card for effect in acting}:
            if card != NONE and card != piece.card.number:  # A rune's effect has no card.
                sink.add(self._cards + card, 1)


def _add_known(first: int, held: tuple[int, ...], viewer: int, sink: Sink) -> None:
    """Count the held cards that the viewer has seen, in the block that starts at `first`."""
    for one in held:
        if one & viewer:
            sink.add(first + card_of(one), 1)
