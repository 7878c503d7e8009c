"""Joining and leaving the battle line (§3), and what a death scores (§6)."""

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import LEFT, MERGE, NONE, RETURN, RIGHT, ROUT, SPELL
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules.piles import discard, merge, shuffle_in
from meadhall.games.jack.text import log, refusals
from meadhall.kernel.bitsets import members
from meadhall.kernel.duel import opponent
from meadhall.kernel.steps import Reason


def end_refusal(state: JackState, way: int) -> Reason | None:
    """Why a character cannot join this end. An empty line has only a left one."""
    return refusals.LINE_IS_EMPTY if way == RIGHT and not state.line else None


def join(state: JackState, seat: int, character: int, way: int) -> None:
    """Put a character on one end."""
    state.line.insert(0 if way == LEFT else len(state.line), Piece(state.card(character), seat))


def leave(state: JackState, place: int) -> None:
    """Take a character out of the line, and discard every card on it (R6)."""
    piece = state.line.pop(place)
    for card in members(piece.gear):
        discard(state, card)
    if piece.stone != NONE:
        discard(state, piece.stone)


def unequip(state: JackState, place: int, card: Card) -> None:
    piece = state.edit(place)
    piece.gear ^= card.bit
    piece.hastened &= piece.gear


def spend_cards(state: JackState, place: int, cards: int) -> None:
    """Finish using cards that are paid for: merge if one says so, and spend the spells (R16)."""
    used = state.config.listed(cards)
    for card in used:
        if card.power.kind == MERGE and not card.has_paid_merge:
            merge(state)
    for card in used:
        if card.kind == SPELL:
            unequip(state, place, card)
            if card.power.kind == RETURN:
                shuffle_in(state, card.bit)
            else:
                discard(state, card.number)
            log.used_up(state, card)


def kill(state: JackState, place: int, killer: Card) -> None:
    """Remove a character, and score it for the side that it was printed to oppose (R22)."""
    piece = state.line[place]
    victim, scorer = piece.card, state.side(opponent(piece.card.side))
    points = 0 if piece.is_wraith() else victim.rank
    routed = points > 0 and killer.power.kind == ROUT and victim.rank >= killer.power.rank
    leave(state, place)
    scorer.score += points
    if routed:
        shuffle_in(state, victim.bit)
    else:
        scorer.kills |= victim.bit
    log.killed(state, piece, points, routed)
