"""A position as JSON, and back. Every name and order here is part of the snapshot format.

A set of cards is written as a list, because not every reader of JSON keeps a long integer exact.
"""

from typing import Any

from meadhall.games.jack.rules import abilities, attack, defence, piles, turn
from meadhall.games.jack.rules.state import Attack, JackState, Piece, Side, Strike
from meadhall.games.jack.rules.words import CHARACTER, FARTHEST, GRAIDON, JACK, NONE
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.codec import step_types, within
from meadhall.kernel.stock import Hand, Stock

Json = dict[str, Any]

STEP_TYPES = step_types(abilities, attack, defence, piles, turn)

_FACTS = ("turn", "actions", "closes_after", "top_discard")
_COUNTERS = ("tokens", "actions", "rested")
_MOST = 10**6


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
    state.turn = within(data["turn"], 0, state.rules.numbers.turn_limit)
    state.actions = within(data["actions"], 0, _MOST)
    state.closes_after = within(data["closes_after"], 0, state.rules.numbers.turn_limit)
    state.top_discard = _card(state, data["top_discard"], NONE)
    for side, saved in zip((state.jack, state.graidon), data["sides"], strict=True):
        _decode_side(state, side, saved)
    state.line.extend(_decode_piece(state, piece) for piece in data["line"])
    pool = tuple(_card(state, card) for card in data["draw_pile"])
    state.stock = Stock(pool, tuple(_cards(state, cards) for cards in data["returns"]))
    state.discards = _cards(state, data["discards"])
    state.attack = None if data["attack"] is None else _decode_attack(state, data["attack"])
    if sorted(_every_card(state)) != list(range(len(state.rules.cards))):
        raise ValueError("the cards are not those of the pack")
    return state


def _card(state: JackState, number: object, least: int = 0) -> int:
    return within(number, least, len(state.rules.cards) - 1)


def _cards(state: JackState, numbers: list[object]) -> int:
    return set_of([_card(state, number) for number in numbers])


def _decode_side(state: JackState, side: Side, data: Json) -> None:
    held, shown = _cards(state, data["hand"]), _cards(state, data["shown"])
    draws = tuple(within(era, 0, _MOST) for era in data["draws"])
    if shown & ~held or len(draws) != (held ^ shown).bit_count():
        raise ValueError("a hand does not fit its draws")
    side.hand = Hand(held, held.bit_count(), shown, draws)
    side.score, side.kills = within(data["score"], 0, _MOST), _cards(state, data["kills"])
    side.curse = _card(state, data["curse"], NONE)


def _decode_piece(state: JackState, data: Json) -> Piece:
    piece = Piece(state.card(_card(state, data["card"])), within(data["seat"], JACK, GRAIDON))
    if piece.card.kind != CHARACTER:
        raise ValueError("only characters stand in the line")
    piece.gear, piece.hastened = _cards(state, data["gear"]), _cards(state, data["hastened"])
    piece.stone = _card(state, data["stone"], NONE)
    for name in _COUNTERS:
        setattr(piece, name, within(data[name], 0, _MOST))
    return piece


def _decode_attack(state: JackState, data: Json) -> Attack:
    strikes = [
        Strike(
            _card(state, target),
            within(offset, -FARTHEST, FARTHEST),
            within(share, 0, _MOST),
            _cards(state, arms),
            _cards(state, guards),
        )
        for target, offset, share, arms, guards in data["strikes"]
    ]
    return Attack(_card(state, data["attacker"]), strikes)


def _every_card(state: JackState) -> list[int]:
    cards = [*state.stock.pool, *members(state.discards)]
    for side in (state.jack, state.graidon):
        cards += [*members(side.hand.cards), *members(side.kills), side.curse]
    for piece in state.line:
        cards += [piece.card.number, *members(piece.gear), piece.stone]
    return [card for card in cards if card != NONE]
