"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from typing import Any

from meadhall.games.jack.model.cards import Rules
from meadhall.games.jack.model.constants import CHARACTER, FARTHEST, GRAIDON, JACK, NONE
from meadhall.games.jack.model.keys import Keys
from meadhall.games.jack.model.state import Attack, JackState, Piece, Side, Strike
from meadhall.games.jack.rules import abilities, attack, defence, piles, turn
from meadhall.kernel.bitsets import members
from meadhall.kernel.game import Game
from meadhall.kernel.hidden.shared_deck import Hand, SharedDeck
from meadhall.kernel.snapshot.classes import MappedField, StateFields, as_object, as_row
from meadhall.kernel.snapshot.fields import (
    COUNT,
    Field,
    converted,
    index,
    list_of,
    listed_bitset,
    maybe,
    one_of,
    tuple_of,
    whole,
)
from meadhall.kernel.snapshot.steps import step_types
from meadhall.kernel.steps import Step

STEP_TYPES = step_types(abilities, attack, defence, piles, turn)

_SEAT = whole(JACK, GRAIDON)


def state_fields(game: Game[JackState], rules: Rules, keys: Keys) -> StateFields[JackState]:
    def build(
        steps: list[Step[Any]],
        sides: tuple[Side, Side],
        line: list[Piece],
        draw_pile: tuple[int, ...],
        returns: tuple[int, ...],
        discards: int,
    ) -> JackState:
        state = JackState(game, steps, rules, keys, *sides, line, SharedDeck(draw_pile, returns))
        state.discards = discards
        if sorted(_every_card(state)) != list(range(len(rules.cards))):
            raise ValueError("a card is missing, or is in two places")
        return state

    card, cards = index(rules.cards), listed_bitset(rules.cards)
    a_turn = whole(0, rules.numbers.turn_limit)
    return StateFields(
        build,
        arguments={
            "sides": MappedField(
                lambda state: (state.jack, state.graidon), tuple_of(_side(rules), 2)
            ),
            "line": list_of(_piece(rules)),
            "draw_pile": MappedField("stock.pool", tuple_of(card)),
            "returns": MappedField("stock.returns", tuple_of(cards)),
            "discards": cards,
        },
        attributes={
            "top_discard": index(rules.cards, NONE),
            "attack": maybe(_attack(rules)),
            "turn": a_turn,
            "actions": COUNT,
            "closes_after": a_turn,
        },
        steps={
            "discard": [_SEAT, whole(0, len(rules.cards))],
            "charge": [_SEAT, COUNT],
            "draw": [_SEAT, COUNT, COUNT],
            "salvage": [_SEAT, card],
            "spend-spell": [card],
            "react": [_SEAT],
        },
    )


def _character(rules: Rules) -> Field:
    return one_of(card.number for card in rules.cards if card.kind == CHARACTER)


def _side(rules: Rules) -> Field:
    def build(hand: int, shown: int, draws: tuple[int, ...], *rest: int) -> Side:
        if shown & ~hand or len(draws) != (hand ^ shown).bit_count():
            raise ValueError("a hand does not fit its draws")
        return Side(Hand(hand, hand.bit_count(), shown, draws), *rest)

    cards = listed_bitset(rules.cards)
    return as_object(
        build,
        arguments={
            "hand": MappedField("hand.cards", cards),
            "shown": MappedField("hand.shown", cards),
            "draws": MappedField("hand.draws", tuple_of(COUNT)),
            "score": COUNT,
            "kills": cards,
            "curse": index(rules.cards, NONE),
        },
    )


def _piece(rules: Rules) -> Field:
    card = converted(_character(rules), rules.cards.__getitem__, lambda card: card.number)
    return as_object(
        Piece,
        arguments={"card": card, "seat": _SEAT},
        attributes={
            "gear": listed_bitset(rules.cards),
            "stone": index(rules.cards, NONE),
            "tokens": COUNT,
            "actions": COUNT,
            "hastened": listed_bitset(rules.cards),
            "rested": COUNT,
        },
    )


def _attack(rules: Rules) -> Field:
    strike = as_row(
        Strike,
        arguments={
            "target": _character(rules),
            "offset": whole(-FARTHEST, FARTHEST),
            "share": COUNT,
            "arms": listed_bitset(rules.cards),
            "guards": listed_bitset(rules.cards),
        },
    )
    return as_object(Attack, arguments={"attacker": _character(rules), "strikes": list_of(strike)})


def _every_card(state: JackState) -> list[int]:
    cards = [*state.stock.pool, *members(state.discards)]
    for side in (state.jack, state.graidon):
        cards += [*members(side.hand.cards), *members(side.kills), side.curse]
    for piece in state.line:
        cards += [piece.card.number, *members(piece.gear), piece.stone]
    return [card for card in cards if card != NONE]
