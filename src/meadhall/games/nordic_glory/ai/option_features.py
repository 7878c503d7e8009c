"""The features from which a model's policy rates options. They need no option to be tried out."""

from random import Random
from typing import Final, final

from meadhall.games.nordic_glory.ai.candidates import distinct_among
from meadhall.games.nordic_glory.ai.front_row import elements_for, front_row
from meadhall.games.nordic_glory.ai.heuristic import heuristic_action
from meadhall.games.nordic_glory.ai.move_features import Board, MoveFeatures
from meadhall.games.nordic_glory.ai.position_features import matches_in_front, shields_of
from meadhall.games.nordic_glory.cards.effects.card_moves import PickCard, Transfer
from meadhall.games.nordic_glory.cards.effects.dice import BattleReroll, Prediction
from meadhall.games.nordic_glory.model import keys
from meadhall.games.nordic_glory.model.constants import (
    BOTTOM,
    DISCARD,
    ELEMENT,
    HEALING,
    LUCK,
    NONE,
)
from meadhall.games.nordic_glory.model.side import ABILITIES
from meadhall.games.nordic_glory.model.spots import SLOTS, row_of, seat_of, spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import abilities, damage, stats
from meadhall.games.nordic_glory.rules.battle import NameTarget, OfferProtection, UseLuck
from meadhall.games.nordic_glory.rules.card_choices import CardChoice
from meadhall.games.nordic_glory.rules.draw import ChooseDeck
from meadhall.games.nordic_glory.rules.movement import Movement
from meadhall.games.nordic_glory.rules.rituals import Rituals
from meadhall.games.nordic_glory.rules.runes import UseRunes
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.duel import opponent
from meadhall.kernel.learning import Columns, Sink

_QUESTIONS: Final = ["movement", "rituals", "runes", "card", "other"]
_OF_A_PIECE: Final = ["attack", "defense", "damage", "elements", "matches", "row 1", "row 2"]
_OF_A_HIT: Final = ["damage", "destroys", "overflow", "attack", "successor", "matches", "left"]


