"""A position as JSON, and back. Every name and order here is part of the snapshot format."""

from typing import Any

from meadhall.games.nordic_glory.rules import (
    battle,
    draw,
    ending,
    grid,
    movement,
    rituals,
    runes,
    triggers,
    trolls,
    turn,
)
from meadhall.games.nordic_glory.rules.cards import Rules
from meadhall.games.nordic_glory.rules.effects import Effect
from meadhall.games.nordic_glory.rules.state import NO_LOSSES, GloryState, Piece, Side
from meadhall.games.nordic_glory.shape import check
from meadhall.games.nordic_glory.verbs import (
    dice,
    handling,
    moving,
    offers,
    picking,
    script,
    stripping,
)
from meadhall.kernel.codec import step_types
from meadhall.kernel.game import Game
from meadhall.kernel.steps import Step
from meadhall.kernel.zones import Deck, Pile

STEP_TYPES = step_types(
    *(battle, draw, ending, grid, movement, rituals, runes, triggers, trolls, turn),
    *(dice, handling, moving, offers, picking, script, stripping),
)

_FACTS = (
    *("turn", "phase", "first", "serials", "last_face", "face", "rune"),
    *("rerolled", "fought", "winner", "margin"),
)
_PILES = ("hand", "looking", "valhalla", "discard")


def encode(state: GloryState) -> dict[str, Any]:
    losses = {"losses": list(state.losses)} if any(state.losses) else {}
    return {name: getattr(state, name) for name in _FACTS} | {
        **losses,
        "sides": [_encode_side(side) for side in state.sides],
        "grid": [
            piece
            and [
                piece.card.number,
                piece.serial,
                piece.player,
                piece.damage,
                piece.taken,
                piece.fresh,
            ]
            for piece in state.grid
        ],
        "effects": [
            [e.kind, e.value, e.card, e.seat, e.source, e.shield, e.until, e.since, e.row]
            for e in state.effects
        ],
    }


def _encode_side(side: Side) -> dict[str, Any]:
    decks = [side.shield_deck, side.ritual_deck]
    return {name: list(getattr(side, name).held) for name in _PILES} | {
        "jarl": side.jarl.number,
        "defense": side.defense,
        "elements": list(side.elements),
        "decks": [[list(deck.top), list(deck.pool), list(deck.bottom)] for deck in decks],
        "playing": side.playing,
        "dice": list(side.dice),
    }


def decode(
    game: Game[GloryState], rules: Rules, data: dict[str, Any], steps: list[Step[Any]]
) -> GloryState:
    check(rules, data, steps)
    sides = [_decode_side(rules, side) for side in data["sides"]]
    pieces = [piece and Piece(rules.cards[piece[0]], *piece[1:]) for piece in data["grid"]]
    state = GloryState(game, steps, rules, sides, pieces)
    state.effects = tuple(Effect(*effect) for effect in data["effects"])
    for name in _FACTS:
        setattr(state, name, data[name])
    state.losses = tuple(data.get("losses", NO_LOSSES))
    return state


def _decode_side(rules: Rules, data: dict[str, Any]) -> Side:
    side = Side(rules.cards[data["jarl"]], *(Deck(*map(tuple, deck)) for deck in data["decks"]))
    side.defense, side.playing, side.dice = data["defense"], data["playing"], tuple(data["dice"])
    for element, count in enumerate(data["elements"]):
        side.add_element(element, count)
    for name in _PILES:
        setattr(side, name, Pile(tuple(data[name])))
    return side
