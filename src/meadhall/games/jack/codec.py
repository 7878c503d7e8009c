"""A position as JSON, and back. Every name and order here is part of the snapshot format.

A set of cards is written as a list, because not every reader of JSON keeps a long integer exact.
"""

from typing import Any

from meadhall.games.jack.rules import attack, defence, piles, turn
from meadhall.games.jack.rules.state import Attack, JackState, Piece, Side, Strike
from meadhall.kernel.codec import step_types
from meadhall.kernel.stock import Hand, Stock, members, set_of

Json = dict[str, Any]

STEP_TYPES = step_types(attack, defence, piles, turn)

_FACTS = ("turn", "actions", "closes_after", "top_discard")
_MARKS = ("stone", "tokens", "actions", "rested")


def encode(state: JackState) -> Json:
    return {name: getattr(state, name) for name in _FACTS} | {
        "sides": [_encode_side(side) for side in (state.jack, state.graidon)],
        "line": [_encode_piece(piece) for piece in state.line],
        "draw_pile": list(state.stock.pool),
        "returns": [members(cards) for cards in state.stock.returns],
        "discards": members(state.discards),
        "attack": state.attack and _encode_attack(state.attack),
    }


def _encode_side(side: Side) -> Json:
    return {
        "hand": members(side.hand.cards),
        "shown": members(side.hand.shown),
        "draws": list(side.hand.draws),
        "score": side.score,
        "kills": members(side.kills),
        "curse": side.curse,
    }


def _encode_piece(piece: Piece) -> Json:
    return {name: getattr(piece, name) for name in _MARKS} | {
        "card": piece.card.number,
        "seat": piece.seat,
        "gear": members(piece.gear),
        "hastened": members(piece.hastened),
    }


def _encode_attack(ongoing: Attack) -> Json:
    strikes = [
        [strike.target, strike.offset, strike.share, members(strike.arms), members(strike.guards)]
        for strike in ongoing.strikes
    ]
    return {"attacker": ongoing.attacker, "strikes": strikes}


def decode(state: JackState, data: Json) -> JackState:
    """Fill in a state that is still blank."""
    for name in _FACTS:
        setattr(state, name, data[name])
    for side, saved in zip((state.jack, state.graidon), data["sides"], strict=True):
        held = saved["hand"]
        side.hand = Hand(set_of(held), len(held), set_of(saved["shown"]), tuple(saved["draws"]))
        side.score, side.kills, side.curse = saved["score"], set_of(saved["kills"]), saved["curse"]
    state.line.extend(_decode_piece(state, piece) for piece in data["line"])
    state.stock = Stock(tuple(data["draw_pile"]), tuple(map(set_of, data["returns"])))
    state.discards = set_of(data["discards"])
    state.attack = data["attack"] and _decode_attack(data["attack"])
    return state


def _decode_piece(state: JackState, data: Json) -> Piece:
    piece = Piece(state.card(data["card"]), data["seat"])
    piece.gear, piece.hastened = set_of(data["gear"]), set_of(data["hastened"])
    for name in _MARKS:
        setattr(piece, name, data[name])
    return piece


def _decode_attack(data: Json) -> Attack:
    strikes = [
        Strike(target, offset, share, set_of(arms), set_of(guards))
        for target, offset, share, arms, guards in data["strikes"]
    ]
    return Attack(data["attacker"], strikes)