@final
class OptionFeatures:
    def __init__(self, columns: Columns, cards: CardColumns) -> None:
        self._context: Final = columns.block(
            "context", ["lead", "first", "own Jarl", "enemy Jarl", "own weakest", "enemy weakest"]
        )
        self._ritual_context: Final = columns.block(
            "context", ["own damage", "enemy damage", "own pieces", "enemy pieces", "hand", "turn"]
        )
        self._moves: Final = MoveFeatures(columns, cards)
        self._done: Final = columns.block("done with", _QUESTIONS)
        self._free_swap: Final = columns.add("free swap")
        self._used: Final = cards.add(columns, "use")
        self._element: Final = columns.counted("element, with so many played", ABILITIES + 1)
        self._element_shields: Final = columns.counted("element's shields", ABILITIES + 1)
        self._rune: Final = columns.counted("rune", LUCK + 2)
        self._healed: Final = columns.counted("healed in row", 3)
        self._hit: Final = [columns.block(f"hit {side}", _OF_A_HIT) for side in ("own", "enemy")]
        self._on_piece: Final = [cards.add(columns, f"on {side}") for side in ("own", "enemy")]
        self._piece: Final = [columns.block(f"pick {s}", _OF_A_PIECE) for s in ("own", "enemy")]
        self._answered: Final = cards.add(columns, "answer to")
        self._kept: Final = cards.add(columns, "keep")
        self._ways: Final = columns.counted("way", keys.WAY.size)
        self._column_height: Final = columns.counted("column of height", 4)
        self._other: Final = columns.add("other option")

    def describe(
        self, state: GloryState, seat: int, legal: list[int], rng: Random, sink: Sink
    ) -> None:
        step = state.steps[-1]
        # The odds settle the dice. A draw pays many turns later, and the rule judges it better.
        if isinstance(step, (ChooseDeck, UseLuck, BattleReroll, Prediction)):
            sink.begin(heuristic_action(state, seat, rng))
            return
        board = self._describe_context(state, seat, sink)
        if isinstance(step, Movement):
            for option in distinct_among(state, seat, legal):
                sink.begin(option)
                self._describe_movement(board, step, option, sink)
        elif isinstance(step, Rituals):
            self._describe_rituals(board, legal, sink)
        else:
            for option in distinct_among(state, seat, legal):
                sink.begin(option)
                self._describe_answer(board, option, sink)

    def _describe_context(self, state: GloryState, seat: int, sink: Sink) -> Board:
        own, enemy = front_row(state, seat), front_row(state, opponent(seat))
        lead = own.total - enemy.total
        sink.add(self._context, max(-3.0, min(3.0, lead / 10)))  # lead
        sink.add(self._context + 1, float(state.first == seat))  # first
        sink.add(self._context + 2, min(state.sides[seat].defense, 60) / 30)  # own Jarl
        sink.add(self._context + 3, min(state.sides[opponent(seat)].defense, 60) / 30)  # enemy Jarl
        sink.add(self._context + 4, own.weakest / 10)  # own weakest
        sink.add(self._context + 5, enemy.weakest / 10)  # enemy weakest
        return Board(state, seat, own, lead)

    def _describe_movement(self, board: Board, step: Movement, option: int, sink: Sink) -> None:
        use = keys.use_in(option)
        if option == keys.DONE:
            sink.add(self._done, 1.0)  # movement
        elif abilities.is_activation(option):
            sink.add(self._used + abilities.card_of(board.state, board.seat, option), 1.0)
        elif use >= keys.PLACE:
            card = board.state.config.cards[keys.card_in(option)]
            self._moves.placement(board, card, use - keys.PLACE, sink)
            if board.state.config.has_abilities[card.number]:
                sink.add(self._used + card.number, 1.0)
        else:
            start, end = step.ends(board.state, option)
            sink.add(self._free_swap, float(keys.SWAP.has(option)))
            self._moves.move(board, start, end, sink)

    def _describe_rituals(self, board: Board, legal: list[int], sink: Sink) -> None:
        """Describe the plays. An Element that unlocks something is free, and so comes first."""
        state, seat = board.state, board.seat
        elements = [option for option in legal if _is_useful_element(state, seat, option)]
        if not elements:
            for enemy in range(2):
                side = opponent(seat) if enemy else seat
                sink.add(self._ritual_context + enemy, min(_damage_to(state, side), 40) / 10)
                sink.add(self._ritual_context + 2 + enemy, state.filled(side) / 6)
            sink.add(self._ritual_context + 4, state.sides[seat].hand.count() / 6)  # hand
            sink.add(self._ritual_context + 5, min(state.turn, 60) / 25)  # turn
        for option in elements or legal:
            sink.begin(option)
            if option == keys.DONE:
                sink.add(self._done + 1, 1.0)  # rituals
            elif abilities.is_activation(option):
                sink.add(self._used + abilities.card_of(state, seat, option), 1.0)
            else:
                self._describe_play(board, keys.card_in(option), sink)

    def _describe_play(self, board: Board, number: int, sink: Sink) -> None:
        state, card = board.state, board.state.config.cards[number]
        sink.add(self._used + number, 1.0)
        if card.kind == ELEMENT:
            played = min(state.sides[board.seat].elements[card.element], ABILITIES)
            sink.add(self._element + played, 1.0)
            sink.add(
                self._element_shields + played, shields_of(state, board.seat, card.element) / 2
            )

    def _describe_answer(self, board: Board, option: int, sink: Sink) -> None:
        state, seat, step = board.state, board.seat, board.state.steps[-1]
        if isinstance(step, NameTarget):
            self._describe_hit(board, spot_at(opponent(seat), keys.TARGET.index(option)), sink)
        elif isinstance(step, OfferProtection):
            is_moved = option != keys.DONE
            spot = spot_at(seat, keys.PROTECT.index(option)) if is_moved else step.target
            self._describe_hit(board, spot, sink)
        elif option == keys.DONE:
            kind = 2 if isinstance(step, UseRunes) else 3 if isinstance(step, CardChoice) else 4
            sink.add(self._done + kind, 1.0)
        elif isinstance(step, UseRunes):
            self._describe_rune(board, option, sink)
        elif isinstance(step, CardChoice):
            self._describe_card_answer(board, step, option, sink)
        elif keys.use_in(option) == keys.PLAY:
            self._describe_play(board, keys.card_in(option), sink)
        elif keys.UPKEEP.has(option):
            troll = state.piece(spot_at(seat, keys.UPKEEP.index(option)))
            sink.add(self._answered + troll.card.number, 1.0)
        else:
            sink.add(self._other, 1.0)

    def _describe_hit(self, board: Board, spot: int, sink: Sink) -> None:
        state, first = board.state, self._hit[int(seat_of(spot) != board.seat)]
        piece = state.piece(spot)
        left = stats.defense(state, piece)
        net = damage.net_damage(state, piece, state.margin, damage.resistance(state, spot, False))
        sink.add(first, min(net, left, 40) / 4)  # damage
        if net < left:
            sink.add(first + 6, min(left - net, 40) / 8)  # left
            return
        successor = state.grid[spot + 3] if row_of(spot) < 2 else None
        sink.add(first + 1, 1.0)  # destroys
        sink.add(first + 2, min(net - left, 40) / 2)  # overflow
        sink.add(first + 3, piece.card.attack / 3)  # attack
        sink.add(first + 4, 0.0 if successor is None else successor.card.attack / 3)  # successor
        sink.add(first + 5, matches_in_front(state, seat_of(spot), piece.card) / 2)  # matches

    def _describe_rune(self, board: Board, option: int, sink: Sink) -> None:
        state = board.state
        sink.add(self._rune + min(state.rune, LUCK + 1), 1.0)
        if keys.AIM_RUNE.has(option):
            bearer, aim = keys.pair_in(keys.AIM_RUNE, option, board.seat)
            if state.rune == HEALING:
                healed = min(state.piece(aim).damage, state.config.numbers.healing_rune)
                sink.add(self._healed + row_of(aim), healed / 3)
            else:
                self._moves.move(board, bearer, aim, sink)

    def _describe_card_answer(
        self, board: Board, step: CardChoice, option: int, sink: Sink
    ) -> None:
        state, asker = board.state, step.frame.card
        if keys.PICK.has(option):
            self._describe_pick(board, asker, keys.pick_in(option, board.seat), sink)
            return
        sink.add(self._answered + asker, 1.0)
        if isinstance(step, PickCard):
            verb = step.frame.verb(state)
            is_lost = isinstance(verb, Transfer) and verb.enemy != (verb.end in (DISCARD, BOTTOM))
            sink.add(self._kept + keys.card_in(option), -1.0 if is_lost else 1.0)
        elif keys.WAY.has(option):
            sink.add(self._ways + keys.WAY.index(option), 1.0)
        elif keys.COLUMN.has(option):
            sink.add(self._column_height + state.height(board.seat, keys.COLUMN.index(option)), 1.0)

    def _describe_pick(self, board: Board, asker: int, spot: int, sink: Sink) -> None:
        state, owner = board.state, seat_of(spot)
        first, piece = self._piece[int(owner != board.seat)], state.grid[spot]
        sink.add(self._on_piece[int(owner != board.seat)] + asker, 1.0)
        if row_of(spot) < 2:
            sink.add(first + 5 + row_of(spot), 1.0)
        if piece is not None:
            card = piece.card
            sink.add(first, card.attack / 4)  # attack
            sink.add(first + 1, (card.defense - piece.damage) / 8)  # defense
            sink.add(first + 2, piece.damage / 4)  # damage
            elements = min(elements_for(state.sides[owner], card.element), ABILITIES) / 2
            sink.add(first + 3, elements)  # elements
            sink.add(first + 4, matches_in_front(state, owner, card) / 3)  # matches


def _is_useful_element(state: GloryState, seat: int, option: int) -> bool:
    if keys.use_in(option) != keys.PLAY:
        return False
    card = state.config.cards[keys.card_in(option)]
    is_element = card.kind == ELEMENT and card.element != NONE
    return is_element and state.sides[seat].elements[card.element] < ABILITIES


def _damage_to(state: GloryState, seat: int) -> int:
    total = 0
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.grid[spot]
        if piece is not None:
            total += piece.damage
    return total
