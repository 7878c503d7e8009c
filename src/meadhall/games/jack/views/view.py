"""Builds what one viewer may know (R2)."""

from meadhall.games.jack.model.constants import NONE, SEAT_NAMES, offsets
from meadhall.games.jack.model.state import Attack, JackState, Piece
from meadhall.games.jack.rules import combat
from meadhall.games.jack.rules.attack import ChooseWeapons, SplitAttack
from meadhall.games.jack.rules.defence import is_foiled
from meadhall.games.jack.rules.strike_summary import strike_summaries
from meadhall.games.jack.views import types


def build_view(state: JackState, viewer: int | None) -> types.Position:
    return {
        "status": _status(state),
        "turn": state.turn,
        "mover": state.mover() if state.turn and not state.over else None,
        "actions": state.actions,
        "last_turn": state.last_turn(),
        "closing": state.closes_after > 0,
        "line": [_piece(state, piece) for piece in state.line],
        "sides": [_side(state, seat, viewer) for seat in range(2)],
        "draw_pile": state.draw_pile.count(),
        "discards": _ids(state, state.discards),
        "top_discard": _id(state, state.top_discard),
        "attack": None if state.attack is None or state.over else _attack(state, state.attack),
    }


def _status(state: JackState) -> str:
    if not state.turn:
        return "Dealing"
    limit = f" of {state.closes_after}" if state.closes_after else ""
    return f"Turn {state.turn}{limit}: {'game over' if state.over else SEAT_NAMES[state.mover()]}"


def _id(state: JackState, card: int) -> str | None:
    return None if card == NONE else state.card(card).id


def _ids(state: JackState, cards: int) -> list[str]:
    return [card.id for card in state.config.listed(cards)]


def _side(state: JackState, seat: int, viewer: int | None) -> types.Side:
    side = state.side(seat)
    known = side.hand.cards if seat == viewer else side.hand.shown
    return {
        "name": SEAT_NAMES[seat],
        "score": side.score,
        "hand": {"count": side.hand.count, "cards": _ids(state, known)},
        "kills": _ids(state, side.kills),
        "curse": _id(state, side.curse),
    }


def _piece(state: JackState, piece: Piece) -> types.Piece:
    return {
        "card": piece.card.id,
        "seat": piece.seat,
        "attack": piece.card.attack.value,
        "defence": combat.standing_defence(state, piece, piece.seat),
        "own_reach": offsets(combat.own_reach(piece)),
        "reach": offsets(combat.reach(state, piece, piece.gear)),
        "gear": _ids(state, piece.gear),
        "stone": _id(state, piece.stone),
        "tokens": piece.tokens,
        "wraith": piece.is_wraith(),
        "shielded": combat.is_shielded(state, piece, piece.seat),
        "defenceless": combat.is_defenceless(state, piece, piece.seat),
        "actions": piece.actions,
        "rests_until": piece.rested if piece.rested > state.turn else None,
    }


def _attack(state: JackState, attack: Attack) -> types.Attack:
    is_draft = bool(state.steps) and isinstance(state.steps[-1], SplitAttack | ChooseWeapons)
    cost: types.Cost = {
        "actions": combat.action_cost(state, attack),
        "cards": combat.attack_cost(state, attack.arms()),
    }
    return {
        "attacker": state.card(attack.attacker).id,
        "cost": cost if is_draft else None,
        "foiled": is_foiled(state),
        "strikes": strike_summaries(state, attack),
    }
