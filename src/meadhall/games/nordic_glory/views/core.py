"""The core of a view (R49): the cards and their main numbers, without any text.

It is compiled, because the server builds it for every move.
"""

from meadhall.games.nordic_glory.model import changes, effects, events
from meadhall.games.nordic_glory.model.config import Card
from meadhall.games.nordic_glory.model.constants import (
    NONE,
    PHASES,
    RITUAL_DECK,
    SHIELD_DECK,
)
from meadhall.games.nordic_glory.model.effects import Effect
from meadhall.games.nordic_glory.model.spots import SLOTS, seat_of, slot_key
from meadhall.games.nordic_glory.model.state import GloryState, Piece
from meadhall.games.nordic_glory.rules import stats
from meadhall.games.nordic_glory.rules.nesting import DiscardRitual
from meadhall.games.nordic_glory.views import types
from meadhall.kernel.hidden.zones import Deck, Pile, faces


def turn_status(state: GloryState) -> types.TurnStatus:
    runes = state.config.glossary.runes
    battle: events.Outcome = {"winner": _seat(state.winner), "margin": state.margin}
    return {
        "turn": state.turn,
        "phase": PHASES[state.phase] if state.turn else "setup",
        "first": _seat(state.first),
        "rune": {"face": state.face, "rune": runes[state.rune]} if state.rune != NONE else None,
        "last_face": state.last_face or None,
        "battle": battle if state.fought else None,
    }


def side_effects(state: GloryState, seat: int) -> list[Effect]:
    """The effects that act on a whole side."""
    return [effect for effect in state.effects if effect.shield == 0 and effect.seat == seat]


def piece_effects(state: GloryState, piece: Piece) -> list[Effect]:
    """The effects to show on a piece. An attachment is among them only if it will expire."""
    attached = state.effect_on(piece, effects.ATTACHED)
    return [
        effect
        for effect in state.effects
        if effect.shield == piece.serial
        and (effect is not attached or effect.until < effects.WHILE_ATTACHED)
    ]


def _seat(seat: int) -> int | None:
    return None if seat == NONE else seat


def card_id(cards: list[Card], card: int | None) -> str | None:
    return None if card is None or card == NONE else cards[card].id


def core_jarl(state: GloryState, seat: int) -> types.CoreJarl:
    side, names = state.sides[seat], state.config.glossary.elements
    elements = {names[element]: count for element, count in enumerate(side.elements) if count}
    return {"card": side.jarl.id, "defense": side.defense, "elements": elements}


def side_zones(state: GloryState, seat: int, viewer: int | None) -> types.SideZones:
    """A side's cards that are off the battlefield, as far as the viewer knows them."""
    side, cards = state.sides[seat], state.config.cards
    seen: types.SideZones = {
        "hand": _hand(state, side.hand, viewer),
        "looking": _pile(cards, side.looking, viewer),
        "valhalla": _pile(cards, side.valhalla, viewer),
        "discard": _pile(cards, side.discard, viewer),
        "playing": card_id(cards, side.playing),
        "shield_deck": _deck(cards, side.shield_deck, viewer),
        "ritual_deck": _deck(cards, side.ritual_deck, viewer),
        "dice": list(side.dice),
    }
    if side.face_down.count() > 0:
        seen["face_down"] = _pile(cards, side.face_down, viewer)
    if aside := sorted([held for pile in side.set_aside for held in pile.held]):
        seen["set_aside"] = _pile(cards, Pile(tuple(aside)), viewer)
    if side.shuffled_in.held and (shuffled_in := side.shuffled_in.known(viewer)):
        seen["shuffled_in"] = [cards[card].id for card in shuffled_in]
    if state.config.answers and (interrupted := _interrupted(state, seat)):
        seen["interrupted"] = interrupted
    if state.counters.rows and (counters := _counters(state, seat)):
        seen["counters"] = counters
    return seen


def _interrupted(state: GloryState, seat: int) -> list[str]:
    discards = [step for step in state.steps if isinstance(step, DiscardRitual)]
    outer = [step.outer for step in discards if step.seat == seat and step.outer != NONE]
    return [state.config.cards[card].id for card in outer]


def counter_piles(state: GloryState, seat: int) -> list[tuple[int, int, int, int]]:
    """The named counters that lie on a side: on its Jarl, its pieces and the rituals there.

    Each pile has the card that it lies on, that card's spot or NONE, its name and its count.
    """
    holders = {changes.jarl_entity(seat): (state.sides[seat].jarl.number, NONE)}
    for effect in state.effects:
        spot = state.find(effect.shield)
        is_here = seat == (effect.seat if spot == NONE else seat_of(spot))
        if is_here and effect.kind in (effects.ATTACHED, effects.IN_FORCE, effects.DELAYED):
            holders[effect.source] = (effect.card, spot)
    for spot in range(seat * SLOTS, seat * SLOTS + SLOTS):
        piece = state.grid[spot]
        if piece is not None:
            holders[piece.serial] = (piece.card.number, spot)
    return [
        (holders[entity][0], holders[entity][1], name, count)
        for entity, name, count in state.counters.rows
        if name >= 0 and entity in holders
    ]


def _counters(state: GloryState, seat: int) -> list[types.CounterPile]:
    return [
        {
            "card": state.config.cards[card].id,
            "slot": None if spot == NONE else slot_key(spot),
            "name": state.config.glossary.counters[name],
            "count": count,
        }
        for card, spot, name, count in counter_piles(state, seat)
    ]


def _hand(state: GloryState, hand: Pile, viewer: int | None) -> types.Hand:
    cards, backs, shields = (
        state.config.cards,
        state.config.backs,
        state.count_with_back(hand, SHIELD_DECK),
    )
    known: list[list[str]] = [[], []]
    for card in hand.known(viewer):
        known[backs[card]].append(cards[card].id)
    return {
        "shields": {"count": shields, "cards": known[SHIELD_DECK]},
        "rituals": {"count": hand.count() - shields, "cards": known[RITUAL_DECK]},
    }


def _pile(cards: list[Card], pile: Pile, viewer: int | None) -> types.Pile:
    count = pile.count()
    known = [cards[card].id for card in pile.known(viewer)] if count else []
    return {"count": count, "cards": known}


def _deck(cards: list[Card], deck: Deck, viewer: int | None) -> types.Deck:
    top, bottom = deck.top, deck.bottom
    return {
        "count": deck.count(),
        "top": [card_id(cards, card) for card in faces(top, viewer)] if top else [],
        "bottom": [card_id(cards, card) for card in faces(bottom, viewer)] if bottom else [],
    }


def core_grid(state: GloryState, seat: int) -> list[types.CorePiece | None]:
    first, affected = seat * SLOTS, {effect.shield for effect in state.effects}
    grid: list[types.CorePiece | None] = []
    for spot, piece in enumerate(state.grid[first : first + SLOTS], first):
        if piece is None:
            grid.append(None)
            continue
        seen: types.CorePiece = {
            "card": piece.card.id,
            "attack": stats.attack(state, spot),
            "damage": piece.damage,
            "fresh": piece.fresh,
        }
        if piece.serial in affected:
            in_force = piece_effects(state, piece)
            seen["attachment"] = _attachment(state, piece)
            seen["effects"] = [
                {"card": card_id(state.config.cards, effect.card)} for effect in in_force
            ]
        grid.append(seen)
    return grid


def _attachment(state: GloryState, piece: Piece) -> types.Attachment | None:
    attached = state.effect_on(piece, effects.ATTACHED)
    if attached is None:
        return None
    return {"card": state.config.cards[attached.card].id, "seat": attached.seat}
