"""The features from which a model values a position. Amounts are scaled to be near 1.

The enemy is always the next to act: a seat whose turn it is gets described as if it ended it now.
"""

import math
from typing import Final, final

from meadhall.games.jack.ai.evaluation import CHANCE_SCALE
from meadhall.games.jack.ai.threats import threat_value
from meadhall.games.jack.ai.values import game_left, held_value, piece_value
from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.constants import CHARACTER, FARTHEST, NONE, toward
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules import combat
from meadhall.kernel.bitsets import lowest, set_of
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.duel import opponent
from meadhall.kernel.learning import PRIOR, Columns, Sink

_MOST_TURNS: Final = 5
_MOST_PIECES: Final = 6
_MOST_HELD: Final = 5
# The weights of the rule of thumb, for the enemy's next attack and for the seat's own after it.
_ENEMY_THREAT: Final = 0.7
_OWN_THREAT: Final = 0.3
# A weapon or boost from the hand adds about this much.
_USUAL_BOOST: Final = 6


@final
class PositionFeatures:
    """Describes the score, the time left, both armies, the seat's hand and the cards not seen."""

    def __init__(self, config: Config, columns: Columns, cards: CardColumns) -> None:
        self._own: Final = _ArmyFeatures(columns, cards, "own")
        self._enemy: Final = _ArmyFeatures(columns, cards, "enemy")
        self._points: Final = columns.block("points", ["whole", "for the time left", "bounded"])
        self._decided: Final = columns.counted("leads, with turns left", _MOST_TURNS)
        self._turns: Final = columns.counted("turns left", _MOST_TURNS + 1)
        self._piles: Final = columns.block("pile", ["draw", "discard", "closed"])
        self._is_jack: Final = columns.add("is Jack")
        self._enemy_actions: Final = columns.counted("enemy actions", 3)
        self._enemy_cards: Final = columns.add("enemy cards")
        self._held: Final = cards.add(columns, "held")
        self._unplayable: Final = columns.block("enemy's character held", ["count", "rank"])
        self._to_draw: Final = columns.counted("cards to draw", _MOST_HELD + 1)
        self._held_characters: Final = columns.counted("characters held", _MOST_HELD + 1)
        self._unseen: Final = columns.block("unseen", ["own", "enemy", "instants", "arms"])
        self._characters: Final = [
            set_of([c.number for c in config.cards if c.kind == CHARACTER and c.side == seat])
            for seat in range(2)
        ]
        self._instants: Final = set_of(
            [c.number for c in config.cards if c.kind != CHARACTER and not c.is_equipment]
        )

    def describe(self, state: JackState, seat: int, sink: Sink) -> None:
        numbers, enemy, is_mover = state.config.numbers, opponent(seat), seat == state.mover()
        own_side, enemy_side = state.side(seat), state.side(enemy)
        pile, weight = state.draw_pile.count(), game_left(state)
        to_draw = max(0, min(numbers.hand - own_side.hand.count, pile)) if is_mover else 0
        turns = _turns_left(state, pile - to_draw, is_mover)
        actions = numbers.actions if is_mover else state.actions
        points = own_side.score - enemy_side.score
        sink.add(self._points, max(-60, min(60, points)) / 15)  # whole
        scaled = max(-3.0, min(3.0, points / (6 * math.sqrt(turns + 1))))
        sink.add(self._points + 1, scaled)  # for the time left
        sink.add(self._points + 2, math.tanh(points / 10))  # bounded
        if turns < _MOST_TURNS:
            sink.add(self._decided + turns, 3.0 * (int(points > 0) - int(points < 0)))
        sink.add(self._turns + min(turns, _MOST_TURNS), 1.0)
        sink.add(self._piles, (pile - to_draw) / 20)  # draw
        sink.add(self._piles + 1, state.discards.bit_count() / 20)  # discard
        sink.add(self._piles + 2, float(state.closes_after > 0))  # closed
        sink.add(self._is_jack, float(seat == 0))
        sink.add(self._enemy_actions + min(actions, 2), 1.0)
        sink.add(self._enemy_cards, enemy_side.hand.count / 5)
        sink.add(self._to_draw + min(to_draw, _MOST_HELD), weight)
        held = self._describe_hand(state, seat, weight, sink)
        self._describe_unseen(state, seat, weight, sink)
        own_cards = own_side.hand.count + to_draw
        own = self._own.describe(state, seat, numbers.actions * int(turns >= 2), own_cards, sink)
        theirs = self._enemy.describe(
            state, enemy, actions * int(turns >= 1), enemy_side.hand.count, sink
        )
        lead = points + own[0] - theirs[0] + _OWN_THREAT * own[1] - _ENEMY_THREAT * theirs[1]
        sink.add(PRIOR, (lead + weight * held) / CHANCE_SCALE)

    def _describe_hand(self, state: JackState, seat: int, weight: float, sink: Sink) -> float:
        """Describe the hand, and return its value by rule of thumb."""
        cards, characters, value = state.side(seat).hand.cards, 0, 0.0
        while cards:
            card = state.config.first(cards)
            cards ^= card.bit
            value += held_value(seat, card)
            if card.kind == CHARACTER and card.side != seat:
                sink.add(self._unplayable, weight)
                sink.add(self._unplayable + 1, weight * card.rank / 7)
            else:
                characters += int(card.kind == CHARACTER)
                sink.add(self._held + card.number, 0.3 + 0.7 * weight)
        sink.add(self._held_characters + min(characters, _MOST_HELD), weight)
        return value

    def _describe_unseen(self, state: JackState, seat: int, weight: float, sink: Sink) -> None:
        """Describe the draw pile and the enemy's hand together, as the seat knows them."""
        unseen = state.side(opponent(seat)).hand.cards
        for card in state.draw_pile.pool:
            unseen |= 1 << card
        own = weight * combat.total(state, unseen & self._characters[seat]) / 40
        sink.add(self._unseen, own)  # own
        enemies = unseen & self._characters[opponent(seat)]
        sink.add(self._unseen + 1, weight * combat.total(state, enemies) / 40)  # enemy
        count = max(_MOST_HELD, unseen.bit_count())
        sink.add(self._unseen + 2, 5 * (unseen & self._instants).bit_count() / count)  # instants
        sink.add(self._unseen + 3, 3 * (unseen & state.config.arms).bit_count() / count)  # arms


