"""The part of a side's view that is the same for every viewer: its pieces, effects and score.

It is compiled, because the server builds it for every move.
"""

from meadhall.games.nordic_glory.model.constants import NONE, SEAT_NAMES
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import seat_of, slot_key, spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.rules import damage, scoring, stats
from meadhall.games.nordic_glory.rules.score_sheet import score_sheet
from meadhall.games.nordic_glory.text import labels
from meadhall.games.nordic_glory.views import types
from meadhall.games.nordic_glory.views.core import (
    card_id,
    core_grid,
    core_jarl,
    piece_effects,
    side_effects,
)
from meadhall.kernel.phrases import capital


def public_side(state: GloryState, seat: int) -> types.PublicSide:
    grid = core_grid(state, seat)
    return {
        "jarl": {**core_jarl(state, seat), "full": state.sides[seat].jarl.defense},
        "grid": [
            None if piece is None else _piece(state, spot_at(seat, slot), piece)
            for slot, piece in enumerate(grid)
        ],
        "effects": _with_texts(state, side_effects(state, seat)),
        "name": SEAT_NAMES[seat],
        "dice_due": scoring.dice_due(state, seat),
        "sheet": score_sheet(state, seat),
    }


def _with_texts(state: GloryState, effects: list[Effect]) -> list[types.Effect]:
    cards = state.config.cards
    return [
        {"card": card_id(cards, effect.card), "text": capital(labels.effect(state, effect))}
        for effect in effects
    ]


def _piece(state: GloryState, spot: int, seen: types.CorePiece) -> types.Piece:
    piece = state.piece(spot)
    elements = [stats.element(state, piece), stats.second_element(state, piece)]
    enhancement, rune = stats.enhancement(state, piece), stats.rune(state, piece)
    glossary, card = state.config.glossary, state.real_card(piece)
    shown: types.Piece = {
        **seen,
        "id": piece.serial,
        "slot": slot_key(spot),
        "troll": piece.card.is_troll,
        "defense": max(0, stats.defense(state, piece)),
        "full": stats.full_defense(state, piece),
        "dr": damage.resistance(state, spot, False),
        "cap": damage.cap_remaining(state, piece),
        "elements": [glossary.elements[element] for element in elements if element != NONE],
        "enhancement": None if enhancement == NONE else glossary.enhancements[enhancement],
        "pinned": not piece.card.is_troll and stats.is_pinned(state, spot),
        "caged": stats.is_caged(state, spot),
        "rune_live": state.rune != NONE and rune == state.rune,
        "attachment": seen.get("attachment"),
        "effects": _with_texts(state, piece_effects(state, piece)) if "effects" in seen else [],
    }
    if rune != piece.card.rune:
        shown["rune"] = glossary.runes[rune]
    if state.is_token(piece.serial):
        shown["token"] = True
    if piece.player != seat_of(spot) and not piece.card.is_troll:
        shown["owner"] = piece.player
    if card != piece.card.number:
        shown["copy_by"] = state.config.cards[card].id
    return shown
