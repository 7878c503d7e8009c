"""The features from which a model values a position. Amounts are scaled to be near 1."""

import math
from typing import Final, final

from meadhall.games.nordic_glory.ai import card_values
from meadhall.games.nordic_glory.ai.evaluation import CHANCE_SCALE, Evaluation
from meadhall.games.nordic_glory.ai.front_row import elements_for, front_row
from meadhall.games.nordic_glory.model import effects
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    BATTLE,
    ELEMENT,
    MOVEMENT,
    NONE,
    RITUALS,
    SHIELD,
    SHIELD_DECK,
)
from meadhall.games.nordic_glory.model.side import ABILITIES
from meadhall.games.nordic_glory.model.spots import SLOTS, in_front_row, row_of, seat_of
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import stats
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.zones import card_of
from meadhall.kernel.learning import PRIOR, Columns, Sink

# A larger hand, or a larger lead, counts as no more than this.
_MOST_HELD: Final = 8
_MOST_LEAD: Final = 40.0


@final
class PositionFeatures:
    """Describes the coming battle, both sides, and the cards in the seat's own hand."""

    def __init__(self, columns: Columns, cards: CardColumns) -> None:
        self._own: Final = _SideFeatures(columns, cards, "own")
        self._enemy: Final = _SideFeatures(columns, cards, "enemy")
        self._lead: Final = columns.block("lead", ["ahead", "behind", "chance"])
        self._lasting: Final = columns.block("lasting lead", ["whole", "bounded"])
        self._loss: Final = columns.block("expected loss", ["own", "enemy"])
        self._turn: Final = columns.add("turn")
        self._goes_first: Final = columns.counted("goes first in phase", BATTLE + 2)
        self._held: Final = cards.add(columns, "held")
        self._held_element: Final = columns.counted("held element, with so many played", 4)
        self._held_element_use: Final = columns.add("held element's shields")
        self._held_match: Final = columns.add("held shield's matches")
        self._held_level: Final = columns.add("held shield's elements")

    def describe(self, state: GloryState, seat: int, sink: Sink) -> None:
        terms = Evaluation(state, seat)
        sink.add(PRIOR, terms.total() / CHANCE_SCALE)
        if not state.fought:
            lead = _bounded(terms.lead)
            sink.add(self._lead + int(lead < 0), abs(lead) / 15)
            sink.add(self._lead + 2, math.tanh(lead / 5))  # chance
        sink.add(self._lasting, _bounded(terms.lasting_lead) / 10)
        sink.add(self._lasting + 1, math.tanh(terms.lasting_lead / 8))
        sink.add(self._loss, _bounded(terms.own_loss) / 8)
        sink.add(self._loss + 1, _bounded(terms.enemy_loss) / 8)
        sink.add(self._turn, min(state.turn, 60) / 25)
        sink.add(self._goes_first + state.phase, 1.0 if state.first == seat else -1.0)
        self._own.describe(state, seat, sink)
        self._enemy.describe(state, opponent(seat), sink)
        self._describe_hand(state, seat, sink)

    def _describe_hand(self, state: GloryState, seat: int, sink: Sink) -> None:
        side = state.sides[seat]
        for held in side.hand.held:
            card = state.config.cards[card_of(held)]
            sink.add(self._held + card.number, 1.0)
            if card.kind == ELEMENT:
                played = min(side.elements[card.element], ABILITIES)
                sink.add(self._held_element + played, 1.0)
                if played < ABILITIES:
                    sink.add(self._held_element_use, shields_of(state, seat, card.element) / 2)
            elif card.kind == SHIELD:
                sink.add(self._held_match, matches_in_front(state, seat, card) / 2)
                sink.add(self._held_level, min(elements_for(side, card.element), ABILITIES) / 2)


