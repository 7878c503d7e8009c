"""A position between two moves: the line and what lies on it, the hands and the piles."""

from collections import Counter
from collections.abc import Callable

from meadhall.games.jack.model.cards import Card
from meadhall.games.jack.model.constants import CHARACTER, CURSE, NONE, PETRIFY, SEAT_NAMES
from meadhall.games.jack.model.state import JackState, Piece
from meadhall.games.jack.rules.piles import Draw
from meadhall.games.jack.rules.turn import Turn
from meadhall.games.jack.text import log
from meadhall.kernel.bitsets import members, set_of
from meadhall.kernel.duel import opponent
from meadhall.kernel.hidden.shared_deck import Hand, SharedDeck
from meadhall.packs.positions import format
from meadhall.packs.positions.fields import (
    Field,
    ListOf,
    Name,
    Names,
    Problems,
    Table,
    Values,
    Whole,
)

_SEATS = [name.lower() for name in SEAT_NAMES]
_MOST_ACTIONS = 99
_LARGEST = 99_999


def _fields(state: JackState) -> dict[str, Field]:
    cards, numbers = state.config.cards, state.config.numbers

    def names(what: str, fits: Callable[[Card], bool]) -> Names:
        return Names(what, {c.number: (c.id, c.title(), c.name) for c in cards if fits(c)})

    card, most = Name(names("card", lambda _: True)), len(cards)
    character = Name(names("character", lambda card: card.kind == CHARACTER))
    gear = Name(names("piece of equipment", lambda card: card.is_equipment))
    piece = {
        "card": character,
        "side": Name(Names.of_words("side", _SEATS), None, "For a wraith or a turned character."),
        "equipment": ListOf(gear, most),
        "stone": Name(names("petrifying spell", lambda card: card.power.kind == PETRIFY), NONE),
        "tokens": Whole(0, _LARGEST, help="The turns until a turned character goes back."),
        "actions": Whole(0, _MOST_ACTIONS, help="Its bought actions that are left."),
        "hastened": ListOf(gear, most, "The equipment that has bought it an action this turn."),
        "rested": Whole(0, _LARGEST, help="The first turn in which it may resurrect again."),
    }
    side = {
        "hand": ListOf(card, most, "If it is left out, it is dealt as play starts.", optional=True),
        "shown": ListOf(card, most, "The cards in the hand that the opponent has seen."),
        "kills": ListOf(character, most),
        "score": Whole(0, _LARGEST, None),
        "curse": Name(names("curse", lambda card: card.power.kind == CURSE), NONE),
    }
    return {
        "turn": Whole(1, numbers.turn_limit, 1, "Jack has the odd turns, and Graidon the even."),
        "actions": Whole(0, _MOST_ACTIONS, numbers.actions, "What is left of this turn's."),
        "last_turn": Whole(1, numbers.turn_limit, None, "If the draw pile has once run out."),
        "line": ListOf(Table(piece), most, "From left to right."),
        "discard": ListOf(card, most, "The top card is last. All other cards are left to draw."),
        **dict.fromkeys(_SEATS, Table(side, section=True)),
    }


def _arrange(state: JackState, values: Values, problems: Problems) -> None:
    state.turn, state.actions = values["turn"], values["actions"]
    state.closes_after = values["last_turn"] or 0
    if state.last_turn() < state.turn:
        problems.add("last_turn", f"Turn {state.turn} is after it, so the game is over already.")
    used = Counter[int](values["discard"])
    state.discards, state.top_discard = set_of(list(used)), [NONE, *values["discard"]][-1]
    for number, given in enumerate(values["line"], 1):
        state.line.append(_piece(state, f"line {number}", given, problems))
        used.update([given["card"], given["stone"], *given["equipment"]])
    state.push(Turn(state.mover()))
    for seat, name in enumerate(_SEATS):
        given = values[name]
        _arrange_side(state, seat, given, problems)
        used.update([given["curse"], *given["kills"], *(given["hand"] or [])])
    for card in state.config.cards:
        if used[card.number] > 1:
            problems.add("", f"{card.title()} is there {used[card.number]} times. It is one card.")
    left = [card.number for card in state.config.cards if card.number not in used]
    state.draw_pile = SharedDeck(tuple(left), ())


def _piece(state: JackState, where: str, given: Values, problems: Problems) -> Piece:
    card = state.card(given["card"])
    piece = Piece(card, card.side if given["side"] is None else given["side"])
    piece.gear, piece.hastened = set_of(given["equipment"]), set_of(given["hastened"])
    piece.stone, piece.tokens = given["stone"], given["tokens"]
    piece.actions, piece.rested = given["actions"], given["rested"]
    if piece.tokens and piece.seat == card.side:
        problems.add(f"{where}, tokens", 'Only a turned character has any. Give its "side".')
    if piece.hastened & ~piece.gear:
        problems.add(f"{where}, hastened", "It must be among the character's equipment.")
    if piece.actions and not piece.hastened:
        problems.add(f"{where}, actions", 'Name the equipment that bought them, as "hastened".')
    return piece


def _arrange_side(state: JackState, seat: int, given: Values, problems: Problems) -> None:
    side, name = state.side(seat), _SEATS[seat]
    held, shown = set_of(given["hand"] or []), set_of(given["shown"])
    if shown & ~held:
        problems.add(f"{name}, shown", "These cards must be in the hand too.")
    side.hand = Hand(held, held.bit_count(), shown, (0,) * (held ^ shown).bit_count())
    if given["hand"] is None:
        state.push(Draw(seat, state.config.numbers.hand))
    kills = [state.card(number) for number in given["kills"]]
    for card in kills:
        if card.side == seat:
            other = SEAT_NAMES[opponent(seat)]
            problems.add(f"{name}, kills", f"{card.title()} can be only in {other}'s kill pile.")
    if given["score"] is None:
        given["score"] = sum(card.rank for card in kills)
    side.kills, side.score, side.curse = set_of(given["kills"]), given["score"], given["curse"]


def _capture(state: JackState) -> Values:
    sides = {
        name: {
            "hand": members(side.hand.cards),
            "shown": members(side.hand.shown),
            "kills": members(side.kills),
            "score": side.score,
            "curse": side.curse,
        }
        for name, side in zip(_SEATS, (state.jack, state.graidon), strict=True)
    }
    line = [
        {
            "card": piece.card.number,
            "side": None if piece.seat == piece.card.side else piece.seat,
            "equipment": members(piece.gear),
            "stone": piece.stone,
            "tokens": piece.tokens,
            "actions": piece.actions,
            "hastened": members(piece.hastened),
            "rested": piece.rested,
        }
        for piece in state.line
    ]
    discard = sorted(members(state.discards), key=lambda card: card == state.top_discard)
    turn = {"turn": state.turn, "actions": state.actions, "last_turn": state.closes_after or None}
    return {**turn, "line": line, "discard": discard, **sides}


def can_resume(state: JackState) -> bool:
    """Play resumes between any two moves of a turn."""
    return bool(state.waiting) and isinstance(state.steps[-1], Turn)


_FORMAT = format.PositionFormat(_fields, _arrange, _capture, log.turn_began)
Query, answer, lay_out, write = format.Query, _FORMAT.answer, _FORMAT.lay_out, _FORMAT.write
