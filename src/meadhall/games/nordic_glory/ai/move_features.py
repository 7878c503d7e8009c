"""The features of placing or moving a shield: what that does to Row 1 and to the reserves."""

from typing import Final, final

from meadhall.games.nordic_glory.ai.front_row import FrontRow, elements_for, front_pieces
from meadhall.games.nordic_glory.ai.position_features import matches_in_front
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.side import ABILITIES
from meadhall.games.nordic_glory.model.spots import column_of, row_of
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.kernel.card_columns import CardColumns
from meadhall.kernel.learning import Columns, Sink

_OF_A_SHIELD: Final = ["attack", "defense", "elements", "matches"]


@final
class Board:
    """What all the options of one question share: the seat's Row 1, and its printed lead."""

    def __init__(self, state: GloryState, seat: int, front: FrontRow, lead: float) -> None:
        self.state: Final = state
        self.seat: Final = seat
        self.front: Final = front
        self.lead: Final = lead


@final
class MoveFeatures:
    def __init__(self, columns: Columns, cards: CardColumns) -> None:
        self._rows: Final = columns.counted("move between rows", 9)
        self._placed_in: Final = columns.counted("place in row", 3)
        self._placed: Final = [columns.block(f"placed in row {n}", _OF_A_SHIELD) for n in range(3)]
        self._behind: Final = columns.block("placed behind", ["defense", "damage"])
        self._forward: Final = [
            columns.block(f"forward to row {n}", _OF_A_SHIELD) for n in range(2)
        ]
        self._enhancement: Final = columns.add("enhancement gained")
        self._change: Final = columns.block(
            "front gains",
            ["total", "defense", "weakest", "resistance", "defense if behind", "weakest if behind"],
        )
        # What a qualifying shield is worth depends on the Jarl.
        self._qualifying: Final = [
            cards.add(columns, f"qualifies for ability {level + 1}") for level in range(ABILITIES)
        ]

    def placement(self, board: Board, card: Card, column: int, sink: Sink) -> None:
        state, seat = board.state, board.seat
        row, piece = state.height(seat, column), Piece(card, 0, seat, 0, 0, True)
        sink.add(self._placed_in + row, 1.0)
        sink.add(self._enhancement, float(card.enhancement == row))
        self._add_shield(board, piece, self._placed[row], 1.0, sink)
        pieces = front_pieces(state, seat)
        ahead = pieces[column]
        if ahead is None:
            pieces[column] = piece
            self._add_change(board, pieces, sink)
        else:
            sink.add(self._behind, (ahead.card.defense - ahead.damage) / 10)
            sink.add(self._behind + 1, ahead.damage / 5)

    def move(self, board: Board, start: int, end: int, sink: Sink) -> None:
        state, row = board.state, row_of(start)
        piece, partner, landing = state.piece(start), state.grid[end], row_of(end)
        if partner is None:
            is_same_column = column_of(start) == column_of(end)
            landing = state.height(board.seat, column_of(end)) - int(is_same_column)
        sink.add(self._rows + 3 * min(row, landing) + max(row, landing), 1.0)
        if row == landing:
            return
        forward, sign = self._forward[min(row, landing)], 1.0 if landing < row else -1.0
        self._add_shield(board, piece, forward, sign, sink)
        gained = int(piece.card.enhancement == landing) - int(piece.card.enhancement == row)
        if partner is not None:
            self._add_shield(board, partner, forward, -sign, sink)
            gained += int(partner.card.enhancement == row) - int(
                partner.card.enhancement == landing
            )
        sink.add(self._enhancement, float(gained))
        if row == 0 or landing == 0:
            pieces = front_pieces(state, board.seat)
            if row == 0:
                pieces[column_of(start)] = state.grid[start + 3] if partner is None else partner
            if landing == 0:
                pieces[column_of(end)] = piece
            self._add_change(board, pieces, sink)

    def _add_shield(self, board: Board, piece: Piece, first: int, sign: float, sink: Sink) -> None:
        card, side = piece.card, board.state.sides[board.seat]
        sink.add(first, sign * card.attack / 4)  # attack
        sink.add(first + 1, sign * (card.defense - piece.damage) / 8)  # defense
        sink.add(first + 2, sign * min(elements_for(side, card.element), ABILITIES) / 2)  # elements
        if first != self._forward[0]:
            matches = sign * matches_in_front(board.state, board.seat, card) / 2
            sink.add(first + 3, matches)  # matches

    def _add_change(self, board: Board, pieces: list[Piece | None], sink: Sink) -> None:
        side, before = board.state.sides[board.seat], board.front
        after = FrontRow(board.state.config.numbers, side, pieces)
        defense = (after.defense - before.defense) / 8
        weakest = (after.weakest - before.weakest) / 4
        behind = max(0.0, min(2.0, 0.5 - board.lead / 10))
        sink.add(self._change, (after.total - before.total) / 2)  # total
        sink.add(self._change + 1, defense)  # defense
        sink.add(self._change + 2, weakest)  # weakest
        sink.add(self._change + 3, (after.resistance - before.resistance) / 4)  # resistance
        sink.add(self._change + 4, defense * behind)  # defense if behind
        sink.add(self._change + 5, weakest * behind)  # weakest if behind
        jarl = side.jarl.number
        sink.add(self._qualifying[0] + jarl, float(after.qualifying_1 - before.qualifying_1))
        sink.add(self._qualifying[1] + jarl, float(after.qualifying_2 - before.qualifying_2))
        sink.add(self._qualifying[2] + jarl, float(after.qualifying_3 - before.qualifying_3))