@final
class _SideFeatures:
    """Describes what everybody can see of one side."""

    def __init__(self, columns: Columns, cards: CardColumns, side: str) -> None:
        self._in_play: Final = cards.add(columns, side)
        self._jarl: Final = columns.block(f"{side} Jarl", ["whole", "root", "low"])
        self._unlocked: Final = columns.counted(f"{side} unlocked", ABILITIES + 1)
        self._elements: Final = columns.add(f"{side} elements")
        self._held_shields: Final = columns.counted(f"{side} shields held", _MOST_HELD + 1)
        self._held_rituals: Final = columns.block(f"{side} rituals held", ["whole", "root"])
        self._shields_left: Final = columns.block(f"{side} shields left", ["whole", "root", "low"])
        self._ritual_deck: Final = columns.add(f"{side} ritual deck")
        self._pieces: Final = columns.counted(f"{side} pieces", SLOTS + 1)
        self._rows: Final = [
            columns.block(f"{side} row {row + 1}", ["attack", "defense", "elements", "matches"])
            for row in range(3)
        ]
        self._front: Final = columns.block(
            f"{side} front", ["total", "weakest", "resistance", "first", "second", "third"]
        )
        self._face_down: Final = columns.add(f"{side} face down")
        self._counters: Final = columns.add(f"{side} counters")
        self._effects: Final = columns.counted(f"{side} lasting effect", effects.LAST_KIND + 1)
        self._to_act: Final = columns.block(f"{side} has yet to", ["move", "play"])

    def describe(self, state: GloryState, seat: int, sink: Sink) -> None:
        side = state.sides[seat]
        sink.add(self._in_play + side.jarl.number, 1.0)
        _add_supply(sink, self._jarl, min(side.defense, 100), 20)
        sink.add(self._unlocked + side.unlocked, 1.0)
        elements = 0
        for count in side.elements:
            elements += min(count, ABILITIES)
        sink.add(self._elements, elements / 4)
        shields = state.count_with_back(side.hand, SHIELD_DECK)
        rituals = side.hand.count() - shields
        sink.add(self._held_shields + min(shields, _MOST_HELD), 1.0)
        sink.add(self._held_rituals, rituals / 5)
        sink.add(self._held_rituals + 1, math.sqrt(rituals / 5))
        pieces = self._describe_battlefield(state, seat, sink)
        sink.add(self._pieces + pieces, 1.0)
        _add_supply(sink, self._shields_left, pieces + shields + side.shield_deck.count(), 10)
        sink.add(self._ritual_deck, side.ritual_deck.count() / 30)
        sink.add(self._face_down, float(side.face_down.count()))
        sink.add(self._counters, card_values.counters_value(state, seat) / 3)
        self._describe_effects(state, seat, sink)
        is_second = seat != state.first
        sink.add(self._to_act, float(state.phase < MOVEMENT + int(is_second)))
        sink.add(self._to_act + 1, float(state.phase < RITUALS + int(is_second)))

    def _describe_battlefield(self, state: GloryState, seat: int, sink: Sink) -> int:
        """Describe the rows, and return the number of pieces."""
        side, pieces = state.sides[seat], 0
        for row in range(3):
            attack = defense = elements = matches = 0
            for spot in range(seat * SLOTS + 3 * row, seat * SLOTS + 3 * row + 3):
                piece = state.grid[spot]
                if piece is None:
                    continue
                card = piece.card
                pieces += 1
                attack += card.attack
                elements += min(elements_for(side, card.element), ABILITIES)
                if not card.is_troll:
                    defense += min(stats.defense(state, piece), 60)
                if not in_front_row(spot):
                    matches += matches_in_front(state, seat, card)
                if card.is_troll or state.config.has_abilities[card.number]:
                    sink.add(self._in_play + card.number, 1.0 if row_of(spot) == 0 else 0.7)
            sink.add(self._rows[row], attack / 15)
            sink.add(self._rows[row] + 1, defense / 30)
            sink.add(self._rows[row] + 2, elements / 4)
            sink.add(self._rows[row] + 3, matches / 4)
        front = front_row(state, seat)
        sink.add(self._front, front.total / 30)  # total
        sink.add(self._front + 1, front.weakest / 10)  # weakest
        sink.add(self._front + 2, front.resistance / 6)  # resistance
        sink.add(self._front + 3, front.qualifying_1 / 2)  # first
        sink.add(self._front + 4, front.qualifying_2 / 2)  # second
        sink.add(self._front + 5, front.qualifying_3 / 2)  # third
        return pieces

    def _describe_effects(self, state: GloryState, seat: int, sink: Sink) -> None:
        """Describe the side's cards in force, and the effects on it that outlast the turn."""
        end = state.turn_end()
        for effect in state.effects:
            if effect.kind in (effects.DELAYED, effects.IN_FORCE, effects.ATTACHED):
                if effect.seat == seat:
                    sink.add(self._in_play + effect.card, 1.0 if effect.until > end else 0.4)
            elif effect.until > end:
                spot = state.find(effect.shield) if effect.shield else NONE
                if (effect.seat if spot == NONE else seat_of(spot)) == seat:
                    weight = 1.0 if spot == NONE or in_front_row(spot) else 0.5
                    sink.add(self._effects + effect.kind, -weight if effect.value < 0 else weight)


def shields_of(state: GloryState, seat: int, element: int) -> int:
    """How many of the seat's pieces have this printed element. Those in Row 1 count twice."""
    count = 0
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.grid[spot]
        if piece is not None and piece.card.element == element:
            count += 2 if in_front_row(spot) else 1
    return count


def matches_in_front(state: GloryState, seat: int, card: Card) -> int:
    """How many elements and gems a card shares with the seat's Row 1."""
    count = 0
    for spot in range(seat * SLOTS, seat * SLOTS + 3):
        piece = state.grid[spot]
        if piece is not None and card.attack_gem != NONE:
            other = piece.card
            count += int(other.element == card.element) + int(other.attack_gem == card.attack_gem)
            count += int(other.defense_gem == card.defense_gem)
    return count


def _add_supply(sink: Sink, first: int, left: int, unit: int) -> None:
    """Describe something that ends the game by running out, so that the last of it counts most."""
    sink.add(first, left / unit)
    sink.add(first + 1, math.sqrt(max(0, left) / unit))
    sink.add(first + 2, max(0.0, 1 - 2 * left / unit))


def _bounded(points: float) -> float:
    return max(-_MOST_LEAD, min(_MOST_LEAD, points))