@final
class _ArmyFeatures:
    """Describes one side's characters, and what they threaten."""

    def __init__(self, columns: Columns, cards: CardColumns, side: str) -> None:
        self._in_line: Final = cards.add(columns, side)
        self._count: Final = columns.counted(f"{side} characters", _MOST_PIECES + 1)
        self._army: Final = columns.block(f"{side} army", ["value", "strongest", "safest", "curse"])
        self._changed: Final = columns.block(f"{side} rank", ["stone", "turned", "wraith"])
        self._threat: Final = columns.block(
            f"{side} threat", ["whole", "in one action", "with a boost", "with a weapon"]
        )
        self._exposed: Final = columns.block(f"{side} at an end", ["rank", "weakness", "guards it"])

    def describe(
        self, state: JackState, seat: int, actions: int, cards_held: int, sink: Sink
    ) -> tuple[float, float]:
        """Describe the army, and return its value and its threat by rule of thumb."""
        weight, value, count, strongest, safest = game_left(state), 0.0, 0, 0, 0
        for place, piece in enumerate(state.line):
            if piece.seat != seat:
                continue
            value += piece_value(state, piece)
            self._describe_piece(state, place, 0.2 + 0.8 * weight, sink)
            if piece.stone == NONE:
                count += 1
                strongest = max(strongest, _strength(state, piece))
                safest = max(safest, combat.standing_defence(state, piece, seat))
        is_cursed = state.side(seat).curse != NONE
        sink.add(self._count + min(count, _MOST_PIECES), 1.0)
        sink.add(self._army, value / 10)  # value
        sink.add(self._army + 1, weight * strongest / 12)  # strongest
        sink.add(self._army + 2, weight * safest / 12)  # safest
        sink.add(self._army + 3, float(is_cursed))  # curse
        if actions == 0:
            return value, 0.0
        threat = threat_value(state, seat, actions, cards_held)
        sink.add(self._threat, threat / 10)  # whole
        if threat > 0:
            at_once = threat_value(state, seat, 1, cards_held) / 10
            sink.add(self._threat + 1, at_once)  # in one action
        self._describe_near_threats(state, seat, sink)
        return value, threat

    def _describe_piece(self, state: JackState, place: int, weight: float, sink: Sink) -> None:
        piece = state.line[place]
        card, gear = piece.card, piece.gear
        if piece.stone != NONE or piece.seat != card.side:
            kind = 0 if piece.stone != NONE else 1 if piece.tokens else 2
            sink.add(self._changed + kind, card.rank / 7)
        if piece.stone == NONE and not piece.tokens:
            sink.add(self._in_line + card.number, weight)
        while gear:
            sink.add(self._in_line + lowest(gear), weight * (0.5 + card.defence.value / 14))
            gear &= gear - 1
        if place == 0 or place == len(state.line) - 1:
            defence = combat.standing_defence(state, piece, piece.seat)
            outward = toward(-1) if place == 0 else toward(1)
            sink.add(self._exposed, card.rank / 7)  # rank
            sink.add(self._exposed + 1, card.rank * max(0, 13 - defence) / 30)  # weakness
            if combat.reach(state, piece, piece.gear) & outward:
                sink.add(self._exposed + 2, _strength(state, piece) / 12)  # guards it

    def _describe_near_threats(self, state: JackState, seat: int, sink: Sink) -> None:
        """Describe the best kills that one more card from the hand could bring."""
        line, with_boost, with_weapon = state.line, 0.0, 0.0
        for place, piece in enumerate(line):
            if piece.seat != seat or piece.stone != NONE:
                continue
            reach, strength = combat.reach(state, piece, piece.gear), _strength(state, piece)
            for aim in range(max(0, place - FARTHEST), min(len(line), place + FARTHEST + 1)):
                target = line[aim]
                if target.seat == seat:
                    continue
                short = combat.standing_defence(state, target, target.seat) - strength
                gain = target.card.rank * max(0.0, min(1.0, 1 - short / (2 * _USUAL_BOOST)))
                if not reach & toward(aim - place):
                    with_weapon = max(with_weapon, gain)
                elif short >= 0:
                    with_boost = max(with_boost, gain)
        sink.add(self._threat + 2, with_boost / 7)  # with a boost
        sink.add(self._threat + 3, with_weapon / 7)  # with a weapon


def _turns_left(state: JackState, pile: int, is_mover: bool) -> int:
    """Estimate the turns to come after the seat's own, with the enemy's present one among them."""
    turns = state.last_turn() - state.turn
    if not state.closes_after:
        turns = min(turns, (pile + 1) // 2 + state.config.numbers.closing_turns)
    return turns + int(not is_mover)


def _strength(state: JackState, piece: Piece) -> int:
    return piece.card.attack.value + combat.total(state, piece.gear & state.config.arms)
