"""The fields of a snapshot, and their ranges. Changing a name or a row needs a migration."""

from typing import Any

from meadhall.games.jack.model.config import Config
from meadhall.games.jack.model.constants import CHARACTER, FARTHEST, GRAIDON, JACK, NONE
from meadhall.games.jack.model.keys import Keys
from meadhall.games.jack.model.state import Attack, JackState, Piece, Side, Strike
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
from meadhall.kernel.steps import Step

SEAT = whole(JACK, GRAIDON)


def state_fields(
    game: Game[JackState], config: Config, keys: Keys, step_fields: dict[str, list[Field]]
) -> StateFields[JackState]:
    """The table of a state's fields. `step_fields` has those of the steps, by name."""

    def build(
        steps: list[Step[Any]],
        sides: tuple[Side, Side],
        line: list[Piece],
        draw_pile: tuple[int, ...],
        returns: tuple[int, ...],
        discards: int,
    ) -> JackState:
        state = JackState(game, steps, config, keys, *sides, line, SharedDeck(draw_pile, returns))
        state.discards = discards
        if sorted(_every_card(state)) != list(range(len(config.cards))):
            raise ValueError("a card is missing, or is in two places")
        return state

    card, cards = index(config.cards), listed_bitset(config.cards)
    a_turn = whole(0, config.numbers.turn_limit)
    return StateFields(
        build,
        arguments={
            "sides": MappedField(
                lambda state: (state.jack, state.graidon), tuple_of(_side(config), 2)
            ),
            "line": list_of(_piece(config)),
            "draw_pile": MappedField("draw_pile.pool", tuple_of(card)),
            "returns": MappedField("draw_pile.returns", tuple_of(cards)),
            "discards": cards,
        },
        attributes={
            "top_discard": index(config.cards, NONE),
            "attack": maybe(_attack(config)),
            "turn": a_turn,
            "actions": COUNT,
            "closes_after": a_turn,
        },
        steps=step_fields,
    )


def _character(config: Config) -> Field:
    return one_of(card.number for card in config.cards if card.kind == CHARACTER)


def _side(config: Config) -> Field:
    def build(hand: int, shown: int, draws: tuple[int, ...], *rest: int) -> Side:
        if shown & ~hand or len(draws) != (hand ^ shown).bit_count():
            raise ValueError("a hand does not fit its draws")
        return Side(Hand(hand, hand.bit_count(), shown, draws), *rest)

    cards = listed_bitset(config.cards)
    return as_object(
        build,
        arguments={
            "hand": MappedField("hand.cards", cards),
            "shown": MappedField("hand.shown", cards),
            "draws": MappedField("hand.draws", tuple_of(COUNT)),
            "score": COUNT,
            "kills": cards,
            "curse": index(config.cards, NONE),
        },
    )


def _piece(config: Config) -> Field:
    card = converted(_character(config), config.cards.__getitem__, lambda card: card.number)
    return as_object(
        Piece,
        arguments={"card": card, "seat": SEAT},
        attributes={
            "gear": listed_bitset(config.cards),
            "stone": index(config.cards, NONE),
            "tokens": COUNT,
            "actions": COUNT,
            "hastened": listed_bitset(config.cards),
            "rested": COUNT,
        },
    )


def _attack(config: Config) -> Field:
    strike = as_row(
        Strike,
        arguments={
            "target": _character(config),
            "offset": whole(-FARTHEST, FARTHEST),
            "share": COUNT,
            "arms": listed_bitset(config.cards),
            "guards": listed_bitset(config.cards),
        },
    )
    return as_object(Attack, arguments={"attacker": _character(config), "strikes": list_of(strike)})


def _every_card(state: JackState) -> list[int]:
    cards = [*state.draw_pile.pool, *members(state.discards)]
    for side in (state.jack, state.graidon):
        cards += [*members(side.hand.cards), *members(side.kills), side.curse]
    for piece in state.line:
        cards += [piece.card.number, *members(piece.gear), piece.stone]
    return [card for card in cards if card != NONE]
