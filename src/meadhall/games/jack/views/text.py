"""Draws a view as text, for the terminal."""

from textwrap import wrap

from meadhall.games.jack.model.events import Strike
from meadhall.games.jack.views import types

_WIDTH = 100
_UNDER_THE_NAME = 27
_LEGEND = "<1|23> reaches 1 place left and 2 or 3 right. 5/4 is attack and standing defence."


def render_text(view: types.View, reference: types.Reference) -> str:
    """Draw a view. The line runs down the page, left end first, so that any length fits."""
    cards = reference["cards"]
    mark = "*" * ("closing_turns" in reference["stand_ins"])
    ending = f"   Closing turns{mark}" if view["closing"] else ""
    actions = f"   Actions: {view['actions']}" if view["mover"] is not None else ""
    lines = [
        view["status"] + actions + ending,
        *_wrapped(f"Draw pile {view['draw_pile']}, discards {_pile(view['discards'])}", 0),
        *(_summary(side, cards) for side in view["sides"]),
        "",
        *_line(view, cards),
        *(_attack(view["attack"], cards) if view["attack"] else []),
    ]
    for seat, side in enumerate(view["sides"]):
        if side["hand"]["cards"]:
            lines += ["", "Hand:" if seat == view["seat"] else f"Known in {side['name']}'s hand:"]
            for card in side["hand"]["cards"]:
                lines += _wrapped(_described(cards[card]), 2)
    if any("*" in line for line in lines):
        lines += ["", "* has a stand-in value, not a published one"]
    return "\n".join(lines)


def _wrapped(text: str, indent: int) -> list[str]:
    return wrap(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * (indent + 4))


def _pile(ids: list[str]) -> str:
    return f"{len(ids)} ({' '.join(ids)})" if ids else "0"


def _summary(side: types.Side, cards: dict[str, types.Card]) -> str:
    curse = f", cursed by {_name(cards[side['curse']])}" if side["curse"] else ""
    piles = f"kills {_pile(side['kills'])}, hand {side['hand']['count']}"
    return f"{side['name']}: score {side['score']}, {piles}{curse}"


def _line(view: types.View, cards: dict[str, types.Card]) -> list[str]:
    if not view["line"]:
        return ["(the line is empty)"]
    pieces = [line for piece in view["line"] for line in _piece(piece, view, cards)]
    return ["(left end)", *pieces, "(right end)", _LEGEND]


def _piece(piece: types.Piece, view: types.View, cards: dict[str, types.Card]) -> list[str]:
    left = "".join(str(-offset) for offset in piece["reach"] if offset < 0)
    right = "".join(str(offset) for offset in piece["reach"] if offset > 0)
    reach = f"{'<' * bool(left) + left:>4}|{right + '>' * bool(right):<4}"
    marks = [mark for mark in ("stone", "wraith", "shielded") if piece.get(mark)]
    marks += [f"turned for {piece['tokens']}"] * bool(piece["tokens"])
    marks += [f"+{piece['actions']} action"] * bool(piece["actions"])
    marks += [f"resurrects again from turn {piece['rests_until']}"] * bool(piece["rests_until"])
    numbers = f"{piece['attack']}/{piece['defence']}"
    owner, card = view["sides"][piece["seat"]]["name"], cards[piece["card"]]
    lines = [f"  {owner:<7} {reach} {numbers:>5}  {', '.join([_name(card), *marks])}"]
    lines += _wrapped(card["text"], _UNDER_THE_NAME)
    for gear in piece["gear"]:
        lines += _wrapped(f"+ {_described(cards[gear])}", _UNDER_THE_NAME)
    return lines


def _attack(attack: types.Attack, cards: dict[str, types.Card]) -> list[str]:
    attacker = _name(cards[attack["attacker"]])
    if attack["foiled"]:
        return ["", f"The attack by {attacker} is foiled."]
    strikes = [
        f"  {_name(cards[each['target']])}: {_strike_numbers(each)}" for each in attack["strikes"]
    ]
    return ["", f"{attacker} attacks:", *strikes]


def _strike_numbers(strike: Strike) -> str:
    if strike["defence"] is None:
        return "has left the line"
    if strike["outlook"] == "shatters":
        return "is stone, and dies whatever the numbers"
    attack = f"{strike['strength'] or '?'}{_with_cards(strike['arms'])}"
    return (
        f"{attack} against {strike['defence'] + strike['guarded']}{_with_cards(strike['guards'])}"
    )


def _with_cards(ids: list[str]) -> str:
    return f" (with {', '.join(ids)})" if ids else ""


def _name(card: types.Card) -> str:
    return f"{card['id']} {card['name']}{'*' * card['stand_in']}"


def _described(card: types.Card) -> str:
    is_character = card["kind"] == "character"
    numbers = f" {card['attack']['value']}/{card['defence']['value']}" if is_character else ""
    return f"{_name(card)}{numbers}: {card['text']}"
