"""Playing a card from the hand: placing, equipping, and the magic that works at once."""

from typing import Final, final

from meadhall.games.jack.model import keys
from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import LEFT, MIDDLE, NONE, RIGHT, SPELL
from meadhall.games.jack.model.keys import Move
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules.battle_line import end_refusal, join, leave
from meadhall.games.jack.rules.move_rule import MoveRule
from meadhall.games.jack.rules.piles import (
    TakeRandomDiscard,
    discard_from_hand,
    pay_sacrifice,
    remove_from_hand,
    shuffle_in,
)
from meadhall.games.jack.text import labels, log, refusals
from meadhall.kernel.bitsets import has, members
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Reason


def actions_to_play(card: Card) -> int:
    """The actions that it takes to play a card. A spell is free (R8)."""
    return 0 if card.kind == SPELL else 1


def add_play_options(state: JackState, seat: int, card: Card, options: list[int]) -> None:
    """Add the options that might play this card."""
    verb = keys.play_verb(card)
    first = state.keys.of(verb, card.number)
    if verb == keys.PLACE:
        if card.side == seat:
            options.append(first + LEFT)
            options.append(first + RIGHT)
            if card.power.kind == MIDDLE:
                options.extend([first + 2 + piece.card.number for piece in state.line])
    elif verb == keys.CURSE:
        options.append(first)
    elif verb == keys.RAISE:
        add_return_options(first, state.side(seat).kills, options)
    else:
        owner = seat if verb == keys.EQUIP else opponent(seat)
        for piece in state.line:
            if piece.seat == owner:
                options.append(first + piece.card.number)


def add_return_options(first: int, kill_pile: int, options: list[int]) -> None:
    """Add the options that put each character of a kill pile on either end."""
    for character in members(kill_pile):
        options.append(first + 2 * character + LEFT)
        options.append(first + 2 * character + RIGHT)


class Play(MoveRule):
    """A move that plays a card from the hand. A subclass adds its own refusal and effect."""

    def refusal(self, state: JackState, seat: int, move: Move) -> Reason | None:
        card = state.card(move.card)
        if not state.side(seat).hand.has(move.card):
            return refusals.NOT_IN_HAND
        reason = self.play_refusal(state, seat, card, move)
        if reason is None and actions_to_play(card) > state.actions:
            return refusals.NO_ACTIONS
        return reason

    def make(self, state: JackState, seat: int, move: Move) -> None:
        card = state.card(move.card)
        state.actions -= actions_to_play(card)
        self.play(state, seat, card, move)

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        raise NotImplementedError

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        raise NotImplementedError


@final
class PlaceCharacter(Play):
    """Put a character on an end of the line, or between two others (R3, R4)."""

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        if card.side != seat:
            return refusals.OTHER_SIDES_CHARACTER
        if move.target == NONE:
            is_barred = card.power.kind == MIDDLE and len(state.line) >= 2
            return refusals.MIDDLE_ONLY if is_barred else end_refusal(state, move.way)
        place = state.find(move.target)
        if place == NONE:
            return refusals.NOT_IN_LINE
        return refusals.NOT_A_GAP if place == len(state.line) - 1 else None

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        remove_from_hand(state, seat, card.number)
        if move.target == NONE:
            join(state, seat, card.number, move.way)
        else:
            state.line.insert(state.find(move.target) + 1, Piece(card, seat))
        log.placed(state, seat, move)

    def label(self, state: JackState, move: Move) -> str:
        return f"Place {state.card(move.card).title()} {labels.placement(state, move)}"


@final
class Equip(Play):
    """Give an item or a spell to one of the seat's characters (R6)."""

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        place = state.find(move.target)
        if place == NONE:
            return refusals.NOT_IN_LINE
        return None if state.line[place].seat == seat else refusals.NOT_YOURS

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        remove_from_hand(state, seat, card.number)
        state.edit(state.find(move.target)).gear |= card.bit
        log.acted(state, "equip", seat, move, "{who} gives {card} to {target}.")

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Give {card} to {target}")


