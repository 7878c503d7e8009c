"""Builds the fields of an event that let a board animate it without a view."""

from typing import Final

from meadhall.games.nordic_glory.model import events
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    BATTLEFIELD,
    BOTTOM,
    DISCARD,
    FACE_DOWN,
    HAND,
    IN_DECK,
    LOOKING,
    ON_JARL,
    SHIELD_DECK,
    TOP,
)
from meadhall.games.nordic_glory.model.spots import SLOTS
from meadhall.games.nordic_glory.model.state import GloryState, Piece

_ZONES: Final = {
    HAND: "hand",
    LOOKING: "looking",
    TOP: "deck",
    BOTTOM: "deck",
    IN_DECK: "deck",
    BATTLEFIELD: "grid",
    ON_JARL: "jarl",
    FACE_DOWN: "face_down",
}


def card_move(card: Card, start: int, end: int, seats: list[int]) -> events.CardMove:
    """A card's move between two places, with only its back shown."""
    deck = "shield" if card.back == SHIELD_DECK else "ritual"
    return {"deck": deck, "start": _zone(card, start), "end": _zone(card, end), "seats": seats}


def face_up(move: events.CardMove, card: Card) -> events.CardMove:
    """The same move, for a viewer who sees the card."""
    shown = move.copy()
    shown["card"] = card.id
    return shown


def _zone(card: Card, place: int) -> str:
    if place == DISCARD:
        return "valhalla" if card.back == SHIELD_DECK else "discard"
    return _ZONES[place]


def arrival(piece: Piece) -> events.Arrival:
    card = piece.card
    return {
        "id": piece.serial,
        "attack": card.attack,
        "defense": card.defense,
        "fresh": piece.fresh,
    }


def piece_ids(state: GloryState, seat: int) -> list[int]:
    """The serial of the piece in each of a seat's slots, or 0."""
    slots = state.grid[seat * SLOTS : seat * SLOTS + SLOTS]
    return [0 if piece is None else piece.serial for piece in slots]


def elements_held(state: GloryState, seat: int, card: Card) -> dict[str, int]:
    """How many of an Element card lie on a seat's Jarl, by the element's name."""
    return {state.config.glossary.elements[card.element]: state.sides[seat].elements[card.element]}
