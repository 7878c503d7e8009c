"""What one viewer may know (R49): a glance, with the words and sums that a board shows."""

from collections.abc import Mapping, Sequence
from typing import Any

from meadhall.games.nordic_glory.rules import damage, layers, scoring, wording
from meadhall.games.nordic_glory.rules.effects import Effect
from meadhall.games.nordic_glory.rules.glance import glance, piece_effects, side_effects
from meadhall.games.nordic_glory.rules.sheet import sheet
from meadhall.games.nordic_glory.rules.spots import slot_key, spot_at
from meadhall.games.nordic_glory.rules.state import GloryState
from meadhall.games.nordic_glory.rules.words import ELEMENTS, ENHANCEMENTS, NONE, SEAT_NAMES
from meadhall.kernel.phrases import capital

Json = dict[str, Any]


def view(state: GloryState, viewer: int | None, decks: Sequence[Mapping[str, str]]) -> Json:
    seen = glance(state, viewer)
    for seat, side in enumerate(seen["sides"]):
        _describe_side(state, seat, side)
        side["deck"] = dict(decks[seat])
    stage = "game over" if state.over else seen["phase"].title()
    return {"status": f"Turn {state.turn}: {stage}" if state.turn else stage} | seen


def _describe_side(state: GloryState, seat: int, side: Json) -> None:
    side["name"] = SEAT_NAMES[seat]
    side["jarl"]["full"] = state.sides[seat].jarl.defense
    side["dice_due"] = scoring.dice_due(state, seat)
    side["sheet"] = sheet(state, seat)
    _add_texts(state, side["effects"], side_effects(state, seat))
    for slot, piece in enumerate(side["grid"]):
        if piece is not None:
            spot = spot_at(seat, slot)
            piece = side["grid"][slot] = _standing(state, spot) | piece
            _add_texts(state, piece["effects"], piece_effects(state, state.piece(spot)))


def _add_texts(state: GloryState, entries: list[Json], effects: list[Effect]) -> None:
    for entry, effect in zip(entries, effects, strict=True):
        entry["text"] = capital(wording.effect(state, effect))


def _standing(state: GloryState, spot: int) -> Json:
    piece = state.piece(spot)
    elements = [layers.element(state, piece), layers.second_element(state, piece)]
    enhancement = layers.enhancement(state, piece)
    return {
        "id": piece.serial,
        "slot": slot_key(spot),
        "troll": piece.card.is_troll,
        "defense": max(0, layers.defense(state, piece)),
        "full": layers.full_defense(state, piece),
        "dr": damage.resistance(state, spot, False),
        "cap": damage.budget(state, piece),
        "elements": [ELEMENTS[element] for element in elements if element != NONE],
        "enhancement": None if enhancement == NONE else ENHANCEMENTS[enhancement],
        "pinned": not piece.card.is_troll and layers.is_pinned(state, spot),
        "caged": layers.is_caged(state, piece),
        "rune_live": state.rune != NONE and piece.card.rune == state.rune,
        "attachment": None,
        "effects": [],
    }