@final
class Curse(Play):
    """Curse the opponent (R28)."""

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        return None if state.side(opponent(seat)).curse == NONE else refusals.ALREADY_CURSED

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        remove_from_hand(state, seat, card.number)
        state.side(opponent(seat)).curse = card.number
        log.acted(state, "curse", seat, move, "{who} curses {foe} with {card}.")

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Curse your opponent with {card}")


def _enemy_refusal(state: JackState, seat: int, move: Move) -> Reason | None:
    place = state.find(move.target)
    if place == NONE:
        return refusals.NOT_IN_LINE
    return refusals.NOT_AN_ENEMY if state.line[place].seat == seat else None


def _rank_refusal(state: JackState, spell: Card, move: Move) -> Reason | None:
    return refusals.RANK_TOO_HIGH if state.card(move.target).rank > spell.power.rank else None


@final
class Banish(Play):
    """Shuffle an enemy into the draw pile (R29)."""

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        return _enemy_refusal(state, seat, move) or _rank_refusal(state, card, move)

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        piece = state.piece(move.target)
        leave(state, state.find(move.target))
        shuffle_in(state, 1 << move.target)
        discard_from_hand(state, seat, card.number)
        log.banished(state, seat, move, piece)

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Banish {target} with {card}")


@final
class Petrify(Play):
    """Turn an enemy to stone (R30)."""

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        reason = _enemy_refusal(state, seat, move)
        if reason is None and state.piece(move.target).stone != NONE:
            return refusals.ALREADY_STONE
        return reason

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        remove_from_hand(state, seat, card.number)
        state.edit(state.find(move.target)).stone = card.number
        log.acted(state, "petrify", seat, move, "{who} turns {target} to stone with {card}.")

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Petrify {target} with {card}")


@final
class Transform(Play):
    """Take control of an enemy for some turns (R31)."""

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        reason = _enemy_refusal(state, seat, move) or _rank_refusal(state, card, move)
        if reason is None and state.card(move.target).side == seat:
            return refusals.ALREADY_TURNED
        return reason

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        piece = state.edit(state.find(move.target))
        piece.seat, piece.tokens, piece.actions = seat, card.power.turns, 0
        discard_from_hand(state, seat, card.number)
        log.transformed(state, seat, move)
        state.push(TakeRandomDiscard(seat, card.number))

    def label(self, state: JackState, move: Move) -> str:
        return labels.fill_in(state, move, "Win over {target} with {card}")


@final
class Raise(Play):
    """Put a character from the seat's kill pile into the line, as a wraith (R32)."""

    def play_refusal(self, state: JackState, seat: int, card: Card, move: Move) -> Reason | None:
        side = state.side(seat)
        if not has(side.kills, move.target):
            return refusals.NOT_YOUR_KILL
        reason = _rank_refusal(state, card, move) or end_refusal(state, move.way)
        if reason is None and card.power.cost > side.hand.count - 1:
            return refusals.CANNOT_PAY
        return reason

    def play(self, state: JackState, seat: int, card: Card, move: Move) -> None:
        discard_from_hand(state, seat, card.number)
        state.side(seat).kills ^= 1 << move.target
        join(state, seat, move.target, move.way)
        gain = card.power.gain if seat == state.mover() else 0
        state.actions += gain
        log.raised(state, seat, move, gain)
        pay_sacrifice(state, seat, card.power.cost)

    def label(self, state: JackState, move: Move) -> str:
        price = labels.price(0, state.card(move.card).power.cost)
        return labels.fill_in(state, move, "Raise {target} as a wraith on the {way}") + price


# In the order of their verbs.
PLAYS: Final[list[MoveRule]] = [
    PlaceCharacter(),
    Equip(),
    Curse(),
    Banish(),
    Petrify(),
    Transform(),
    Raise(),
]
