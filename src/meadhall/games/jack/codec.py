"""A position as JSON, and back. Every name and order here is part of the snapshot format.

A set of cards is written as a list, because not every reader of JSON keeps a long integer exact.
"""

from typing import Any

from meadhall.games.jack.rules import abilities, attack, defence, piles, turn
from meadhall.games.jack.rules.state import Attack, JackState, Piece, Side, Strike
from meadhall.games.jack.rules.words import NONE
from meadhall.games.jack.shape import check
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.codec import step_types
from meadhall.kernel.stock import Hand, Stock

Json = dict[str, Any]

STEP_TYPES = step_types(abilities, attack, defence, piles, turn)

_FACTS = ("turn", "actions", "closes_after", "top_discard")
_COUNTERS = ("tokens", "actions", "rested")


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
    return {name: getattr(piece, name) for name in _COUNTERS} | {
        "card": piece.card.number,
        "seat": piece.seat,
        "stone": piece.stone,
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
    """Fill in a blank state. Raise `ValueError` if a card is missing or in two places."""
    check(state, data)
    for name in _FACTS:
        setattr(state, name, data[name])
    for side, saved in zip((state.jack, state.graidon), data["sides"], strict=True):
        _decode_side(side, saved)
    state.line.extend(_decode_piece(state, piece) for piece in data["line"])
    state.stock = Stock(tuple(data["draw_pile"]), tuple(map(set_of, data["returns"])))
    state.discards = set_of(data["discards"])
    state.attack = None if data["attack"] is None else _decode_attack(data["attack"])
    if sorted(_every_card(state)) != list(range(len(state.rules.cards))):
        raise ValueError("the cards are not those of the pack")
    return state


def _decode_side(side: Side, data: Json) -> None:
    held, shown, draws = set_of(data["hand"]), set_of(data["shown"]), tuple(data["draws"])
    if shown & ~held or len(draws) != (held ^ shown).bit_count():
        raise ValueError("a hand does not fit its draws")
    side.hand = Hand(held, held.bit_count(), shown, draws)
    side.score, side.kills, side.curse = data["score"], set_of(data["kills"]), data["curse"]


def _decode_piece(state: JackState, data: Json) -> Piece:
    piece = Piece(state.card(data["card"]), data["seat"])
    piece.gear, piece.hastened = set_of(data["gear"]), set_of(data["hastened"])
    for name in ("stone", *_COUNTERS):
        setattr(piece, name, data[name])
    return piece


def _decode_attack(data: Json) -> Attack:
    strikes = [
        Strike(target, offset, share, set_of(arms), set_of(guards))
        for target, offset, share, arms, guards in data["strikes"]
    ]
    return Attack(data["attacker"], strikes)


def _every_card(state: JackState) -> list[int]:
    cards = [*state.stock.pool, *members(state.discards)]
    for side in (state.jack, state.graidon):
        cards += [*members(side.hand.cards), *members(side.kills), side.curse]
    for piece in state.line:
        cards += [piece.card.number, *members(piece.gear), piece.stone]
    return [card for card in cards if card != NONE]
