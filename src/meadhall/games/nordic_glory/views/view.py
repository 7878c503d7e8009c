"""Builds what one viewer may know (R49): the core view, with the text and sums of a board."""

from meadhall.games.nordic_glory.model.constants import NONE, SEAT_NAMES
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import seat_of, slot_key, spot_at
from meadhall.games.nordic_glory.model.state import GloryState
from meadhall.games.nordic_glory.pack.loaded_game import LoadedGame
from meadhall.games.nordic_glory.rules import damage, scoring, stats
from meadhall.games.nordic_glory.rules.score_sheet import score_sheet
from meadhall.games.nordic_glory.text import labels
from meadhall.games.nordic_glory.views import types
from meadhall.games.nordic_glory.views.core import core_view, piece_effects, side_effects
from meadhall.kernel.phrases import capital


def build_view(state: GloryState, viewer: int | None, known: LoadedGame) -> types.Position:
    """Build a viewer's view. `known` is the game as that viewer may know it."""
    seen = core_view(state, viewer)
    decks = [_deck(known, name) for name in known.options["decks"]]
    stage = "game over" if state.over else seen["phase"].title()
    return {
        "status": f"Turn {state.turn}: {stage}" if state.turn else stage,
        **seen,
        "sides": [_side(state, seat, side, decks[seat]) for seat, side in enumerate(seen["sides"])],
    }


def _deck(game: LoadedGame, name: str) -> types.DeckName:
    table = game.checked_pack.decks[name]
    deck: types.DeckName = {"id": name, "name": table.name}
    if table.built and not table.is_blank():
        deck["cards"] = dict(sorted(table.copies().items()))
    return deck


def _side(state: GloryState, seat: int, seen: types.CoreSide, deck: types.DeckName) -> types.Side:
    return {
        **seen,
        "jarl": {**seen["jarl"], "full": state.sides[seat].jarl.defense},
        "grid": [
            None if piece is None else _piece(state, spot_at(seat, slot), piece)
            for slot, piece in enumerate(seen["grid"])
        ],
        "effects": _with_texts(state, seen["effects"], side_effects(state, seat)),
        "name": SEAT_NAMES[seat],
        "dice_due": scoring.dice_due(state, seat),
        "sheet": score_sheet(state, seat),
        "deck": deck,
    }


def _with_texts(
    state: GloryState, seen: list[types.CoreEffect], effects: list[Effect]
) -> list[types.Effect]:
    return [
        {**entry, "text": capital(labels.effect(state, effect))}
        for entry, effect in zip(seen, effects, strict=True)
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
        "effects": _with_texts(state, seen.get("effects", []), piece_effects(state, piece)),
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
