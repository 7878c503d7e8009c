"""What one viewer may know (R49), built up from nothing."""

from collections.abc import Mapping, Sequence
from typing import Any

from meadhall.games.nordic_glory.rules import damage, layers, scoring, wording
from meadhall.games.nordic_glory.rules import effects as fx
from meadhall.games.nordic_glory.rules.effects import Effect
from meadhall.games.nordic_glory.rules.sheet import sheet
from meadhall.games.nordic_glory.rules.spots import SLOTS, slot_key, spot_at
from meadhall.games.nordic_glory.rules.state import GloryState
from meadhall.games.nordic_glory.rules.words import (
    ELEMENTS,
    ENHANCEMENTS,
    NONE,
    PHASES,
    RITUAL_DECK,
    RUNES,
    SEAT_NAMES,
    SHIELD_DECK,
)
from meadhall.kernel.phrases import capital
from meadhall.kernel.zones import Deck, Pile, faces

Json = dict[str, Any]


def view(state: GloryState, viewer: int | None, decks: Sequence[Mapping[str, str]]) -> Json:
    phase = PHASES[state.phase] if state.turn else "setup"
    stage = "game over" if state.over else phase.title()
    battle = {"winner": _seat(state.winner), "margin": state.margin}
    return {
        "status": f"Turn {state.turn}: {stage}" if state.turn else stage,
        "turn": state.turn,
        "phase": phase,
        "first": _seat(state.first),
        "rune": {"face": state.face, "rune": RUNES[state.rune]} if state.face else None,
        "last_face": state.last_face or None,
        "battle": battle if state.fought else None,
        "sides": [_side(state, seat, viewer) | {"deck": dict(decks[seat])} for seat in range(2)],
    }


def _seat(seat: int) -> int | None:
    return None if seat == NONE else seat


def _card(state: GloryState, card: int | None) -> str | None:
    return None if card is None or card == NONE else state.rules.cards[card].id


def _side(state: GloryState, seat: int, viewer: int | None) -> Json:
    side = state.sides[seat]
    elements = {ELEMENTS[element]: count for element, count in enumerate(side.elements) if count}
    return {
        "name": SEAT_NAMES[seat],
        "jarl": {
            "card": side.jarl.id,
            "defense": side.defense,
            "full": side.jarl.defense,
            "elements": elements,
        },
        "grid": [_piece(state, spot_at(seat, slot)) for slot in range(SLOTS)],
        "hand": {
            "shields": _pile(state, side.hand, viewer, SHIELD_DECK),
            "rituals": _pile(state, side.hand, viewer, RITUAL_DECK),
        },
        "looking": _pile(state, side.looking, viewer),
        "valhalla": _pile(state, side.valhalla, viewer),
        "discard": _pile(state, side.discard, viewer),
        "playing": _card(state, side.playing),
        "shield_deck": _deck(state, side.shield_deck, viewer),
        "ritual_deck": _deck(state, side.ritual_deck, viewer),
        "dice": list(side.dice),
        "dice_due": scoring.dice_due(state, seat),
        "effects": [_effect(state, e) for e in state.effects if e.shield == 0 and e.seat == seat],
        "sheet": sheet(state, seat),
    }


def _pile(state: GloryState, pile: Pile, viewer: int | None, back: int = NONE) -> Json:
    known = [card for card in pile.known(viewer) if back in (NONE, state.rules.backs[card])]
    count = pile.count() if back == NONE else state.held(pile, back)
    return {"count": count, "cards": [_card(state, card) for card in known]}


def _deck(state: GloryState, deck: Deck, viewer: int | None) -> Json:
    return {
        "count": deck.count(),
        "top": [_card(state, card) for card in faces(deck.top, viewer)],
        "bottom": [_card(state, card) for card in faces(deck.bottom, viewer)],
    }


def _effect(state: GloryState, effect: Effect) -> Json:
    text = wording.effect(state, effect)
    return {"card": _card(state, effect.card), "text": capital(text)}


def _piece(state: GloryState, spot: int) -> Json | None:
    piece = state.grid[spot]
    if piece is None:
        return None
    elements = [layers.element(state, piece), layers.second_element(state, piece)]
    enhancement = layers.enhancement(state, piece)
    effects = [effect for effect in state.effects if effect.shield == piece.serial]
    attached = layers.effect_on(state, piece, fx.ATTACHED)
    return {
        "id": piece.serial,
        "slot": slot_key(spot),
        "card": piece.card.id,
        "troll": piece.card.is_troll,
        "attack": layers.attack(state, spot),
        "defense": max(0, layers.defense(state, piece)),
        "full": layers.full_defense(state, piece),
        "damage": piece.damage,
        "dr": damage.resistance(state, spot, False),
        "cap": damage.budget(state, piece),
        "elements": [ELEMENTS[element] for element in elements if element != NONE],
        "enhancement": None if enhancement == NONE else ENHANCEMENTS[enhancement],
        "pinned": not piece.card.is_troll and layers.is_pinned(state, spot),
        "caged": layers.is_caged(state, piece),
        "fresh": piece.fresh,
        "rune_live": state.rune != NONE and piece.card.rune == state.rune,
        "attachment": attached and {"card": _card(state, attached.card), "seat": attached.seat},
        "effects": [
            _effect(state, effect)
            for effect in effects
            if effect is not attached or effect.until < fx.WHILE_ATTACHED
        ],
    }
